"""The built-in scorer: a cross-encoder trained on natural language inference."""

import math

from harness.judge.text.models.network import Network
from harness.judge.text.scorer import Relation

_SPECIAL_TOKENS = 16


class EntailmentScorer:
    def __init__(self, network: Network) -> None:
        self.network = network

    def score(self, premise: str, hypothesis: str) -> Relation:
        """Past the model's limit, each piece of the hypothesis must follow from some piece."""
        room = self.network.manifest.max_tokens - _SPECIAL_TOKENS
        passages, claims = [premise], [hypothesis]
        if len(f"{premise}{hypothesis}".encode()) >= room:
            passages = self.network.pieces(premise, room * 5 // 8, overlap=room // 8)
            claims = self.network.pieces(hypothesis, room * 3 // 8)
        best = [max(self._score(passage, claim) for passage in passages) for claim in claims]
        return Relation(min(one.entails for one in best), max(one.contradicts for one in best))

    def _score(self, premise: str, hypothesis: str) -> Relation:
        logits = self.network.run(premise.strip(), hypothesis.strip())
        odds = dict(zip(self.network.manifest.labels, map(math.exp, logits), strict=True))
        total = sum(odds.values())
        return Relation(odds["entailment"] / total, odds["contradiction"] / total)
