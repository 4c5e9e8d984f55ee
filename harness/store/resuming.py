"""Resuming a run that was cut short."""

from harness.store import runs
from harness.store.history import History


def reopen_untested(history: History, run_id: str) -> None:
    """Drop the `error` results that an outage left. Their attempts stay, and so do their items."""
    run = runs.row_of(history.db, run_id)
    with history.db.writing():
        history.db.rows("DELETE FROM results WHERE run = ? AND status = 'error'", run.number)
