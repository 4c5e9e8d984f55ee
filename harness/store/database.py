"""The SQLite file: its format version, its transactions and its errors."""

import sqlite3
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from filelock import FileLock

from harness.records.errors import HarnessError
from harness.system.text_files import shown

MIGRATIONS = Path(__file__).with_name("schema")
"""`N.sql` takes a history from format N - 1 to format N."""
FORMAT = 1
_BUSY_SECONDS = 60
_DAMAGED = "is damaged ({}). Restore it from a backup, or move it away to start a new history."
_ADVICE = {
    sqlite3.SQLITE_FULL: 'cannot grow ({}). Free some space, as with "harness prune".',
    sqlite3.SQLITE_IOERR: "cannot be read or written ({}). Check that the disk is not full.",
    sqlite3.SQLITE_CORRUPT: _DAMAGED,
    sqlite3.SQLITE_NOTADB: _DAMAGED,
    sqlite3.SQLITE_BUSY: "is held by another program ({}). Close that program and try again.",
}
_OTHER_ADVICE = "cannot be used ({}). Check its permissions, or set HARNESS_HOME to another folder."


class Database:
    """One connection, which threads take turns to use."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._turn = threading.RLock()
        with self._explaining_errors():
            self._connection = sqlite3.connect(
                path, timeout=_BUSY_SECONDS, isolation_level=None, check_same_thread=False
            )
        try:
            self._prepare()
        except BaseException:
            self.close()
            raise

    def close(self) -> None:
        with self._turn:
            self._connection.close()

    def rows(self, sql: str, *values: object) -> list[Any]:
        with self._turn, self._explaining_errors():
            return self._connection.execute(sql, values).fetchall()

    def value(self, sql: str, *values: object) -> Any:
        """The first column of the first row, or None."""
        rows = self.rows(sql, *values)
        return rows[0][0] if rows else None

    @contextmanager
    def writing(self) -> Iterator[None]:
        """A transaction that keeps out all other writers. An inner one joins the outer one."""
        with self._turn, self._explaining_errors():
            if self._connection.in_transaction:
                yield
                return
            with self._connection:
                self._connection.execute("BEGIN IMMEDIATE")
                yield

    def shrink(self) -> None:
        """Give the space of deleted rows back to the disk."""
        with self._turn, self._explaining_errors():
            self._connection.executescript("PRAGMA incremental_vacuum; PRAGMA wal_checkpoint;")

    def _prepare(self) -> None:
        if self._format() < FORMAT:
            # SQLite does not wait for another process that is also switching the file to WAL.
            with FileLock(self.path.with_suffix(".lock")):
                self._migrate()
        self.rows("PRAGMA synchronous = NORMAL")
        self.rows("PRAGMA foreign_keys = ON")

    def _format(self) -> int:
        found: int = self.value("PRAGMA user_version")
        if found > FORMAT:
            raise HarnessError(
                f"{shown(self.path)}: was written by a newer chat-harness (format {found}; this "
                f"one reads up to {FORMAT}). Upgrade, or set HARNESS_HOME to another folder."
            )
        return found

    def _migrate(self) -> None:
        self.rows("PRAGMA auto_vacuum = INCREMENTAL")
        self.rows("PRAGMA journal_mode = WAL")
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
