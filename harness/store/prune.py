"""Removing old runs, and then the files that nothing names any more."""

import shutil
import time
from dataclasses import dataclass
from pathlib import Path

from harness.store.database import Database
from harness.store.history import History

_SECONDS_A_DAY = 86_400
_TRIMMED = "Pruned: only the cases with an open review item remain."

_OLD_RUNS = """
    SELECT id, name FROM runs WHERE started < ?
    AND id != (SELECT id FROM runs ORDER BY started DESC, id DESC LIMIT 1)
"""
_CASES_UNDER_REVIEW = """
    SELECT results.case_id FROM results JOIN items ON items.id = item
    WHERE run = ? AND state = 'open'
"""

_Spared = dict[int, set[int]]
"""For each run that is pruned, the cases of it that stay."""


@dataclass(frozen=True)
class Pruned:
    runs: tuple[str, ...]
    kept_for_review: tuple[str, ...]
    """Old runs that stay, whole or in part, as the evidence of an open item."""
    files: int
    freed_bytes: int
    """Of files. What the database gives back is not counted."""


def prune(history: History, days: float, dry_run: bool = False) -> Pruned:
    """Remove the runs that started over `days` ago.

    These stay whole: the latest run, the latest run of each open item, and unfinished runs that
    were at work within the last day. Other runs keep only their cases with an open item.
    """
    db = history.db
    removed: list[str] = []
    kept, sizes = [], []
    spared: _Spared = {}
    for number, name in db.rows(_OLD_RUNS, time.time() - days * _SECONDS_A_DAY):
        with db.writing():
            if _may_be_running(db, number):
                continue
            if db.value("SELECT 1 FROM items WHERE state = 'open' AND run_name = ?", name):
                kept.append(name)
                continue
            spared[number] = {case for (case,) in db.rows(_CASES_UNDER_REVIEW, number)}
            (kept if spared[number] else removed).append(name)
            sizes += _clear_folder(history, name, dry_run)
            if dry_run:
                continue
            if spared[number]:
                _trim(history, number, name)
            else:
                db.rows("DELETE FROM runs WHERE id = ?", number)
    for folder in history.blobs.folder.glob("[0-9a-f][0-9a-f]/"):
        sizes += _clear_unnamed_blobs(db, folder, spared, dry_run)
    if not dry_run:
        db.shrink()
    return Pruned(tuple(removed), tuple(kept), len(sizes), sum(sizes))


def _may_be_running(db: Database, run: int) -> bool:
    yesterday = time.time() - _SECONDS_A_DAY
    return bool(db.value("SELECT at_work > ? FROM runs WHERE id = ?", yesterday, run))


def _trim(history: History, number: int, name: str) -> None:
    for table in ("attempt_blobs", "attempts", "results"):
        history.db.rows(
            f"DELETE FROM {table} WHERE run = ? AND case_id NOT IN ({_CASES_UNDER_REVIEW})",
            number,
            number,
        )
    history.save_run(history.run(name).model_copy(update={"state": "partial", "note": _TRIMMED}))


def _clear_folder(history: History, run_id: str, dry_run: bool) -> list[int]:
    folder = history.run_folder(run_id)
    sizes = [path.stat().st_size for path in folder.rglob("*") if path.is_file()]
    if not dry_run:
        shutil.rmtree(folder, ignore_errors=True)
    return sizes


def _clear_unnamed_blobs(db: Database, folder: Path, spared: _Spared, dry_run: bool) -> list[int]:
    """Writers hold the lock from a blob's file to its row, so no blob is caught in between."""
    sizes = []
    with db.writing():
        for path in folder.iterdir():
            if not _is_named(db, path.name, spared):
                sizes.append(path.stat().st_size)
                if not dry_run:
                    path.unlink()
    return sizes


def _is_named(db: Database, address: str, spared: _Spared) -> bool:
    """`spared` stands in for the deletions that a dry run does not make."""
    users = db.rows("SELECT run, case_id FROM attempt_blobs WHERE address = ?", address)
    return any(run not in spared or case in spared[run] for run, case in users) or bool(
        db.value("SELECT 1 FROM decision_blobs WHERE address = ?", address)
    )
