"""How well scores match how often the answers are right."""

from collections.abc import Sequence
from statistics import fmean
from typing import NamedTuple

BINS = 10
_BAR = 20


class Bin(NamedTuple):
    size: int
    mean_score: float
    share_right: float


def bins(scores: Sequence[float], correct: Sequence[bool]) -> dict[int, Bin]:
    """The tenths of the score range that have any scores."""
    members: dict[int, list[tuple[float, bool]]] = {}
    for score, is_right in zip(scores, correct, strict=True):
        members.setdefault(min(int(score * BINS), BINS - 1), []).append((score, is_right))
    return {
        index: Bin(len(pairs), *map(fmean, zip(*pairs, strict=True)))
        for index, pairs in sorted(members.items())
    }


def calibration_error(scores: Sequence[float], correct: Sequence[bool]) -> float:
    """The expected calibration error (ECE): the mean gap between score and share right."""
    filled = bins(scores, correct).values()
    return sum(one.size * abs(one.mean_score - one.share_right) for one in filled) / len(scores)


def diagram(scores: Sequence[float], correct: Sequence[bool]) -> str:
    """A reliability diagram. Where scores are calibrated, each bar ends at its mark."""
    lines = ["  score    labels  right  (# share right, | mean score)"]
    for index, one in bins(scores, correct).items():
        bar = list(("#" * round(one.share_right * _BAR)).ljust(_BAR + 1))
        bar[round(one.mean_score * _BAR)] = "|"
        span = f"{index / BINS:.1f}-{(index + 1) / BINS:.1f}"
        lines.append(f"  {span}  {one.size:6}  {one.share_right:5.0%}  {''.join(bar).rstrip()}")
    return "\n".join(lines)
