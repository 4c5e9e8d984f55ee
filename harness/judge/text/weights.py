"""The fitted weights that turn measurements into probabilities."""

import math
from collections.abc import Iterable
from functools import cache
from importlib.resources import files
from typing import Literal

from harness.judge.calibration.scaling import sigmoid
from harness.records.base import Record

GoldenKind = Literal["phrase", "sentence", "passage"]
Signals = dict[str, float]
POWER = 3


class Regression(Record):
    bias: float
    weights: dict[str, float]

    def probability(self, signals: Signals) -> float:
        return sigmoid(self.bias + sum(self.weights[name] * one for name, one in signals.items()))


class Weights(Record):
    """Logistic regressions, which are fitted together on whole verdicts."""

    support: dict[GoldenKind, Regression]
    """Whether the answer supports a clause of the golden text."""
    remark: Regression
    """Whether an answer may leave that clause out."""
    harm: Regression
    """Whether something that the answer adds makes it wrong."""


def combined(risks: Iterable[float]) -> float:
    """The probability that nothing is wrong. The worst risk decides; its equals add a little."""
    odds = (max(risk, 1e-6) / max(1 - risk, 1e-6) for risk in risks)
    return 1 / (1 + math.pow(math.fsum(one**POWER for one in odds), 1 / POWER))


@cache
def shipped_weights() -> Weights:
    return Weights.model_validate_json(files(__package__).joinpath("weights.json").read_bytes())
