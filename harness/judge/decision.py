"""From the separate findings about an answer to its outcome, cause and reason."""

from collections.abc import Sequence
from dataclasses import dataclass

from harness.judge.wording import one_line
from harness.records.checks import Finding
from harness.records.expectation import Level
from harness.records.verdict import Cause, CheckResult, Outcome

# The first cause that applies decides. `setup` is early because no retry could pass. A garbled or
# hidden answer comes before a wrong one, because that may be why it reads as wrong.
_OUTCOMES: dict[Cause, Outcome] = {
    "broken_control": "fail",
    "setup": "error",
    "garbled": "fail",
    "not_visible": "fail",
    "wrong_answer": "fail",
    "looks_different": "fail",
    "doubtful": "unsure",
    "no_baseline": "unsure",
}
_PRECEDENCE = list(_OUTCOMES)


@dataclass(frozen=True)
class Point:
    """One thing that was checked, and what it means for the attempt if it did not pass."""

    name: str
    finding: Finding
    level: Level = "must"
    if_failed: Cause = "wrong_answer"
    if_unsure: Cause = "doubtful"

    @property
    def cause(self) -> Cause | None:
        if self.level == "should" or self.finding.outcome == "pass":
            return None
        if self.finding.outcome == "cannot_run":
            return "setup"
        return self.if_failed if self.finding.outcome == "fail" else self.if_unsure

    @property
    def is_final(self) -> bool:
        """Whether no other finding could make the attempt pass."""
        return self.cause is not None and _OUTCOMES[self.cause] != "unsure"

    @property
    def result(self) -> CheckResult:
        passed = {"pass": True, "fail": False}.get(self.finding.outcome)
        return CheckResult(
            name=self.name, level=self.level, passed=passed, detail=self.finding.detail
        )


@dataclass(frozen=True)
class Conclusion:
    outcome: Outcome
    cause: Cause | None
    reason: str


def decide(points: Sequence[Point]) -> Conclusion:
    for cause in _PRECEDENCE:
        if against := [point for point in points if point.cause == cause]:
            return Conclusion(_OUTCOMES[cause], cause, _reason_against(against))
    passed = [point.name for point in points if point.level == "must"]
    reason = f"passed: {', '.join(passed)}" if passed else "the answer finished"
    return Conclusion("pass", None, reason)


def _reason_against(points: Sequence[Point]) -> str:
    first, *others = points
    verb = " could not run" if first.cause == "setup" else ""
    also = f" (also: {', '.join(point.name for point in others)})" if others else ""
    return one_line(f"{first.name}{verb}: {first.finding.detail}") + also
