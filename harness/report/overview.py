"""A run as a whole. Every output takes its verdict from here, so they all agree."""

from collections import Counter
from dataclasses import dataclass
from functools import cached_property
from typing import Literal, Self, get_args

from harness.records.case import CaseKey
from harness.records.results import NEEDS_REVIEW, Run, Status
from harness.store import History, StatusRow

Standing = Literal["new", "known", "fixed", "passing", "skipped"]


@dataclass(frozen=True)
class Overview:
    run: Run
    rows: list[StatusRow]
    previous: dict[CaseKey, Status]

    @classmethod
    def of(cls, history: History, run_id: str) -> Self:
        run = history.run(run_id)
        return cls(run, history.statuses(run.id), history.previous_statuses(run.id))

    @cached_property
    def counts(self) -> dict[Status, int]:
        found = Counter(row.status for row in self.rows)
        return {status: found[status] for status in get_args(Status) if found[status]}

    @cached_property
    def by_standing(self) -> dict[Standing, list[StatusRow]]:
        groups: dict[Standing, list[StatusRow]] = {name: [] for name in get_args(Standing)}
        for row in self.rows:
            groups[self.standing(row)].append(row)
        return groups

    @cached_property
    def has_several_targets(self) -> bool:
        return len({row.key.target for row in self.rows}) > 1

    @property
    def ran(self) -> int:
        """A run that ended early with nothing but errors never reached its chat."""
        tried = len(self.rows) - self.counts.get("skipped", 0)
        return 0 if self.partial and tried == self.counts.get("error") else tried

    @property
    def partial(self) -> bool:
        return self.run.state != "complete" or len(self.rows) < self.run.case_count

    @property
    def shortfall(self) -> str:
        """Why the run cannot be green whatever its cases did. Empty if nothing is amiss."""
        if self.partial:
            finished = f"{len(self.rows):,} of {self.run.case_count:,} cases finished"
            return f"Partial run: {finished}. {self.run.note}".strip()
        return "" if self.ran else "No case ran."

    @property
    def exit_code(self) -> int:
        if not self.ran:
            return 2
        return 1 if self.partial or any(map(self.sets_exit_code, self.rows)) else 0

    @property
    def headline(self) -> str:
        if not self.ran:
            return "Partial run: no case ran" if self.partial else "No case ran"
        new, known = len(self.by_standing["new"]), len(self.by_standing["known"])
        parts = [
            counted(count, f"{kind} failure")
            for kind, count in (("new", new), ("known", known))
            if count
        ]
        if self.partial:
            return f"Partial run: {', '.join(parts) or 'not all cases finished'}"
        return ", ".join(parts) or f"{counted(self.ran, 'case')} passed"

    def sets_exit_code(self, row: StatusRow) -> bool:
        return row.status in self.run.fail_on and not row.quarantined

    def standing(self, row: StatusRow) -> Standing:
        before = self.previous.get(row.key)
        was_failing = before is not None and self.is_failure(before)
        if self.is_failure(row.status):
            # An outage yesterday must not make today's wrong answer look like old news.
            same_kind = (before == "error") == (row.status == "error")
            return "known" if was_failing and same_kind else "new"
        if row.status == "skipped":
            return "skipped"
        return "fixed" if was_failing else "passing"

    def name_of(self, key: CaseKey) -> str:
        return f"{key} on {key.target}" if self.has_several_targets else str(key)

    def is_failure(self, status: Status) -> bool:
        return status in NEEDS_REVIEW or status in self.run.fail_on


def exit_code(history: History, run_id: str) -> int:
    """0 for a whole run that is green, 2 if no case ran, and otherwise 1."""
    return Overview.of(history, run_id).exit_code


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"
