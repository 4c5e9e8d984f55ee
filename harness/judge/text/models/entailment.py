"""The built-in models: cross-encoders trained on natural language inference."""

import math
from collections.abc import Sequence

from harness.judge.calibration.scaling import sigmoid
from harness.judge.text.models.folder import TUNED_LABELS
from harness.judge.text.models.network import Network
from harness.judge.text.passages import Clause, Passage
from harness.judge.text.readers import ClauseScore
from harness.judge.text.scorer import Relation

_SPECIAL_TOKENS = 16


def _relation(labels: Sequence[str], logits: Sequence[float]) -> Relation:
    odds = dict(zip(labels[:3], map(math.exp, logits), strict=False))
    total = sum(odds.values())
    return Relation(odds["entailment"] / total, odds["contradiction"] / total)


class EntailmentModel:
    """Any such model is a `Scorer`. One with an adapter is a `Reader` too."""

    fact_bytes = 800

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
        return _relation(self.network.manifest.labels, logits)

    def read(self, answer: Passage, golden: Passage) -> dict[Clause, ClauseScore]:
        sides = enumerate((answer, golden))
        places = {at: (side, *place) for side, one in sides for at, place in one.places.items()}
        logits = self.network.run(answer.text, golden.text, places=list(places.values()))
        rows = zip(*[iter(logits)] * len(TUNED_LABELS), strict=True)
        return {
            clause: ClauseScore(*_relation(TUNED_LABELS, row), *map(sigmoid, row[3:]))
            for clause, row in zip(places, rows, strict=True)
        }
