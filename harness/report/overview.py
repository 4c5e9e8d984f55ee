"""A run as a whole. Every output takes its verdict from here, so they all agree."""

from collections import Counter
from dataclasses import dataclass
from functools import cached_property
from typing import Self, get_args

from harness.records.case import CaseKey
from harness.records.results import NEEDS_REVIEW, Run, Status
from harness.report.translation import _, ngettext
from harness.report.wording import Standing, counted
from harness.store import History, StatusRow

__all__ = ["Overview", "counted", "exit_code"]


@dataclass(frozen=True)
class Overview:
    run: Run
    rows: list[StatusRow]
    previous: dict[CaseKey, StatusRow]

    @classmethod
    def of(cls, history: History, run_id: str) -> Self:
        run = history.run(run_id)
        return cls(run, history.statuses(run.id), history.previous_results(run.id))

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
        """Why the run cannot be green whatever its cases did. Empty if there is no such reason."""
        if self.partial:
            counts = {"finished": f"{len(self.rows):,}", "planned": f"{self.run.case_count:,}"}
            progress = _("Partial run: {finished} of {planned} cases finished.", **counts)
            return f"{progress} {self.run.note}".strip()
        if not self.ran:
            return _("No case ran.")
        # A quarantine or `--fail-on` can excuse an error, but not a run that is nothing else.
        if self.ran == self.counts.get("error") and not any(map(self.sets_exit_code, self.rows)):
            return _("No case could be tested: every one ended in an error.")
        return ""

    @cached_property
    def exit_code(self) -> int:
        if not self.ran:
            return 2
        return 1 if self.shortfall or any(map(self.sets_exit_code, self.rows)) else 0

    @property
    def headline(self) -> str:
        if not self.ran:
            return _("Partial run: no case ran") if self.partial else _("No case ran")
        parts = []
        if new := len(self.by_standing["new"]):
            parts.append(ngettext("{count} new failure", "{count} new failures", new))
        if known := len(self.by_standing["known"]):
            parts.append(ngettext("{count} known failure", "{count} known failures", known))
        failures = _(", ").join(parts)
        if self.partial:
            return _("Partial run: {what}", what=failures or _("not all cases finished"))
        return failures or ngettext("{count} case passed", "{count} cases passed", self.ran)

    def sets_exit_code(self, row: StatusRow) -> bool:
        excused = row.quarantined or (self.run.fail_on_new and self.standing(row) != "new")
        return row.status in self.run.fail_on and not excused

    def standing(self, row: StatusRow) -> Standing:
        before = self.previous.get(row.key)
        was_failing = before is not None and self.is_failure(before.status)
        if self.is_failure(row.status):
            return "known" if before and was_failing and self._is_same(before, row) else "new"
        if row.status == "skipped":
            return "skipped"
        return "fixed" if was_failing else "passing"

    def _is_same(self, before: StatusRow, now: StatusRow) -> bool:
        """Yesterday's timeout or wrong date must not make today's leak a known failure.

        But it is no news that the judge is now only in doubt about a case that was red.
        """
        if now.status in self.run.fail_on and before.status not in self.run.fail_on:
            return False
        if not now.failed_checks <= before.failed_checks:
            return False
        return now.cause == before.cause or (now.cause == "doubtful" and before.status != "error")

    def name_of(self, key: CaseKey) -> str:
        if self.has_several_targets:
            return _("{case} on {target}", case=key, target=key.target)
        return str(key)

    def is_failure(self, status: Status) -> bool:
        return status in NEEDS_REVIEW or status in self.run.fail_on


def exit_code(history: History, run_id: str) -> int:
    """0 for a whole run that is green, 2 if no case ran, and otherwise 1."""
    return Overview.of(history, run_id).exit_code
