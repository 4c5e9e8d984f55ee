"""The log of decisions."""

from collections.abc import Sequence
from datetime import datetime
from functools import cache

from harness.records.case import CaseKey
from harness.records.errors import HarnessError
from harness.records.review import DecidedFailure, Decision, Label, ReviewedFailure
from harness.records.verdict import Cause
from harness.store.blobs import Blobs
from harness.store.cases import find_case, find_or_add_case
from harness.store.database import Database
from harness.store.encoding import decode, encode

_MOST_FAILURES = 1000


class DecisionLog:
    def __init__(self, db: Database, blobs: Blobs) -> None:
        self._db = db
        self._blobs = blobs

    def add(self, decision: Decision, reviewed: Sequence[ReviewedFailure] = ()) -> Decision:
        """Log it, keep the files that it replaces, and close its items.

        `reviewed` is for a decision on many failures. One on a single failure has it as a field.
        """
        db = self._db
        if decision.failure:
            reviewed = [ReviewedFailure(failure=decision.failure, labels=decision.labels)]
        with db.writing():
            for address in self._blobs.save_all_in(decision.edits):
                db.rows("INSERT OR IGNORE INTO decision_blobs VALUES (?)", address)
            number = db.value(
                "INSERT INTO decisions VALUES (NULL, ?, ?, ?, 0, ?) RETURNING id",
                decision.kind,
                decision.when.timestamp(),
                decision.until.isoformat() if decision.until else None,
                encode(decision),
            )
            for each in reviewed:
                values = number, each.failure.cause, encode(each)
                db.rows("INSERT INTO reviewed_failures VALUES (NULL, ?, ?, ?)", *values)
            for key in decision.keys:
                case_id = find_or_add_case(db, key)
                db.rows("INSERT OR IGNORE INTO decision_cases VALUES (?, ?)", case_id, number)
            for item in decision.closed_items:
                db.rows(
                    "UPDATE items SET state = 'decided', closed_by = ? WHERE id = ?", number, item
                )
        return decision.model_copy(update={"id": number})

    def discard(self, decision: Decision) -> None:
        """Take a decision that could not be carried out off the log."""
        with self._db.writing():
            self._reopen_items(decision)
            self._db.rows("DELETE FROM decisions WHERE id = ?", decision.id)

    def mark_undone(self, decision: Decision, who: str, when: datetime) -> Decision:
        undone = decision.model_copy(update={"undone_by": who, "undone_at": when})
        with self._db.writing():
            self._reopen_items(decision)
            self._db.rows(
                "UPDATE decisions SET undone = 1, record = ? WHERE id = ?",
                encode(undone),
                decision.id,
            )
        return undone

    def _reopen_items(self, decision: Decision) -> None:
        """An item stays closed if a newer one is open for the same failure."""
        self._db.rows("UPDATE OR IGNORE items SET state = 'open' WHERE closed_by = ?", decision.id)
        self._db.rows("UPDATE items SET closed_by = NULL WHERE closed_by = ?", decision.id)

    def get(self, number: int) -> Decision:
        if found := self._where("id = ?", number):
            return found[0]
        raise HarnessError(f'There is no decision {number}. See "harness review log".')

    def last(self) -> Decision:
        if found := self._where("NOT undone", limit=1):
            return found[0]
        raise HarnessError("There is no decision to undo.")

    def newest(self, limit: int, offset: int = 0) -> list[Decision]:
        return self._where("1", limit=limit, offset=offset)

    def on_case(self, key: CaseKey, limit: int) -> list[Decision]:
        return self._where(
            "id IN (SELECT decision FROM decision_cases WHERE case_id = ?)",
            find_case(self._db, key),
            limit=limit,
        )

    def failures(self, cause: Cause | None) -> list[DecidedFailure]:
        decision_of = cache(self.get)
        found = []
        for number, reviewed in self._reviewed("cause IS ?", cause, limit=_MOST_FAILURES):
            decision = decision_of(number)
            said = decision.model_dump(include={"note", "link", "who", "when"})
            found.append(DecidedFailure(**dict(reviewed.failure), decision=decision.kind, **said))
        return found

    def labels(self) -> list[Label]:
        """Of several decisions on one answer to one question, the last one counts."""
        by_answer = {
            (each.failure.question, each.failure.answer): each.labels
            for _, each in reversed(self._reviewed("1"))
            if each.labels
        }
        return [label for labels in by_answer.values() for label in labels]

    def _reviewed(
        self, condition: str, *values: object, limit: int = -1
    ) -> list[tuple[int, ReviewedFailure]]:
        """Newest first, each with the number of its decision. Undone ones are left out."""
        rows = self._db.rows(
            f"""SELECT decision, failures.record FROM reviewed_failures AS failures
                JOIN decisions ON decisions.id = decision WHERE {condition} AND NOT undone
                ORDER BY failures.id DESC LIMIT ?""",
            *values,
            limit,
        )
        return [(number, decode(ReviewedFailure, text)) for number, text in rows]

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
