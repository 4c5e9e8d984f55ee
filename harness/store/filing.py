"""What a new result does to the review queue: it opens an item, adds to one, or recovers some."""

import json
import math
from dataclasses import dataclass
from datetime import datetime

from harness.records.results import NEEDS_REVIEW, CaseResult
from harness.store.database import Database
from harness.store.encoding import whole_characters
from harness.store.runs import RunRow

_QUARANTINES = """
    SELECT decision FROM decision_cases JOIN decisions ON decisions.id = decision
    WHERE decision_cases.case_id = ? AND until >= ? AND NOT undone
"""
_PROGRESS = ("nothing", "ran", "passed", "gone")
"""What a case has done since it last failed in an item's way. A skipped case is gone."""
_HAS_PROGRESS = "SELECT 1 FROM item_cases WHERE item = ? AND since = ? LIMIT 1"


@dataclass(frozen=True)
class Sighting:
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


def is_quarantined(db: Database, sighting: Sighting) -> bool:
    """A quarantine covers only the failure that was decided on: that case, with that cause."""
    return sighting.result.status in NEEDS_REVIEW and _quarantined_item(db, sighting) is not None


def update_items(db: Database, sighting: Sighting) -> int | None:
    """Returns the item under which the result was filed, if it needs review."""
    status = sighting.result.status
    item = _file(db, sighting) if status in NEEDS_REVIEW else None
    if status != "error":
        since = "gone" if status == "skipped" else "ran" if status in NEEDS_REVIEW else "passed"
        _note_progress(db, sighting.case_id, sighting.time, since)
    return item


def note_gone(db: Database, case_id: int) -> None:
    _note_progress(db, case_id, math.inf, "gone")


def _today() -> str:
    return datetime.now().astimezone().date().isoformat()


def _quarantined_item(db: Database, sighting: Sighting) -> int | None:
    item: int | None = db.value(
        f"SELECT id FROM items WHERE closed_by IN ({_QUARANTINES}) AND subject = ?",
        sighting.case_id,
        _today(),
        sighting.subject,
    )
    return item


def _file(db: Database, sighting: Sighting) -> int:
    result, time = sighting.result, sighting.time
    latest = (
        *(sighting.case_id, sighting.run.name, time),
        *(result.status, result.cause, whole_characters(result.reason)),
    )
    item: int = (
        db.value("SELECT id FROM items WHERE subject = ? AND state = 'open'", sighting.subject)
        or _quarantined_item(db, sighting)
        or db.value(
            "INSERT INTO items VALUES (NULL, 'open', NULL, ?, 0, ?, ?, ?, ?, ?, ?, ?) RETURNING id",
            time,
            sighting.subject,
            *latest,
        )
    )
    db.rows(
        """UPDATE items SET times_seen = times_seen + 1 WHERE id = ?
           AND NOT EXISTS (SELECT 1 FROM results WHERE item = items.id AND run = ?)""",
        item,
        sighting.run.number,
    )
    db.rows(
        """UPDATE items SET (case_id, run_name, last_seen, status, cause, reason)
           = (?, ?, ?, ?, ?, ?) WHERE id = ? AND last_seen <= ?""",
        *latest,
        item,
        time,
    )
    db.rows(
        """INSERT INTO item_cases VALUES (?, ?, ?, 'nothing') ON CONFLICT (item, case_id)
           DO UPDATE SET seen = excluded.seen, since = 'nothing' WHERE seen <= excluded.seen""",
        item,
        sighting.case_id,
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
