"""The probability that an answer agrees with a golden text."""

from collections.abc import Sequence
from dataclasses import dataclass

from harness.judge.language.spelling import excerpt, plain, wording
from harness.judge.text.models.entailment import relation
from harness.judge.text.models.network import Network


@dataclass(frozen=True)
class Agreement:
    golden: str
    probability: float
    reason: str
    missing: tuple[str, ...] = ()
    conflicting: tuple[str, ...] = ()


def agreement(network: Network, question: str, goldens: Sequence[str], answer: str) -> Agreement:
    for golden in goldens:
        if wording(golden) == wording(answer):
            return Agreement(golden, 1, "the answer is the golden text")
    if not plain(answer):
        return Agreement(goldens[0], 0, "the answer is empty")
    entails, golden = max(
        (relation(network, plain(question), plain(answer), plain(golden)).entails, golden)
        for golden in goldens
    )
    return Agreement(golden, round(entails, 4), f"expected {excerpt(golden)}")
