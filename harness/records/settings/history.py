"""Settings for the history and the review queue."""

from pydantic import PositiveInt

from harness.records.base import Record


class ReviewSettings(Record):
    due_days: PositiveInt = 14
    """Goldens that nobody has reviewed for this long are listed as due."""


class RetentionSettings(Record):
    days: PositiveInt | None = None
    """Runs older than this are pruned after each run. By default, all are kept."""
