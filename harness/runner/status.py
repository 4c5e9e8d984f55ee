"""From the attempts of a case to its status."""

from collections.abc import Sequence
from itertools import groupby

from harness.records.case import Case
from harness.records.results import BAD_ANSWERS, NEEDS_REVIEW, Attempt, CaseResult, PassRate, Status
from harness.records.verdict import Cause
from harness.report.rates import wilson_interval

_WORST_FIRST: tuple[Status, ...] = ("failed", "unstable", "degraded", "error", "unsure")
_Status = tuple[Status, Cause | None, str]


def result_of(case: Case, attempts: Sequence[Attempt], required: float | None = None) -> CaseResult:
    """With a `required` pass rate, the attempts are those of several repetitions."""
    in_order = sorted(attempts, key=lambda attempt: (attempt.repetition, attempt.number))
    statuses = [_status_of(list(run)) for _, run in groupby(in_order, lambda a: a.repetition)]
    rate = None if required is None else _pass_rate(statuses, required)
    status, cause, reason = _over_repetitions(statuses, rate) if rate else statuses[0]
    if case.draft and (status not in NEEDS_REVIEW or cause in BAD_ANSWERS):
        status, cause = "unsure", "no_baseline"
        reason = f"a draft that nobody has approved{f'; {reason}' if reason else ''}"
    numbered = tuple(sorted(attempts, key=lambda attempt: attempt.number))
    return CaseResult(
        case=case, status=status, cause=cause, reason=reason, attempts=numbered, pass_rate=rate
    )


def _status_of(attempts: Sequence[Attempt]) -> _Status:
    *earlier, last = attempts
    bad = next((a for a in reversed(attempts) if a.bad_answer), None)
    if last.outcome == "unsure":
        return "unsure", last.cause, last.reason
    if last.outcome != "pass":
        # A bad answer is still what is reported when the chat then goes down.
        reported = bad or last
        untested = reported.cause in ("setup", "network")
        return "error" if untested else "failed", reported.cause, reported.reason
    if not earlier:
        return "passed", None, ""
    reported = bad or earlier[-1]
    if last.used_fallback:
        return (
            "degraded",
            reported.cause,
            f"right only with the fallback prompt; before: {reported.reason}",
        )
    if bad:
        return "unstable", bad.cause, f"right only on attempt {len(attempts)}; before: {bad.reason}"
    return "flaky", None, f"right on attempt {len(attempts)}; before: {reported.reason}"


def _over_repetitions(statuses: Sequence[_Status], rate: PassRate) -> _Status:
    tally = f"right {rate.passes} of {rate.runs} times"
    red = [each for each in statuses if each[0] in NEEDS_REVIEW]
    if rate.passes and rate.passes / rate.runs >= rate.required:
        flaky = any(status == "flaky" for status, _, _ in statuses)
        return "flaky" if flaky else "passed", None, tally
    status, cause, reason = min(red, key=lambda each: _WORST_FIRST.index(each[0]))
    if status == "failed" and rate.passes:
        status = "unstable"
    return status, cause, f"{tally}, and {rate.required:.0%} is required; {reason}"


def _pass_rate(statuses: Sequence[_Status], required: float) -> PassRate:
    runs = len(statuses)
    passes = sum(status not in NEEDS_REVIEW for status, _, _ in statuses)
    low, high = wilson_interval(passes, runs)
    return PassRate(passes=passes, runs=runs, low=low, high=high, required=required)
