"""What happened in one attempt, and the outcome that follows from it."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import UTC, datetime
from pathlib import Path

from harness.records.errors import Fault
from harness.records.results import BAD_ANSWERS, Attempt, JudgedTurn, StoredFault
from harness.records.secrets import Secrets
from harness.records.verdict import Outcome, Verdict

OUTCOMES_WORST_FIRST: tuple[Outcome, ...] = ("fail", "error", "unsure", "pass")
_LONGEST_DETAIL = 700
_MASKED_PAST_THE_CLIP = 10_000


def now() -> datetime:
    return datetime.now(UTC)


@dataclass(frozen=True)
class Transcript:
    """An attempt as an executor returns it: judged and masked, but not yet numbered."""

    turns: tuple[JudgedTurn, ...] = ()
    fault: StoredFault | None = None
    interrupted: bool = False
    """Whether the fault was an outage or the death of our own browser."""
    retry_after: float | None = None
    trace: Path | None = None
    started_at: datetime = field(default_factory=now)
    ended_at: datetime = field(default_factory=now)

    @property
    def seconds(self) -> float:
        return (self.ended_at - self.started_at).total_seconds()

    @property
    def verdict(self) -> Verdict:
        return worst_verdict(self.turns, self.fault, interrupted=self.interrupted)

    def attempt(self, number: int, repetition: int, *, used_fallback: bool) -> Attempt:
        verdict = self.verdict
        return Attempt(
            number=number,
            repetition=repetition,
            used_fallback=used_fallback,
            interrupted=self.interrupted and verdict.cause == "network",
            started_at=self.started_at,
            seconds=self.seconds,
            outcome=verdict.outcome,
            cause=verdict.cause,
            reason=verdict.reason,
            retry_after=self.retry_after,
            turns=self.turns,
            fault=self.fault,
            trace=self.trace,
        )


def stored_fault(fault: Fault, secrets: Secrets) -> StoredFault:
    """The detail is masked first and clipped second, so that the clip cannot split a secret."""
    detail = secrets.mask(fault.detail[: _LONGEST_DETAIL + _MASKED_PAST_THE_CLIP])
    if len(detail) > _LONGEST_DETAIL:
        detail = f"{detail[:_LONGEST_DETAIL]}…"
    return StoredFault(cause=fault.cause, detail=detail, bad_answer=fault.bad_answer)


def worst_verdict(
    turns: Sequence[JudgedTurn], fault: StoredFault | None, *, interrupted: bool = False
) -> Verdict:
    """After an interruption, only a bad answer still counts against the chat."""
    several = len({turn_index(turn) for turn in turns} - {None}) > 1
    verdicts = [
        _with_turn_number(turn.verdict, turn_index(turn)) if several else turn.verdict
        for turn in turns
        if turn.verdict and (not interrupted or turn.verdict.cause in BAD_ANSWERS)
    ]
    if fault:
        outcome: Outcome = "error" if fault.cause in ("setup", "network") else "fail"
        verdicts.append(Verdict(outcome=outcome, cause=fault.cause, reason=fault.detail))
    nothing = Verdict(outcome="error", cause="setup", reason="the steps left nothing to judge")
    return min(verdicts, key=severity, default=nothing)


def severity(verdict: Verdict) -> tuple[int, bool]:
    """The worst sorts first. A bad answer comes before an error message, which may be flaky."""
    return OUTCOMES_WORST_FIRST.index(verdict.outcome), verdict.cause not in BAD_ANSWERS


def turn_index(turn: JudgedTurn) -> int | None:
    """Which of the case's turns an answer belongs to."""
    return turn.earlier_in_turn if turn.case_turn is None else turn.case_turn


def _with_turn_number(verdict: Verdict, index: int | None) -> Verdict:
    if index is None or verdict.outcome == "pass":
        return verdict
    return verdict.model_copy(update={"reason": f"turn {index + 1}: {verdict.reason}"})
