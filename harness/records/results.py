"""Attempts, the result of a case, and the run that they belong to."""

from datetime import datetime
from pathlib import Path
from typing import Literal

from harness.records.base import Record
from harness.records.case import Case
from harness.records.evidence import Evidence
from harness.records.expectation import Expectation
from harness.records.verdict import Cause, CheckResult, Outcome, Verdict

Status = Literal["passed", "flaky", "unstable", "degraded", "unsure", "failed", "error", "skipped"]
NEEDS_REVIEW: tuple[Status, ...] = ("unstable", "degraded", "unsure", "failed", "error")
BAD_ANSWERS: tuple[Cause, ...] = (
    "wrong_answer",
    "not_visible",
    "looks_different",
    "garbled",
    "broken_control",
)
"""The causes that blame what the chat answered, and not its failure to answer."""
RunState = Literal["running", "complete", "partial"]


class JudgedTurn(Record):
    evidence: Evidence
    expect: Expectation = Expectation()
    asserted: tuple[Expectation, ...] = ()
    """What the chain's `assert` steps expect as well. The one verdict covers them too."""
    failed_steps: tuple[CheckResult, ...] = ()
    """Checks that failed during the conversation, such as `save` or a script. Also in `verdict`."""
    verdict: Verdict | None = None
    """None if the turn ended in a fault."""
    case_turn: int | None = None
    """The index of the case's turn that this is the last answer of."""
    earlier_in_turn: int | None = None
    """The index of the case's turn, for its other answers, as with `replies` or a `goal`."""
    masked: bool = False
    """Whether a secret was taken out of the answer after it was judged."""


class StoredFault(Record):
    """The `Fault` that ended an attempt early."""

    cause: Cause
    detail: str
    bad_answer: bool = False


class Attempt(Record):
    number: int
    """From 1, counted across repetitions."""
    repetition: int = 1
    used_fallback: bool = False
    interrupted: bool = False
    """Lost to a dead browser or an outage, and so repeated without using up a retry."""
    started_at: datetime
    seconds: float
    outcome: Outcome
    cause: Cause | None = None
    reason: str = ""
    retry_after: float | None = None
    turns: tuple[JudgedTurn, ...] = ()
    fault: StoredFault | None = None
    trace: Path | None = None
    """Its Playwright trace, if one was kept."""

    @property
    def bad_answer(self) -> bool:
        """Whether the chat answered badly. A right answer after that is `unstable`."""
        return self.cause in BAD_ANSWERS or bool(self.fault and self.fault.bad_answer)

    @property
    def cached(self) -> bool:
        """Whether any of its answers came from the API cache."""
        return any(turn.evidence.cached for turn in self.turns)


class PassRate(Record):
    """With a 95% Wilson interval."""

    passes: int
    runs: int
    low: float
    high: float
    required: float


class CaseResult(Record):
    case: Case
    status: Status
    cause: Cause | None = None
    """None for `passed`, `flaky` and `skipped`."""
    reason: str = ""
    attempts: tuple[Attempt, ...] = ()
    pass_rate: PassRate | None = None
    quarantined: bool = False


class Shard(Record):
    index: int
    """From 1."""
    count: int


class Run(Record):
    id: str
    started_at: datetime
    ended_at: datetime | None = None
    state: RunState = "running"
    note: str = ""
    """Why a run is partial, or what it went without."""
    label: str | None = None
    case_count: int
    fingerprint: str
    """A digest of the cases, targets and policies. The shards of one suite share it."""
    shard: Shard | None = None
    fail_on: tuple[Status, ...] = NEEDS_REVIEW
    fail_on_new: bool = False
    """With `--fail-on new`: a case that was already failing does not set the exit code."""
    models: dict[str, str] = {}
    rescored_from: str | None = None
