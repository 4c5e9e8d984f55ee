"""The log of decisions."""

from datetime import datetime

from harness.records.errors import HarnessError
from harness.records.review import DecidedFailure, Decision, Label
from harness.records.verdict import Cause
from harness.store.blobs import Blobs
from harness.store.cases import find_or_add_case
from harness.store.database import Database
from harness.store.encoding import decode, encode


class DecisionLog:
    def __init__(self, db: Database, blobs: Blobs) -> None:
        self._db = db
        self._blobs = blobs

    def add(self, decision: Decision) -> Decision:
        """Log it, keep the files that it replaces, and close its item."""
        db = self._db
        with db.writing():
            for address in self._blobs.save_all_in(decision):
                db.rows("INSERT OR IGNORE INTO decision_blobs VALUES (?)", address)
            number = db.value(
                "INSERT INTO decisions VALUES (NULL, ?, ?, ?, ?, ?, ?, 0, ?) RETURNING id",
                find_or_add_case(db, decision.key),
                decision.item_id,
                decision.kind,
                decision.failure.cause if decision.failure else None,
                decision.when.timestamp(),
                decision.until.isoformat() if decision.until else None,
                encode(decision),
            )
            if decision.closes_item:
                db.rows("UPDATE items SET state = 'decided' WHERE id = ?", decision.item_id)
        return decision.model_copy(update={"id": number})

    def mark_undone(self, decision: Decision, who: str, when: datetime) -> Decision:
        """Its item opens again, unless a newer one already stands for the same failure."""
        undone = decision.model_copy(update={"undone_by": who, "undone_at": when})
        with self._db.writing():
            self._db.rows(
                "UPDATE decisions SET undone = 1, record = ? WHERE id = ?",
                encode(undone),
                decision.id,
            )
            self._db.rows(
                "UPDATE OR IGNORE items SET state = 'open' WHERE id = ? AND state = 'decided'",
                decision.item_id,
            )
        return undone

    def get(self, number: int) -> Decision:
        if found := self._where("id = ?", number):
            return found[0]
        raise HarnessError(f'There is no decision {number}. See "harness review log".')

    def newest(self, limit: int, offset: int = 0) -> list[Decision]:
        return self._where("1", limit=limit, offset=offset)

    def on_item(self, item_id: int) -> list[Decision]:
        return self._where("item = ?", item_id)

    def failures(self, cause: Cause | None) -> list[DecidedFailure]:
        return [
            DecidedFailure(
                **dict(decision.failure),
                decision=decision.kind,
                note=decision.note,
                link=decision.link,
                who=decision.who,
                when=decision.when,
            )
            for decision in self._where("cause IS ? AND NOT undone", cause)
            if decision.failure
        ]

    def labels(self) -> list[Label]:
        """Of several decisions on one answer to one question, the last one counts."""
        by_answer = {
            (decision.failure.question, decision.failure.answer): decision.labels
            for decision in reversed(self._where("NOT undone"))
            if decision.failure and decision.labels
        }
        return [label for labels in by_answer.values() for label in labels]

    def _where(
        self, condition: str, *values: object, limit: int = -1, offset: int = 0
    ) -> list[Decision]:
        rows = self._db.rows(
            f"SELECT id, record FROM decisions WHERE {condition} ORDER BY id DESC LIMIT ? OFFSET ?",
            *values,
            limit,
            offset,
        )
        return [decode(Decision, text).model_copy(update={"id": number}) for number, text in rows]
