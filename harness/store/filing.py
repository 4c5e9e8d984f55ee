"""What a new result does to the review queue: it opens an item, adds to one, or recovers some."""

import json
from dataclasses import dataclass
from datetime import datetime

from harness.records.results import NEEDS_REVIEW, CaseResult, Status
from harness.store.database import Database
from harness.store.encoding import whole_characters
from harness.store.runs import RunRow

_QUARANTINES = """
    SELECT decision FROM decision_cases JOIN decisions ON decisions.id = decision
    WHERE decision_cases.case_id = ? AND until >= ? AND NOT undone
"""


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


def is_quarantined(db: Database, case_id: int, status: Status) -> bool:
    """An outage's item may name every case. Its quarantine must not cover their wrong answers."""
    only_of_errors = "EXISTS (SELECT 1 FROM items WHERE closed_by = decision AND status = 'error')"
    query = f"{_QUARANTINES} AND (? = 'error' OR NOT {only_of_errors})"
    return bool(db.rows(query, case_id, _today(), status))


def update_items(db: Database, sighting: Sighting) -> int | None:
    """Returns the item under which the result was filed, if it needs review."""
    status = sighting.result.status
    item = _file(db, sighting) if status in NEEDS_REVIEW else None
    if status not in ("error", "skipped"):
        _note_progress(db, sighting, "ran" if status in NEEDS_REVIEW else "passed")
    return item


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


def _note_progress(db: Database, sighting: Sighting, since: str) -> None:
    """An item recovers once a case of it has passed and no other is still untested."""
    touched = db.rows(
        """UPDATE item_cases SET since = ? WHERE case_id = ? AND seen <= ?
           AND (SELECT state FROM items WHERE id = item) = 'open' RETURNING item""",
        since,
        sighting.case_id,
        sighting.time,
    )
    for (item,) in touched:
        db.rows(
            """UPDATE items SET state = 'recovered' WHERE id = ?
               AND EXISTS (SELECT 1 FROM item_cases WHERE item = id AND since = 'passed')
               AND NOT EXISTS (SELECT 1 FROM item_cases WHERE item = id AND since = 'nothing')""",
            item,
        )
