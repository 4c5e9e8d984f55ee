"""Removing old runs, and then the files that nothing names any more."""

import shutil
import time
from dataclasses import dataclass
from pathlib import Path

from harness.store.database import Database
from harness.store.history import History

_SECONDS_A_DAY = 86_400

_OLD_RUNS = """
    SELECT id, name FROM runs WHERE started < ?
    AND id != (SELECT id FROM runs ORDER BY started DESC, id DESC LIMIT 1)
"""
_HOLDS_OPEN_ITEM = """
    SELECT 1 FROM results JOIN items ON items.id = item WHERE run = ? AND state = 'open' LIMIT 1
"""


@dataclass(frozen=True)
class Pruned:
    runs: tuple[str, ...]
    kept_for_review: tuple[str, ...]
    """Old runs that stay because they hold the evidence of an open item."""
    files: int
    freed_bytes: int
    """Of files. What the database gives back is not counted."""


def prune(history: History, days: float, dry_run: bool = False) -> Pruned:
    """Remove the runs that started over `days` ago.

    The latest run stays, as do runs with evidence of an open item, and unfinished runs that
    were at work within the last day.
    """
    db = history.db
    removed: dict[int, str] = {}
    kept = []
    for number, name in db.rows(_OLD_RUNS, time.time() - days * _SECONDS_A_DAY):
        with db.writing():
            if db.value(_HOLDS_OPEN_ITEM, number):
                kept.append(name)
            elif not _may_be_running(db, number):
                removed[number] = name
                if not dry_run:
                    db.rows("DELETE FROM runs WHERE id = ?", number)
    sizes = [size for name in removed.values() for size in _clear_folder(history, name, dry_run)]
    for folder in history.blobs.folder.glob("??"):
        sizes += _clear_unnamed_blobs(db, folder, set(removed), dry_run)
    if not dry_run:
        db.shrink()
    return Pruned(tuple(removed.values()), tuple(kept), len(sizes), sum(sizes))


def _may_be_running(db: Database, run: int) -> bool:
    yesterday = time.time() - _SECONDS_A_DAY
    return bool(db.value("SELECT at_work > ? FROM runs WHERE id = ?", yesterday, run))


def _clear_folder(history: History, run_id: str, dry_run: bool) -> list[int]:
    folder = history.run_folder(run_id)
    sizes = [path.stat().st_size for path in folder.rglob("*") if path.is_file()]
    if not dry_run:
        shutil.rmtree(folder, ignore_errors=True)
    return sizes


def _clear_unnamed_blobs(db: Database, folder: Path, gone: set[int], dry_run: bool) -> list[int]:
    """Writers hold the lock from a blob's file to its row, so no blob is caught in between."""
    sizes = []
    with db.writing():
        for path in folder.iterdir():
            if not _is_named(db, path.name, gone):
                sizes.append(path.stat().st_size)
                if not dry_run:
                    path.unlink()
    return sizes


def _is_named(db: Database, address: str, gone: set[int]) -> bool:
    runs = db.rows("SELECT DISTINCT run FROM attempt_blobs WHERE address = ?", address)
    return any(run not in gone for (run,) in runs) or bool(
        db.value("SELECT 1 FROM decision_blobs WHERE address = ?", address)
    )
