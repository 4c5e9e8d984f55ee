"""The history: runs, attempts and review items in SQLite, with files kept by content."""

from harness.store.history import History, home_folder
from harness.store.results import StatusRow

__all__ = ["History", "StatusRow", "home_folder"]
