"""Reading the review queue."""

from datetime import UTC, datetime

from harness.records.case import CaseKey
from harness.records.errors import HarnessError
from harness.records.review import ItemState, ReviewItem
from harness.store.cases import KEY_COLUMNS, key_of
from harness.store.database import Database

_FIELDS = ("id", "state", "run_id", "status", "cause", "reason", "times_seen", "case_count")
_SELECT = f"""
    SELECT {KEY_COLUMNS}, first_seen, last_seen, items.id, state, run_name, status, cause, reason,
           times_seen, (SELECT count(*) FROM item_cases WHERE item = items.id)
    FROM items JOIN cases ON cases.id = items.case_id
"""


class ReviewItems:
    def __init__(self, db: Database) -> None:
        self._db = db

    def get(self, number: int) -> ReviewItem:
        if found := self._where("items.id = ?", number):
            return found[0]
        raise HarnessError(f'There is no review item {number}. See "harness review list".')

    def in_state(self, state: ItemState, limit: int = -1, offset: int = 0) -> list[ReviewItem]:
        """Newest first."""
        return self._where("state = ?", state, limit=limit, offset=offset)

    def counts(self) -> dict[ItemState, int]:
        return dict(self._db.rows("SELECT state, count(*) FROM items GROUP BY state"))

    def next_open(self, after: int) -> ReviewItem | None:
        """The one that follows in the queue, which wraps round."""
        found = self._where("state = 'open' AND items.id < ?", after, limit=1) or self._where(
            "state = 'open' AND items.id > ?", after, limit=1
        )
        return found[0] if found else None

    def keys(self, number: int) -> tuple[CaseKey, ...]:
        rows = self._db.rows(
            f"""SELECT {KEY_COLUMNS} FROM item_cases JOIN cases ON cases.id = case_id
                WHERE item = ? ORDER BY {KEY_COLUMNS}""",
            number,
        )
        return tuple(map(key_of, rows))

    def _where(
        self, condition: str, *values: object, limit: int = -1, offset: int = 0
    ) -> list[ReviewItem]:
        rows = self._db.rows(
            f"{_SELECT} WHERE {condition} ORDER BY items.id DESC LIMIT ? OFFSET ?",
            *values,
            limit,
            offset,
        )
        return [
            ReviewItem(
                key=key_of(row),
                first_seen=datetime.fromtimestamp(row[4], UTC),
                last_seen=datetime.fromtimestamp(row[5], UTC),
                **dict(zip(_FIELDS, row[6:], strict=True)),
            )
            for row in rows
        ]
