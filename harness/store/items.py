"""Reading the review queue."""

import json
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import NamedTuple

from harness.records.case import CaseKey
from harness.records.errors import HarnessError
from harness.records.review import ItemState, ReviewItem
from harness.store.cases import KEY_COLUMNS, key_of
from harness.store.database import Database

_FIELDS = (
    *("id", "state", "run_id", "status", "cause", "reason", "times_seen", "question", "answer"),
    "case_count",
)
_FROM = "FROM items JOIN cases ON cases.id = items.case_id"
_SELECT = f"""
    SELECT {KEY_COLUMNS}, first_seen, last_seen, checks, tags, items.id, state, run_name, status,
           cause, reason, times_seen, question, answer,
           (SELECT count(*) FROM item_cases WHERE item = items.id) {_FROM}
"""


@dataclass(frozen=True)
class ItemFilter:
    """An empty value lets every item through."""

    state: ItemState = "open"
    search: str = ""
    """Words that must all occur in the item's case, question, answer, reason, checks or tags."""
    status: str = ""
    cause: str = ""
    chain: str = ""
    target: str = ""
    tag: str = ""


class FilterValues(NamedTuple):
    """What the items in one state can be filtered by."""

    status: list[str]
    cause: list[str]
    chain: list[str]
    target: list[str]
    tag: list[str]


class ReviewItems:
    def __init__(self, db: Database) -> None:
        self._db = db

    def get(self, number: int) -> ReviewItem:
        if found := self._where("items.id = ?", number):
            return found[0]
        raise HarnessError(f'There is no review item {number}. See "harness review list".')

    def in_state(self, state: ItemState, limit: int = -1) -> list[ReviewItem]:
        """Newest first."""
        return self._where("state = ?", state, limit=limit)

    def matching(self, wanted: ItemFilter) -> list[ReviewItem]:
        """Newest first."""
        items = self._where(
            """state = ? AND ? IN ('', status) AND ? IN ('', cause) AND ? IN ('', chain)
               AND ? IN ('', target)
               AND ? IN (SELECT value FROM json_each(tags) UNION VALUES (''))""",
            *(wanted.state, wanted.status, wanted.cause, wanted.chain, wanted.target, wanted.tag),
        )
        # SQLite ignores case only in ASCII.
        words = wanted.search.casefold().split()
        return [item for item in items if _has_all(item, words)] if words else items

    def filter_values(self, state: ItemState) -> FilterValues:
        def distinct(column: str, join: str = "") -> list[str]:
            query = f"SELECT DISTINCT {column} {_FROM} {join} WHERE state = ? ORDER BY 1"
            return [value for (value,) in self._db.rows(query, state) if value]

        columns = map(distinct, ("status", "cause", "chain", "target"))
        return FilterValues._make([*columns, distinct("value", ", json_each(tags)")])

    def counts(self) -> dict[ItemState, int]:
        return dict(self._db.rows("SELECT state, count(*) FROM items GROUP BY state"))

    def next_open(self, after: int) -> ReviewItem | None:
        """The one that follows in the queue. After the last comes the first."""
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

    def _where(self, condition: str, *values: object, limit: int = -1) -> list[ReviewItem]:
        query = f"{_SELECT} WHERE {condition} ORDER BY items.id DESC LIMIT ?"
        return [
            ReviewItem(
                key=key_of(row),
                first_seen=datetime.fromtimestamp(row[4], UTC),
                last_seen=datetime.fromtimestamp(row[5], UTC),
                failed_checks=json.loads(row[6]),
                tags=json.loads(row[7]),
                **dict(zip(_FIELDS, row[8:], strict=True)),
            )
            for row in self._db.rows(query, *values, limit)
        ]


def _has_all(item: ReviewItem, words: list[str]) -> bool:
    parts = (
        str(item.key),
        item.question,
        item.answer,
        item.reason,
        *item.failed_checks,
        *item.tags,
    )
    text = "\n".join(parts).casefold()
    return all(word in text for word in words)
