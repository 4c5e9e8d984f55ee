"""Removing old runs, and then the files that nothing refers to any more.

It must work on a full disk, where even a deletion needs room in the database's log. So it deletes
in steps that fit in the free space.
"""

import shutil
import time
from dataclasses import dataclass
from pathlib import Path

from harness.store.database import Database
from harness.store.history import History

_SECONDS_A_DAY = 86_400
_TRIMMED = "Pruned: only the cases with an open review item remain."
_LOG_BYTES_A_CASE = 100_000
_LOG_BYTES_A_PAGE = 20_000
_LARGEST_STEP = 5000

_OLD_RUNS = """
    SELECT id, name FROM runs WHERE started < ?
    AND id != (SELECT id FROM runs ORDER BY started DESC, id DESC LIMIT 1)
"""
_CASES_UNDER_REVIEW = """
    SELECT results.case_id FROM results JOIN items ON items.id = item
    WHERE run = ?1 AND state = 'open'
"""
_CASES_TO_DELETE = f"""
    SELECT json_group_array(case_id) FROM (
        SELECT case_id FROM attempts WHERE run = ?1 UNION SELECT case_id FROM results WHERE run = ?1
        EXCEPT {_CASES_UNDER_REVIEW} LIMIT ?2
    )
"""

_KeptCases = dict[int, set[int]]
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
    were active within the last day. Other runs keep only their cases with an open item.
    """
    db = history.db
    removed: list[str] = []
    kept, sizes = [], []
    kept_cases: _KeptCases = {}
    for number, name in db.rows(_OLD_RUNS, time.time() - days * _SECONDS_A_DAY):
        if _may_be_running(db, number):
            continue
        if db.value("SELECT 1 FROM items WHERE state = 'open' AND run_name = ?", name):
            kept.append(name)
            continue
        kept_cases[number] = {case for (case,) in db.rows(_CASES_UNDER_REVIEW, number)}
        (kept if kept_cases[number] else removed).append(name)
        for folder in (history.run_folder(name), history.trace_folder(name)):
            sizes += _remove_folder(folder, dry_run)
        if not dry_run:
            _delete_run(history, number, name)
    for folder in history.blobs.folder.glob("[0-9a-f][0-9a-f]/"):
        sizes += _remove_unused_blobs(db, folder, kept_cases, dry_run)
    while not dry_run and db.shrink(_step_size(history, _LOG_BYTES_A_PAGE)):
        pass
    return Pruned(tuple(removed), tuple(kept), len(sizes), sum(sizes))


def _may_be_running(db: Database, run: int) -> bool:
    yesterday = time.time() - _SECONDS_A_DAY
    return bool(db.value("SELECT at_work > ? FROM runs WHERE id = ?", yesterday, run))


def _step_size(history: History, log_bytes_each: int) -> int:
    return max(1, min(_LARGEST_STEP, shutil.disk_usage(history.home).free // log_bytes_each))


def _delete_run(history: History, number: int, name: str) -> None:
    db = history.db
    while _delete_some_cases(db, number, _step_size(history, _LOG_BYTES_A_CASE)):
        db.checkpoint()
    with db.writing():
        if db.value(_CASES_UNDER_REVIEW, number):
            trimmed = {"state": "partial", "note": _TRIMMED}
            history.save_run(history.run(name).model_copy(update=trimmed))
        else:
            db.rows("DELETE FROM runs WHERE id = ?", number)
    db.checkpoint()


def _delete_some_cases(db: Database, run: int, limit: int) -> bool:
    """Returns whether there were any."""
    with db.writing():
        cases: str = db.value(_CASES_TO_DELETE, run, limit)
        for table in ("attempt_blobs", "attempts", "results"):
            chosen = "case_id IN (SELECT value FROM json_each(?))"
            db.rows(f"DELETE FROM {table} WHERE run = ? AND {chosen}", run, cases)
    return cases != "[]"


def _remove_folder(folder: Path, dry_run: bool) -> list[int]:
    sizes = [path.stat().st_size for path in folder.rglob("*") if path.is_file()]
    if not dry_run:
        shutil.rmtree(folder, ignore_errors=True)
    return sizes


def _remove_unused_blobs(db: Database, folder: Path, kept: _KeptCases, dry_run: bool) -> list[int]:
    """Writers hold the lock from a blob's file to its row, so no blob is caught in between."""
    sizes = []
    with db.writing():
        for path in folder.iterdir():
            if not _is_used(db, path.name, kept):
                sizes.append(path.stat().st_size)
                if not dry_run:
                    path.unlink()
    return sizes


def _is_used(db: Database, address: str, kept: _KeptCases) -> bool:
    """`kept` stands in for the deletions that a dry run does not make."""
    users = db.rows("SELECT run, case_id FROM attempt_blobs WHERE address = ?", address)
    return any(run not in kept or case in kept[run] for run, case in users) or bool(
        db.value("SELECT 1 FROM decision_blobs WHERE address = ?", address)
    )
