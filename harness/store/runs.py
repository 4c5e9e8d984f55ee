"""Storing and finding runs."""

import time
from typing import NamedTuple

from harness.records.errors import HarnessError
from harness.records.results import Run
from harness.store.database import Database
from harness.store.encoding import decode, encode

_PLACES = {"latest": 0, "previous": 1}


class RunRow(NamedTuple):
    """How the other tables name and order a run."""

    number: int
    name: str
    started: float


def save(db: Database, run: Run) -> None:
    with db.writing():
        db.rows(
            "INSERT INTO runs (name, started, at_work, record) VALUES (?, ?, ?, ?) ON CONFLICT "
            "(name) DO UPDATE SET at_work = excluded.at_work, record = excluded.record",
            run.id,
            run.started_at.timestamp(),
            time.time() if run.state == "running" else None,
            encode(run),
        )


def note_work(db: Database, run: RunRow) -> None:
    db.rows("UPDATE runs SET at_work = ? WHERE id = ? AND at_work", time.time(), run.number)


def newest(db: Database, limit: int | None, offset: int = 0) -> list[Run]:
    rows = db.rows(
        "SELECT record FROM runs ORDER BY started DESC, id DESC LIMIT ? OFFSET ?",
        -1 if limit is None else limit,
        offset,
    )
    return [decode(Run, record) for (record,) in rows]


def find(db: Database, ref: str) -> Run:
    if ref.lower() in _PLACES:
        if found := newest(db, 1, _PLACES[ref.lower()]):
            return found[0]
        raise HarnessError(f'The history has no {ref} run. Make one with "harness run".')
    rows = db.rows(
        "SELECT name, record FROM runs WHERE substr(name, 1, ?) = ? ORDER BY name LIMIT 5",
        len(ref),
        ref,
    )
    if not ref or not rows:
        raise _unknown(ref)
    if len(rows) > 1 and rows[0][0] != ref:
        names = ", ".join(name for name, _ in rows)
        raise HarnessError(f'"{ref}" fits several runs, such as {names}. Give more of the id.')
    return decode(Run, rows[0][1])


def row_of(db: Database, run_id: str) -> RunRow:
    if rows := db.rows("SELECT id, name, started FROM runs WHERE name = ?", run_id):
        return RunRow(*rows[0])
    raise _unknown(run_id)


def _unknown(ref: str) -> HarnessError:
    return HarnessError(
        f'The history has no run "{ref}". Give a run\'s id, its start, "latest" or "previous".'
    )
