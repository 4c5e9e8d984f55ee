"""What a new result does to the review queue: it opens an item, adds to one, or recovers some."""

import json
import math
from dataclasses import dataclass
from datetime import datetime

from harness.records.results import BAD_ANSWERS, NEEDS_REVIEW, CaseResult
from harness.store.attempts import FAULT_CAUSES, failed_checks, shown_attempt, shown_turn
from harness.store.database import Database
from harness.store.encoding import whole_characters
from harness.store.failed_checks import quarantined_checks
from harness.store.runs import RunRow

_LATEST = "case_id, run_name, last_seen, status, cause, reason, question, answer, checks, tags"
"""The columns of an item that describe its latest failure."""
_SEARCHED_CHARACTERS = 2000
_PROGRESS = ("nothing", "ran", "passed", "gone")
"""What a case has done since it last failed in an item's way. A skipped case is gone."""
_HAS_PROGRESS = "SELECT 1 FROM item_cases WHERE item = ? AND since = ? LIMIT 1"


@dataclass(frozen=True)
class NewResult:
    run: RunRow
    case_id: int
    result: CaseResult

    @property
    def time(self) -> float:
        """When the chat was asked. Judging an old answer again does not make it new."""
        attempts = self.result.attempts
        return attempts[-1].started_at.timestamp() if attempts else self.run.started

    @property
    def subject(self) -> str:
        key = self.result.case.key
        if self.result.status == "error":
            return json.dumps([self.result.cause, key.chain, key.target])
        return json.dumps([self.result.cause, self.case_id])


def is_quarantined(db: Database, new: NewResult) -> bool:
    """A quarantine covers only the failure that was decided on: its case, cause and checks."""
    return new.result.status in NEEDS_REVIEW and _quarantined_item(db, new) is not None


def update_items(db: Database, new: NewResult) -> int | None:
    """Returns the item under which the result was filed, if it needs review."""
    status = new.result.status
    item = _file(db, new) if status in NEEDS_REVIEW else None
    if status != "error":
        since = "gone" if status == "skipped" else "ran" if status in NEEDS_REVIEW else "passed"
        _note_progress(db, new.case_id, new.time, since)
    return item


def note_gone(db: Database, case_id: int) -> None:
    _note_progress(db, case_id, math.inf, "gone")


def _today() -> str:
    return datetime.now().astimezone().date().isoformat()


def _hides_a_bad_answer(result: CaseResult) -> bool:
    """A result has one cause. Another turn or repetition may have got a bad answer as well."""
    verdicts = (turn.verdict for attempt in result.attempts for turn in attempt.turns)
    is_fault = result.cause in FAULT_CAUSES
    return is_fault and any(verdict and verdict.cause in BAD_ANSWERS for verdict in verdicts)


def _quarantined_item(db: Database, new: NewResult) -> int | None:
    if _hides_a_bad_answer(new.result):
        return None
    item: int | None = db.value(
        """SELECT items.id FROM item_cases JOIN items ON items.id = item
           JOIN decisions ON decisions.id = closed_by
           WHERE item_cases.case_id = ? AND subject = ? AND until >= ? AND NOT undone""",
        *(new.case_id, new.subject, _today()),
    )
    if item is None or not _failed_names(new.result) <= quarantined_checks(db, item, new.case_id):
        return None
    return item


def _failed_names(result: CaseResult) -> set[str]:
    turns = (turn for attempt in result.attempts for turn in attempt.turns)
    return {check.name for turn in turns for check in failed_checks(turn) if check.passed is False}


def _latest_columns(new: NewResult) -> tuple[object, ...]:
    """The values of `_LATEST`. Secrets were masked before the result came here."""
    result = new.result
    turn = shown_turn(shown_attempt(result))
    first_question = result.case.turns[0].label if result.case.turns else ""
    return (
        *(new.case_id, new.run.name, new.time, result.status, result.cause),
        whole_characters(result.reason),
        whole_characters(turn.evidence.prompt if turn else first_question),
        whole_characters(turn.evidence.answer[:_SEARCHED_CHARACTERS] if turn else ""),
        json.dumps([check.name for check in failed_checks(turn)] if turn else []),
        json.dumps(result.case.tags),
    )


def _file(db: Database, new: NewResult) -> int:
    time, latest = new.time, _latest_columns(new)
    places = ", ".join("?" * len(latest))
    item: int = (
        db.value("SELECT id FROM items WHERE subject = ? AND state = 'open'", new.subject)
        or _quarantined_item(db, new)
        or db.value(
            f"""INSERT INTO items (state, first_seen, times_seen, subject, {_LATEST})
                VALUES ('open', ?, 0, ?, {places}) RETURNING id""",
            time,
            new.subject,
            *latest,
        )
    )
    db.rows(
        """UPDATE items SET times_seen = times_seen + 1 WHERE id = ?
           AND NOT EXISTS (SELECT 1 FROM results WHERE item = items.id AND run = ?)""",
        item,
        new.run.number,
    )
    db.rows(
        f"UPDATE items SET ({_LATEST}) = ({places}) WHERE id = ? AND last_seen <= ?",
        *latest,
        item,
        time,
    )
    db.rows(
        """INSERT INTO item_cases VALUES (?, ?, ?, 'nothing') ON CONFLICT (item, case_id)
           DO UPDATE SET seen = excluded.seen, since = 'nothing' WHERE seen <= excluded.seen""",
        item,
        new.case_id,
        time,
    )
    return item


def _note_progress(db: Database, case_id: int, time: float, since: str) -> None:
    """An item recovers once a case of it has passed and no other is still untested.

    It closes once all its cases are gone.
    """
    touched = db.rows(
        """UPDATE item_cases SET since = ? WHERE case_id = ? AND seen <= ?
           AND (SELECT state FROM items WHERE id = item) = 'open' RETURNING item""",
        since,
        case_id,
        time,
    )
    for (item,) in touched:
        found = {state for state in _PROGRESS if db.value(_HAS_PROGRESS, item, state)}
        if "passed" in found and "nothing" not in found:
            db.rows("UPDATE items SET state = 'recovered' WHERE id = ?", item)
        elif found == {"gone"}:
            db.rows("UPDATE items SET state = 'closed' WHERE id = ?", item)
