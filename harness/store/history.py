"""The history folder, and the interface that the other layers use for it."""

import os
import re
import sqlite3
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Self, TypeVar

from harness.records.base import replace_all
from harness.records.blob import Blob
from harness.records.case import CaseKey
from harness.records.errors import HarnessError
from harness.records.results import Attempt, CaseResult, Run, Status
from harness.records.review import DecidedFailure, Label
from harness.records.verdict import Cause
from harness.store import results, runs
from harness.store.blobs import Blobs
from harness.store.database import Database, create_if_missing
from harness.store.decisions import DecisionLog
from harness.store.items import ReviewItems
from harness.store.queries import Queries
from harness.store.results import StatusRow
from harness.system.atomic import write_atomically
from harness.system.text_files import shown

T = TypeVar("T")
_DATABASE = "history.sqlite"
_RESERVE = "reserve"
"""A file that only takes up room. On a full disk, pruning deletes it to have room to work in."""
_RESERVE_BYTES = 2**20


def home_folder() -> Path:
    return Path(os.environ.get("HARNESS_HOME") or ".harness").expanduser().absolute()


class History:
    """Any number of threads and processes may use one history at once."""

    def __init__(self, home: Path) -> None:
        self.home = home
        self.db = Database(home / _DATABASE)
        self.blobs = Blobs(home)
        self.decisions = DecisionLog(self.db, self.blobs)
        self.items = ReviewItems(self.db)
        self.queries = Queries(self.db)

    @classmethod
    def open(cls, home: Path | None = None, use_reserve: bool = False) -> Self:
        home = (home or home_folder()).absolute()
        try:
            if use_reserve:
                (home / _RESERVE).unlink(missing_ok=True)
            _make_private(home)
        except (OSError, sqlite3.Error) as error:
            raise HarnessError(
                f"{shown(home)}: cannot hold the history: {getattr(error, 'strerror', error)}. "
                "Set HARNESS_HOME to a folder that you can write to."
            ) from error
        history = cls(home)
        if not use_reserve:
            history.keep_reserve()
        return history

    def keep_reserve(self) -> None:
        if not (self.home / _RESERVE).exists():
            # A history on a disk that is already full can still be read.
            with suppress(HarnessError):
                write_atomically(self.home / _RESERVE, os.urandom(_RESERVE_BYTES))

    def close(self) -> None:
        self.db.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def run_folder(self, run_id: str) -> Path:
        """Where a run's report goes by default. Whoever writes there makes the folder."""
        if not re.fullmatch(r"\w[\w.:+-]*", run_id):
            raise HarnessError(f'"{run_id}" is not the id of a run.')
        return self.home / "runs" / run_id

    def trace_folder(self, run_id: str) -> Path:
        """Traces hold cookies and headers, so they are kept apart from the reports."""
        return self.home / "traces" / self.run_folder(run_id).name

    def save_run(self, run: Run) -> None:
        runs.save(self.db, run)

    def run(self, ref: str) -> Run:
        """By its id, the start of its id, "latest" or "previous"."""
        return runs.find(self.db, ref)

    def runs(self, limit: int | None = None, offset: int = 0) -> list[Run]:
        """Newest first."""
        return runs.newest(self.db, limit, offset)

    def add_attempt(self, run_id: str, key: CaseKey, attempt: Attempt) -> None:
        """Does nothing if an attempt of that number is stored."""
        results.add_attempt(self.db, self.blobs, runs.row_of(self.db, run_id), key, attempt)

    def attempts(self, run_id: str, key: CaseKey) -> tuple[Attempt, ...]:
        return results.attempts(self.db, runs.row_of(self.db, run_id), key)

    def finish_case(self, run_id: str, result: CaseResult) -> CaseResult:
        """Store a result and update the queue. If the case has one in this run, that one stands."""
        return results.finish(self.db, self.blobs, runs.row_of(self.db, run_id), result)

    def finished_keys(self, run_id: str) -> set[CaseKey]:
        return {row.key for row in self.statuses(run_id)}

    def result(self, run_id: str, key: CaseKey) -> CaseResult | None:
        return results.find(self.db, runs.row_of(self.db, run_id), key)

    def results(self, run_id: str) -> Iterator[CaseResult]:
        """One at a time, in the order of their keys. Their blobs carry only addresses."""
        return results.stream(self.db, runs.row_of(self.db, run_id))

    def statuses(self, run_id: str) -> list[StatusRow]:
        return results.statuses(self.db, runs.row_of(self.db, run_id))

    def previous_results(self, run_id: str) -> dict[CaseKey, StatusRow]:
        """Each case's last result before that run, leaving out `skipped`."""
        return results.last_results(self.db, runs.row_of(self.db, run_id))

    def latest_statuses(self) -> dict[CaseKey, Status]:
        return {key: row.status for key, row in results.last_results(self.db, None).items()}

    def item_ids(self, run_id: str) -> dict[CaseKey, int]:
        return results.item_ids(self.db, runs.row_of(self.db, run_id))

    def blob_path(self, blob: Blob) -> Path:
        return self.blobs.path(blob)

    def with_data(self, record: T) -> T:
        return replace_all(record, Blob, self.blobs.filled)

    def decided_failures(self, cause: Cause | None) -> list[DecidedFailure]:
        """The latest thousand, newest first."""
        return self.decisions.failures(cause)

    def labels(self) -> list[Label]:
        return self.decisions.labels()


def _make_private(home: Path) -> None:
    """A folder that holds other things keeps its mode, and our parts of it are private."""
    home.mkdir(mode=0o700, parents=True, exist_ok=True)
    if not any(home.iterdir()):
        # A mounted volume may belong to someone else, who then decides who can read it.
        with suppress(PermissionError):
            home.chmod(0o700)
    for folder in ("blobs", "runs"):
        (home / folder).mkdir(mode=0o700, exist_ok=True)
    create_if_missing(home / _DATABASE)
    if not (home / ".gitignore").exists():
        write_atomically(home / ".gitignore", b"*\n")
