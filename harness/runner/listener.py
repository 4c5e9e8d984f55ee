"""What a run tells of itself as it goes."""

from harness.records.case import Case
from harness.records.results import Attempt, CaseResult, Run


class Listener:
    """Hears nothing. Override what you want to hear."""

    def run_started(self, run: Run, finished_before: int) -> None:
        pass

    def retrying(self, case: Case, attempt: Attempt, delay: float) -> None:
        pass

    def case_ended(self, result: CaseResult) -> None:
        pass

    def notice(self, text: str) -> None:
        pass
