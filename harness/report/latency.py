"""Whether the same cases were answered more slowly than before, beyond noise."""

import logging
import math
from collections.abc import Sequence
from datetime import datetime
from statistics import fmean, median, median_low
from typing import Literal, NamedTuple

from harness.report.translation import N_, _
from harness.store import History
from harness.store.latency import RunLatency

Measure = Literal["first_token_seconds", "seconds"]
MEASURES: dict[Measure, str] = {
    "first_token_seconds": N_("First token"),
    "seconds": N_("Whole answer"),
}

_EARLIER_RUNS = 7
_SMALLEST_SECONDS = 0.05
"""A smaller difference is within the jitter of the machine that measures it."""
_USUAL_SPREAD = 0.25
"""Of the log of a time. It counts as one more observation, so two times never look certain."""
_WORTH_MENTIONING = 1.2
_STUDENT_T = (12.71, 4.30, 3.18, 2.78, 2.57, 2.45, 2.36, 2.31, 2.26, 2.23)
"""The two-sided 95% points for 1 to 10 degrees of freedom."""


class SpeedChange(NamedTuple):
    measure: Measure
    ratio: float
    """The geometric mean of time after over time before. Above 1 is slower."""
    beyond_noise: bool

    @property
    def is_notable(self) -> bool:
        return self.beyond_noise and max(self.ratio, 1 / self.ratio) >= _WORTH_MENTIONING

    def exceeds(self, slowdown: float) -> bool:
        return self.beyond_noise and self.ratio >= 1 + slowdown

    def __str__(self) -> str:
        what = _(MEASURES[self.measure]).lower()
        factor = max(self.ratio, 1 / self.ratio)
        times = f"{factor:.1f}".removesuffix(".0") if factor < 10 else f"{factor:.0f}"
        if factor >= 1.95 and self.ratio > 1:
            return _("{measure} {times}x slower", measure=what, times=times)
        if factor >= 1.95:
            return _("{measure} {times}x faster", measure=what, times=times)
        share = f"{abs(self.ratio - 1):.0%}"
        if self.ratio > 1:
            return _("{measure} {share} slower", measure=what, share=share)
        return _("{measure} {share} faster", measure=what, share=share)


def speed_change(measure: Measure, pairs: Sequence[tuple[float, float]]) -> SpeedChange | None:
    """From times before and after for the same questions, by a paired t-test on their logs."""
    if not pairs:
        return None
    logs = [math.log(max(after, 0.001) / max(before, 0.001)) for before, after in pairs]
    count, mean = len(logs), fmean(logs)
    error = math.sqrt(_USUAL_SPREAD**2 + math.fsum((each - mean) ** 2 for each in logs)) / count
    critical = _STUDENT_T[count - 1] if count <= len(_STUDENT_T) else 1.96 + 2.7 / count
    measurable = abs(fmean(after - before for before, after in pairs)) >= _SMALLEST_SECONDS
    change = SpeedChange(measure, math.exp(mean), measurable and abs(mean) > critical * error)
    logging.getLogger(__name__).debug(
        "%r from %d pairs; noise reaches a ratio of %.2f", change, count, math.exp(critical * error)
    )
    return change


class RunMedians(NamedTuple):
    run_id: str
    started_at: datetime
    seconds: float | None
    first_token_seconds: float | None


class LatencyTrend(NamedTuple):
    runs: list[RunMedians]
    """This run, then the ones before it. Empty if there is nothing to compare."""
    changes: list[SpeedChange]
    """The notable ones, against each case's median in the earlier runs."""


def latency_trend(history: History, run_id: str) -> LatencyTrend:
    runs = history.queries.recent_latency(run_id, _EARLIER_RUNS)
    if len(runs) < 2:
        return LatencyTrend([], [])
    changes = (_against_earlier(measure, runs[0], runs[1:]) for measure in MEASURES)
    medians = [
        RunMedians(
            run.run_id, run.started_at, _median(run, "seconds"), _median(run, "first_token_seconds")
        )
        for run in runs
    ]
    return LatencyTrend(medians, [change for change in changes if change and change.is_notable])


def _times(run: RunLatency, measure: Measure) -> dict[int, float]:
    found = ((case, getattr(times, measure)) for case, times in run.cases.items())
    return {case: time for case, time in found if time is not None}


def _median(run: RunLatency, measure: Measure) -> float | None:
    return median_low(times.values()) if (times := _times(run, measure)) else None


def _against_earlier(
    measure: Measure, run: RunLatency, earlier: Sequence[RunLatency]
) -> SpeedChange | None:
    before = [_times(each, measure) for each in earlier]
    pairs = [
        (median(usual), time)
        for case, time in _times(run, measure).items()
        if (usual := [times[case] for times in before if case in times])
    ]
    return speed_change(measure, pairs)
