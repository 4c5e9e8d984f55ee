"""Whether one text follows from another."""

import math
from typing import NamedTuple

from harness.judge.text.models.network import Network

_SPECIAL_TOKENS = 16
_QUESTION_CHARACTERS = 2000


class Relation(NamedTuple):
    entails: float
    contradicts: float


def relation(network: Network, question: str, premise: str, hypothesis: str) -> Relation:
    """Each text is read as a reply to the question.

    Texts past the model's limit are read in pieces: every piece of the hypothesis must follow
    from some piece of the premise. Of a long question, the end is read.
    """
    room = network.manifest.max_tokens - _SPECIAL_TOKENS
    passages, claims = [premise], [hypothesis]
    if len(f"{question}{question}{premise}{hypothesis}".encode()) >= room:
        question = network.tail(question[-_QUESTION_CHARACTERS:], room // 8)
        passages = network.pieces(premise, room // 2, overlap=room // 16)
        claims = network.pieces(hypothesis, room // 4)
    best = [
        max(_relation(network, f"{question} {one}", f"{question} {claim}") for one in passages)
        for claim in claims
    ]
    return Relation(min(one.entails for one in best), max(one.contradicts for one in best))


def _relation(network: Network, premise: str, hypothesis: str) -> Relation:
    logits = network.run(premise.strip(), hypothesis.strip())
    odds = dict(zip(network.manifest.labels, map(math.exp, logits), strict=True))
    total = sum(odds.values())
    return Relation(odds["entailment"] / total, odds["contradiction"] / total)
