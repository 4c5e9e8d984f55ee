"""The events of a run, for a display or another observer."""

from harness.records.case import Case
from harness.records.results import Attempt, CaseResult, Run


class Listener:
    """A listener that ignores all events. Override those that you need."""

    def run_started(self, run: Run, finished_before: int) -> None:
        pass

    def retrying(self, case: Case, attempt: Attempt, delay: float) -> None:
        pass

    def case_ended(self, result: CaseResult) -> None:
        pass

    def notice(self, text: str) -> None:
        pass
