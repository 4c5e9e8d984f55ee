"""From the judged turns of an attempt, and the fault that cut it short, to its outcome."""

from collections.abc import Sequence
from datetime import UTC, datetime

from harness.records.errors import Fault
from harness.records.results import Attempt, JudgedTurn
from harness.records.verdict import Outcome, Verdict

_WORST_FIRST: tuple[Outcome, ...] = ("fail", "error", "unsure", "pass")


def attempt_of(started_at: datetime, turns: Sequence[JudgedTurn], fault: Fault | None) -> Attempt:
    """It gets its number when it is stored."""
    worst = worst_verdict(turns, fault)
    return Attempt(
        number=0,
        started_at=started_at,
        seconds=(datetime.now(UTC) - started_at).total_seconds(),
        outcome=worst.outcome,
        cause=worst.cause,
        reason=worst.reason,
        retry_after=fault.retry_after if fault else None,
        turns=tuple(turns),
    )


def worst_verdict(turns: Sequence[JudgedTurn], fault: Fault | None) -> Verdict:
    several = sum(turn.case_turn is not None for turn in turns) > 1
    verdicts = [_placed(turn.verdict, turn.case_turn, several) for turn in turns if turn.verdict]
    if fault:
        outcome: Outcome = "error" if fault.cause in ("setup", "network") else "fail"
        verdicts.append(Verdict(outcome=outcome, cause=fault.cause, reason=fault.detail))
    nothing = Verdict(outcome="error", cause="setup", reason="the steps left nothing to judge")
    return min(verdicts, key=lambda verdict: _WORST_FIRST.index(verdict.outcome), default=nothing)


def _placed(verdict: Verdict, index: int | None, several: bool) -> Verdict:
    if index is None or not several or verdict.outcome == "pass":
        return verdict
    return verdict.model_copy(update={"reason": f"turn {index + 1}: {verdict.reason}"})
