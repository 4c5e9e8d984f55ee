"""The statistics behind reports and comparisons."""

import math
from collections import defaultdict
from collections.abc import Hashable, Iterable, Sequence
from typing import NamedTuple

_Z = 1.959964


class Rate(NamedTuple):
    """With a 95% Wilson interval."""

    value: float
    low: float
    high: float
    cases: int


def case_means(scores: Iterable[tuple[Hashable, float]]) -> list[float]:
    """A case's variants and targets are not independent, so together they count as one."""
    by_case = defaultdict(list)
    for case, score in scores:
        by_case[case].append(score)
    return [math.fsum(each) / len(each) for each in by_case.values()]


def wilson_interval(passes: float, count: int) -> tuple[float, float]:
    """The 95% interval of the share that passes."""
    share, weight = passes / count, _Z**2 / count
    middle = (share + weight / 2) / (1 + weight)
    spread = math.sqrt(weight * share * (1 - share) + weight**2 / 4) / (1 + weight)
    return max(0, middle - spread), min(1, middle + spread)


def rate_of(scores: Sequence[float]) -> Rate:
    passes, count = math.fsum(scores), len(scores)
    return Rate(passes / count, *wilson_interval(passes, count), count)


def sign_test(better: int, worse: int) -> float:
    """The exact two-sided p-value. On pass-or-fail pairs, this is McNemar's exact test."""
    changed = better + worse
    tail, ways = 0, 1
    for taken in range(min(better, worse) + 1):
        tail += ways
        ways = ways * (changed - taken) // (taken + 1)
    return min(1.0, 2 * tail / (1 << changed))


def holm(p_values: Sequence[float]) -> list[float]:
    """Adjusted so that testing many tags raises no more false alarms than testing one."""
    adjusted = [1.0] * len(p_values)
    floor = 0.0
    for rank, index in enumerate(sorted(range(len(p_values)), key=p_values.__getitem__)):
        floor = max(floor, min(1.0, p_values[index] * (len(p_values) - rank)))
        adjusted[index] = floor
    return adjusted


def percentiles(values: Iterable[float]) -> dict[str, float]:
    """By nearest rank, so each is a time that was really seen."""
    ordered = sorted(values)
    shares = {"p50": 50, "p90": 90, "p95": 95, "p99": 99, "max": 100} if ordered else {}
    return {name: ordered[math.ceil(len(ordered) * at / 100) - 1] for name, at in shares.items()}
