"""Model outputs, kept by a digest of their input so that nothing is computed twice."""

import hashlib
import sqlite3
import threading
from array import array
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path

FILE_NAME = "text-cache.sqlite"
_KEPT_ROWS = 100_000


class OutputCache:
    """Holds no text. A cache that is locked, damaged or read-only just gives no hits."""

    def __init__(self, home: Path) -> None:
        self._path = home / FILE_NAME
        self._lock = threading.Lock()
        self._connection: sqlite3.Connection | None = None

    def _execute(self, statement: str, *arguments: bytes) -> tuple[bytes] | None:
        with self._lock, suppress(sqlite3.Error):
            self._connection = self._connection or self._connect()
            row: tuple[bytes] | None = self._connection.execute(statement, arguments).fetchone()
            return row
        return None

    def _connect(self) -> sqlite3.Connection:
        # The history folder is the store's to create.
        path = self._path if self._path.parent.is_dir() else ":memory:"
        connection = sqlite3.connect(path, timeout=1, isolation_level=None, check_same_thread=False)
        connection.executescript(
            f"""PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL;
            CREATE TABLE IF NOT EXISTS outputs (key BLOB UNIQUE, output BLOB);
            DELETE FROM outputs WHERE rowid <= (SELECT max(rowid) FROM outputs) - {_KEPT_ROWS}"""
        )
        return connection

    def get(self, inputs: Sequence[str], compute: Callable[[], Sequence[float]]) -> list[float]:
        key = hashlib.blake2b(ascii(tuple(inputs)).encode(), digest_size=16).digest()
        if row := self._execute("SELECT output FROM outputs WHERE key = ?", key):
            return array("f", row[0]).tolist()
        output = array("f", compute())
        self._execute("INSERT OR IGNORE INTO outputs VALUES (?, ?)", key, output.tobytes())
        return output.tolist()
