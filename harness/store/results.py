"""Storing and reading attempts and the results of cases."""

import json
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from harness.records.case import CaseKey
from harness.records.results import Attempt, CaseResult, Status
from harness.records.verdict import Cause
from harness.store import latency
from harness.store.blobs import Blobs
from harness.store.cases import KEY_COLUMNS, find_case, find_or_add_case, key_of, update_summary
from harness.store.database import Database
from harness.store.encoding import decode, encode, whole_characters
from harness.store.failed_checks import FAILED_CHECKS
from harness.store.filing import NewResult, is_quarantined, update_items
from harness.store.runs import RunRow, note_work

_STATUS_COLUMNS = f"""
    {KEY_COLUMNS}, status, cause, reason, quarantined,
    iif(status = 'passed', '[]', {FAILED_CHECKS})
"""
_OF_RUN = f"FROM results JOIN cases ON cases.id = case_id WHERE run = ? ORDER BY {KEY_COLUMNS}"


class StatusRow(NamedTuple):
    key: CaseKey
    status: Status
    cause: Cause | None
    reason: str
    quarantined: bool
    failed_checks: frozenset[str] = frozenset()


def add_attempt(db: Database, blobs: Blobs, run: RunRow, key: CaseKey, attempt: Attempt) -> None:
    with db.writing():
        place = (run.number, find_or_add_case(db, key))
        if db.value(
            "SELECT 1 FROM attempts WHERE (run, case_id, number) = (?, ?, ?)",
            *place,
            attempt.number,
        ):
            return
        for address in blobs.save_all_in(attempt):
            db.rows("INSERT OR IGNORE INTO attempt_blobs VALUES (?, ?, ?)", *place, address)
        db.rows("INSERT INTO attempts VALUES (?, ?, ?, ?)", *place, attempt.number, encode(attempt))
        note_work(db, run)


def attempts(db: Database, run: RunRow, key: CaseKey) -> tuple[Attempt, ...]:
    rows = db.rows(
        "SELECT record FROM attempts WHERE run = ? AND case_id = ? ORDER BY number",
        run.number,
        find_case(db, key),
    )
    return tuple(decode(Attempt, record) for (record,) in rows)


def finish(db: Database, blobs: Blobs, run: RunRow, result: CaseResult) -> CaseResult:
    key = result.case.key
    with db.writing():
        if stored := find(db, run, key):
            return stored
        for attempt in result.attempts:
            add_attempt(db, blobs, run, key, attempt)
        case_id = find_or_add_case(db, key)
        new = NewResult(run, case_id, result)
        quarantined = result.quarantined or is_quarantined(db, new)
        result = result.model_copy(update={"quarantined": quarantined})
        db.rows(
            "INSERT INTO results VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
            run.number,
            case_id,
            run.started,
            result.status,
            result.cause,
            quarantined,
            update_items(db, new),
            whole_characters(result.reason),
            encode(result.model_copy(update={"attempts": ()})),
        )
        latency.save(db, run, case_id, result)
        update_summary(db, case_id, run.started, result.case)
    return result


def find(db: Database, run: RunRow, key: CaseKey) -> CaseResult | None:
    record = db.value(
        "SELECT record FROM results WHERE run = ? AND case_id = ?", run.number, find_case(db, key)
    )
    if record is None:
        return None
    return decode(CaseResult, record).model_copy(update={"attempts": attempts(db, run, key)})


def stream(db: Database, run: RunRow) -> Iterator[CaseResult]:
    for row in db.rows(f"SELECT {KEY_COLUMNS} {_OF_RUN}", run.number):
        if result := find(db, run, key_of(row)):
            yield result


def statuses(db: Database, run: RunRow) -> list[StatusRow]:
    rows = db.rows(f"SELECT {_STATUS_COLUMNS} {_OF_RUN}", run.number)
    return list(map(_status_row, rows))


def item_ids(db: Database, run: RunRow) -> dict[CaseKey, int]:
    rows = db.rows(f"SELECT {KEY_COLUMNS}, item {_OF_RUN}", run.number)
    return {key_of(row): row[4] for row in rows if row[4] is not None}


def last_results(db: Database, before: RunRow | None) -> dict[CaseKey, StatusRow]:
    bound = (before.started, before.number) if before else (float("inf"), 0)
    rows = db.rows(
        f"""SELECT {_STATUS_COLUMNS}
            FROM cases CROSS JOIN results ON results.rowid = (
                SELECT rowid FROM results
                WHERE case_id = cases.id AND (started, run) < (?, ?) AND status != 'skipped'
                ORDER BY started DESC, run DESC LIMIT 1
            )""",
        *bound,
    )
    return {row.key: row for row in map(_status_row, rows)}


def _status_row(row: Sequence[Any]) -> StatusRow:
    return StatusRow(
        key_of(row), row[4], row[5], row[6], bool(row[7]), frozenset(json.loads(row[8]))
    )
