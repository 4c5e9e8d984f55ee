"""The figures of a run, gathered one case at a time."""

import re
from collections import defaultdict
from collections.abc import Hashable
from dataclasses import dataclass, field

from harness.records.results import Attempt, CaseResult
from harness.report.latency import LatencyTrend, Measure, latency_trend
from harness.report.rates import Rate, case_means, percentiles, rate_of
from harness.store import History
from harness.store.attempts import first_attempt_score, is_cached, timed_answers

_Scores = dict[str, list[tuple[Hashable, float]]]
_AXES = ("image size", "JPEG quality", "target")


@dataclass
class Spending:
    """The time, tokens and money that answers took."""

    seconds: list[float] = field(default_factory=list)
    first_token_seconds: list[float] = field(default_factory=list)
    tokens: int | None = None
    cost: float | None = None

    def add(self, attempt: Attempt) -> None:
        for evidence in timed_answers(attempt):
            self.seconds.append(evidence.seconds or 0)
            if evidence.first_token_seconds is not None:
                self.first_token_seconds.append(evidence.first_token_seconds)
        for evidence in (turn.evidence for turn in attempt.turns if not turn.evidence.cached):
            if usage := evidence.usage:
                self.tokens = (self.tokens or 0) + usage.input_tokens + usage.output_tokens
                if usage.cost is not None:
                    self.cost = (self.cost or 0) + usage.cost

    def latency(self) -> dict[Measure, dict[str, float]]:
        measures: dict[Measure, list[float]] = {
            "seconds": self.seconds,
            "first_token_seconds": self.first_token_seconds,
        }
        return {name: percentiles(values) for name, values in measures.items() if values}


class Figures:
    def __init__(self, history: History, run_id: str) -> None:
        self.spending = Spending()
        self.trend: LatencyTrend = latency_trend(history, run_id)
        self.cached_cases = 0
        self._tags: dict[str, list[bool]] = defaultdict(list)
        self._axes: dict[str, _Scores] = {axis: defaultdict(list) for axis in _AXES}

    def add(self, result: CaseResult) -> None:
        if result.status == "skipped":
            return
        case = result.case
        for attempt in result.attempts:
            self.spending.add(attempt)
        self.cached_cases += is_cached(result)
        for tag in set(case.tags):
            self._tags[tag].append(result.status in ("passed", "flaky"))
        if (score := first_attempt_score(result)) is not None:
            levels = (case.variant.size, case.variant.jpeg_quality, case.key.target)
            for axis, level in zip(_AXES, levels, strict=True):
                if level is not None:
                    self._axes[axis][str(level)].append(((case.key.chain, case.key.case), score))

    def by_tag(self) -> dict[str, Rate]:
        """The worst first."""
        rates = sorted((rate_of(passes), tag) for tag, passes in self._tags.items())
        return {tag: rate for rate, tag in rates}

    def by_axis(self) -> dict[str, dict[str, Rate]]:
        """First-attempt accuracy along each axis of the matrix that has several values."""
        return {
            axis: {
                level: rate_of(case_means(levels[level]))
                for level in sorted(levels, key=None if axis == "target" else _magnitude)
            }
            for axis, levels in self._axes.items()
            if len(levels) > 1
        }


def _magnitude(level: str) -> float:
    """Orders 720p, 1600x900, 1080p and 4K by height, and qualities by number."""
    found = re.search(r"(\d+)(k?)\D*$", level.lower())
    return int(found[1]) * (540 if found[2] else 1) if found else float("inf")
