"""Whether one text follows from another."""

import math
from typing import NamedTuple

from harness.judge.text.models.network import Network

_SPECIAL_TOKENS = 16


class Relation(NamedTuple):
    entails: float
    contradicts: float


def relation(network: Network, question: str, premise: str, hypothesis: str) -> Relation:
    """Each text is read as a reply to the question.

    Texts past the model's limit are read in pieces: every piece of the hypothesis must follow
    from some piece of the premise.
    """
    room = network.manifest.max_tokens - _SPECIAL_TOKENS
    if len(f"{question}{question}{premise}{hypothesis}".encode()) < room:
        return _relation(network, f"{question} {premise}", f"{question} {hypothesis}")
    question = network.pieces(question, room // 8, overlap=room // 9)[-1]
    passages = network.pieces(premise, room // 2, overlap=room // 16)
    claims = [
        [_relation(network, f"{question} {passage}", f"{question} {claim}") for passage in passages]
        for claim in network.pieces(hypothesis, room // 4)
    ]
    best = [max(relations) for relations in claims]
    return Relation(min(one.entails for one in best), max(one.contradicts for one in best))


def _relation(network: Network, premise: str, hypothesis: str) -> Relation:
    logits = network.run(premise.strip(), hypothesis.strip())
    odds = dict(zip(network.manifest.labels, map(math.exp, logits), strict=True))
    total = sum(odds.values())
    return Relation(odds["entailment"] / total, odds["contradiction"] / total)
