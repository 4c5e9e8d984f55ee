"""From the attempts of a case to its status."""

from collections.abc import Sequence
from itertools import groupby
from math import sqrt

from harness.records.case import Case
from harness.records.results import NEEDS_REVIEW, Attempt, CaseResult, PassRate, Status
from harness.records.verdict import Cause
from harness.runner.retry import BAD_ANSWERS

_WORST_FIRST: tuple[Status, ...] = ("failed", "error", "unsure")
_Standing = tuple[Status, Cause | None, str]


def result_of(case: Case, attempts: Sequence[Attempt], required: float | None = None) -> CaseResult:
    """With a `required` pass rate, the attempts are those of several repetitions."""
    in_order = sorted(attempts, key=lambda attempt: (attempt.repetition, attempt.number))
    standings = [_standing(list(run)) for _, run in groupby(in_order, lambda a: a.repetition)]
    rate = None if required is None else _pass_rate(standings, required)
    status, cause, reason = _over_repetitions(standings, rate) if rate else standings[0]
    if case.draft and (status not in NEEDS_REVIEW or cause in BAD_ANSWERS):
        status, cause = "unsure", "no_baseline"
        reason = f"a draft that nobody has approved{f'; {reason}' if reason else ''}"
    numbered = tuple(sorted(attempts, key=lambda attempt: attempt.number))
    return CaseResult(
        case=case, status=status, cause=cause, reason=reason, attempts=numbered, pass_rate=rate
    )


def _standing(attempts: Sequence[Attempt]) -> _Standing:
    *earlier, last = attempts
    bad = next((a for a in reversed(attempts) if a.cause in BAD_ANSWERS), None)
    if last.outcome == "unsure":
        return "unsure", last.cause, last.reason
    if last.outcome != "pass":
        # A wrong answer stays the news when the chat then goes down.
        told = bad or last
        untested = told.cause in ("setup", "network")
        return "error" if untested else "failed", told.cause, told.reason
    if not earlier:
        return "passed", None, ""
    told = bad or earlier[-1]
    if last.used_fallback:
        return "degraded", told.cause, f"right only with the fallback prompt; before: {told.reason}"
    if bad:
        return "unstable", bad.cause, f"right only on attempt {len(attempts)}; before: {bad.reason}"
    return "flaky", None, f"right on attempt {len(attempts)}; before: {told.reason}"


def _over_repetitions(standings: Sequence[_Standing], rate: PassRate) -> _Standing:
    tally = f"right {rate.passes} of {rate.runs} times"
    red = [standing for standing in standings if standing[0] in NEEDS_REVIEW]
    if rate.passes and rate.passes / rate.runs >= rate.required:
        flaky = any(status == "flaky" for status, _, _ in standings)
        return "flaky" if flaky else "passed", None, tally
    status, cause, reason = min(red, key=lambda standing: _WORST_FIRST.index(standing[0]))
    if status == "failed" and rate.passes:
        status = "unstable"
    return status, cause, f"{tally}, and {rate.required:.0%} is required; {reason}"


def _pass_rate(standings: Sequence[_Standing], required: float) -> PassRate:
    runs = len(standings)
    passes = sum(status not in NEEDS_REVIEW for status, _, _ in standings)
    z = 1.96
    centre = (passes + z**2 / 2) / (runs + z**2)
    margin = z * sqrt(passes * (runs - passes) / runs + z**2 / 4) / (runs + z**2)
    low, high = max(0, centre - margin), min(1, centre + margin)
    return PassRate(passes=passes, runs=runs, low=low, high=high, required=required)
