"""A run as it goes: a live bar on a terminal, plain lines elsewhere."""

import sys
from collections import Counter
from typing import TYPE_CHECKING, Self

from harness.records.case import Case
from harness.records.results import Attempt, CaseResult, Run, Status
from harness.runner.listener import Listener
from harness.text.printable import printable

if TYPE_CHECKING:
    from rich.progress import Progress

COLOURS: dict[Status, str] = {
    "passed": "green",
    "flaky": "yellow",
    "unstable": "red",
    "degraded": "red",
    "unsure": "magenta",
    "failed": "red",
    "error": "red",
    "skipped": "cyan",
}
_STATUS_WIDTH = 9
_REASON_WIDTH = 240


def one_line(text: str) -> str:
    line = printable(" ".join(text.split()))
    return line if len(line) <= _REASON_WIDTH else f"{line[:_REASON_WIDTH]}..."


def tally(counts: Counter[Status]) -> str:
    return ", ".join(f"{counts[status]} {status}" for status in COLOURS if counts[status])


class Display(Listener):
    def __init__(self) -> None:
        self.cached_cases = 0
        self._bar: Progress | None = None
        self._counts: Counter[Status] = Counter()
        self._done = self._total = 0

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        if self._bar:
            self._bar.stop()

    def run_started(self, run: Run, finished_before: int) -> None:
        self._done, self._total = finished_before, run.case_count
        resumed = f", {finished_before} already finished" if finished_before else ""
        self.notice(f"Run {run.id}: {run.case_count} case{'s' * (run.case_count != 1)}{resumed}")
        if sys.stdout.isatty():
            self._bar = _live_bar(self._total, self._done)

    def retrying(self, case: Case, attempt: Attempt, delay: float) -> None:
        when = f" in {delay:g} s" if delay else ""
        self._print(
            f"{'retry':<8} {case.key}{when}, after {attempt.cause}: {attempt.reason}", "dim"
        )

    def case_ended(self, result: CaseResult) -> None:
        self._done += 1
        self._counts[result.status] += 1
        is_cached = any(attempt.cached for attempt in result.attempts)
        self.cached_cases += is_cached
        if self._bar:
            self._bar.update(self._bar.task_ids[0], advance=1, description=tally(self._counts))
        # Cases that were never asked share one reason, which the summary gives once.
        never_asked = result.status == "error" and not result.attempts
        if not never_asked and not (self._bar and result.status == "passed"):
            reason = f": {result.reason}" if result.reason else ""
            place = f"{self._done}/{self._total}{', cached' * is_cached}"
            line = f"{result.status:<8} {result.case.key} ({place}){reason}"
            self._print(line, COLOURS[result.status])

    def notice(self, text: str) -> None:
        self._print(text, None)

    def _print(self, text: str, style: str | None) -> None:
        line = text[:_STATUS_WIDTH] + one_line(text[_STATUS_WIDTH:]) if style else one_line(text)
        if self._bar:
            self._bar.console.out(line, style=style, highlight=False)
        else:
            print(line, flush=True)


def _live_bar(total: int, done: int) -> "Progress":
    from rich import progress

    bar = progress.Progress(
        progress.SpinnerColumn(),
        progress.BarColumn(),
        progress.MofNCompleteColumn(),
        progress.TimeElapsedColumn(),
        progress.TextColumn("{task.description}"),
        transient=True,
        refresh_per_second=4,
    )
    bar.add_task("", total=total, completed=done)
    bar.start()
    return bar
