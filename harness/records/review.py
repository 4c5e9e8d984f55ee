"""Review items, the decisions made on them, and what can be learned from those."""

from datetime import date, datetime
from pathlib import Path
from typing import Literal

from harness.records.base import Record
from harness.records.blob import Blob
from harness.records.case import CaseKey
from harness.records.results import Status
from harness.records.verdict import Cause

ItemState = Literal["open", "recovered", "decided", "closed"]
"""An item is `closed` when its cases have been removed or skipped."""
DecisionKind = Literal[
    "accept", "text", "fact", "image", "must", "bug", "dismiss", "quarantine", "confirm"
]


class ReviewItem(Record):
    """One case failing for one cause, or all the cases that one error kept from being tested."""

    id: int
    state: ItemState
    key: CaseKey
    """Of its latest failure, as are `run_id`, `status` and `reason`."""
    run_id: str
    status: Status
    cause: Cause | None
    reason: str
    first_seen: datetime
    last_seen: datetime
    times_seen: int
    """In how many runs."""
    case_count: int
    question: str = ""
    """Of the turn that failed."""
    answer: str = ""
    """Its start."""
    failed_checks: tuple[str, ...] = ()
    tags: tuple[str, ...] = ()


class Label(Record):
    """A reviewer's judgement of an answer, beside the score that the judge gave it."""

    kind: Literal["text", "perceive", "understand", "reason"]
    raw_score: float
    correct: bool
    """For `text`, whether the answer was right; for a layer, whether the step's opinion was."""
    group: str
    """The question. Labels of one group are not independent."""


class Failure(Record):
    """What a reviewer looked at. It is kept with the decision, so it outlives its run."""

    key: CaseKey
    cause: Cause | None = None
    question: str = ""
    answer: str = ""
    reason: str = ""
    embedding: tuple[float, ...] | None = None


class ReviewedFailure(Record):
    failure: Failure
    labels: tuple[Label, ...] = ()


class DecidedFailure(Failure):
    decision: DecisionKind
    note: str = ""
    link: str = ""
    who: str
    when: datetime


class FileEdit(Record):
    path: Path
    before: Blob | None
    """None if the edit made the file."""
    after: Blob


class Decision(Record):
    id: int = 0
    """Given when it is logged."""
    kind: DecisionKind
    keys: tuple[CaseKey, ...]
    closed_items: tuple[int, ...] = ()
    who: str
    when: datetime
    note: str = ""
    link: str = ""
    until: date | None = None
    """The last day of a quarantine."""
    edits: tuple[FileEdit, ...] = ()
    chain_files: tuple[Path, ...] = ()
    """The chains that the edits affect."""
    failure: Failure | None = None
    """None for a decision on many items, whose failures and labels are stored beside it."""
    labels: tuple[Label, ...] = ()
    undone_by: str | None = None
    undone_at: datetime | None = None
