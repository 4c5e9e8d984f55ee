"""The SQLite file: its format version, its transactions and its errors."""

import sqlite3
import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

from filelock import FileLock

from harness.records.errors import HarnessError
from harness.system.text_files import shown

MIGRATIONS = Path(__file__).with_name("schema")
"""`N.sql` takes a history from format N - 1 to format N."""
FORMAT = 2
_HEADER_BYTES = 100
_BUSY_SECONDS = 60
_DAMAGED = "is damaged ({}). Restore it from a backup, or move it away to start a new history."
_MAKE_ROOM = 'Free some space with "harness prune", or delete old reports from the folder "runs".'
_ADVICE = {
    sqlite3.SQLITE_FULL: "cannot grow ({}). " + _MAKE_ROOM,
    sqlite3.SQLITE_IOERR: "cannot be read or written ({}). The disk may be full. " + _MAKE_ROOM,
    sqlite3.SQLITE_CORRUPT: _DAMAGED,
    sqlite3.SQLITE_NOTADB: _DAMAGED,
    sqlite3.SQLITE_BUSY: "is held by another program ({}). Close that program and try again.",
}
_OTHER_ADVICE = "cannot be used ({}). Check its permissions, or set HARNESS_HOME to another folder."


class Database:
    """One connection, which threads take turns to use."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._lock = threading.RLock()
        with self._explaining_errors():
            _refuse_if_emptied(path)
            self._connection = sqlite3.connect(
                path, timeout=_BUSY_SECONDS, isolation_level=None, check_same_thread=False
            )
        try:
            self._prepare()
        except BaseException:
            self.close()
            raise

    def close(self) -> None:
        with self._lock:
            self._connection.close()

    def rows(self, sql: str, *values: object) -> list[Any]:
        with self._lock, self._explaining_errors():
            return self._connection.execute(sql, values).fetchall()

    def value(self, sql: str, *values: object) -> Any:
        """The first column of the first row, or None."""
        rows = self.rows(sql, *values)
        return rows[0][0] if rows else None

    @contextmanager
    def writing(self) -> Iterator[None]:
        """A transaction that keeps out all other writers. An inner one joins the outer one."""
        with self._lock, self._explaining_errors():
            if self._connection.in_transaction:
                yield
                return
            with self._connection:
                self._connection.execute("BEGIN IMMEDIATE")
                yield

    def checkpoint(self) -> None:
        """Move the log into the database, so that the next transaction can reuse its space."""
        self.rows("PRAGMA wal_checkpoint")

    def shrink(self, pages: int) -> bool:
        """Give that many unused pages back to the disk. Returns whether there were any."""
        unused = self.value("PRAGMA freelist_count")
        with self._lock, self._explaining_errors():
            self._connection.executescript(f"PRAGMA incremental_vacuum({pages})")
        self.checkpoint()
        return bool(self.value("PRAGMA freelist_count") < unused)

    def _prepare(self) -> None:
        if self._format() < FORMAT:
            with FileLock(self.path.with_suffix(".lock")):
                self._migrate()
        self.rows("PRAGMA synchronous = NORMAL")
        self.rows("PRAGMA foreign_keys = ON")
        # Some builds overwrite deleted rows, which takes as much room in the log as they had.
        self.rows("PRAGMA secure_delete = FAST")

    def _format(self) -> int:
        found: int = self.value("PRAGMA user_version")
        if found > FORMAT:
            raise HarnessError(
                f"{shown(self.path)}: was written by a newer chat-harness (format {found}; this "
                f"one reads up to {FORMAT}). Upgrade, or set HARNESS_HOME to another folder."
            )
        return found

    def _migrate(self) -> None:
        for number in range(self._format() + 1, FORMAT + 1):
            script = (MIGRATIONS / f"{number}.sql").read_text(encoding="utf-8")
            with self._explaining_errors(), self._connection:
                self._connection.executescript(
                    f"BEGIN IMMEDIATE; {script}; PRAGMA user_version = {number};"
                )

    @contextmanager
    def _explaining_errors(self) -> Iterator[None]:
        try:
            yield
        except (sqlite3.IntegrityError, sqlite3.ProgrammingError):
            raise
        except OverflowError as error:
            raise HarnessError("That number is too large to be in the history.") from error
        except sqlite3.DatabaseError as error:
            primary_code = getattr(error, "sqlite_errorcode", sqlite3.SQLITE_CORRUPT) & 0xFF
            advice = _ADVICE.get(primary_code, _OTHER_ADVICE).format(error)
            raise HarnessError(f"{shown(self.path)}: the history {advice}") from error


def create_if_missing(path: Path) -> None:
    """The file appears with its header, so an empty one is always a damaged one."""
    if path.exists():
        return
    with FileLock(path.with_suffix(".lock")):
        if path.exists():
            return
        partial = path.with_suffix(".partial")
        partial.unlink(missing_ok=True)
        partial.touch(mode=0o600)
        with closing(sqlite3.connect(partial)) as connection:
            connection.executescript("PRAGMA auto_vacuum = INCREMENTAL; PRAGMA journal_mode = WAL")
        for stale in ("-wal", "-shm"):
            path.with_name(path.name + stale).unlink(missing_ok=True)
        partial.replace(path)


def _refuse_if_emptied(path: Path) -> None:
    """SQLite would take such a file for a new database, and discard its log."""
    if (size := path.stat().st_size) < _HEADER_BYTES:
        raise sqlite3.DatabaseError(f"it has been cut to {size} bytes")
