"""How long each case's answers took, kept apart so that many runs can be read at once."""

from datetime import UTC, datetime
from statistics import fmean
from typing import NamedTuple

from harness.records.results import CaseResult
from harness.store.attempts import timed_answers
from harness.store.database import Database
from harness.store.runs import RunRow


class CaseLatency(NamedTuple):
    seconds: float
    first_token_seconds: float | None


class RunLatency(NamedTuple):
    run_id: str
    started_at: datetime
    cases: dict[int, CaseLatency]
    """By the number that the history gives each case."""


def save(db: Database, run: RunRow, case_id: int, result: CaseResult) -> None:
    if answers := next(filter(None, map(timed_answers, result.attempts)), None):
        first_tokens = [t for each in answers if (t := each.first_token_seconds) is not None]
        db.rows(
            "INSERT INTO latencies VALUES (?, ?, ?, ?)",
            run.number,
            case_id,
            fmean(each.seconds or 0 for each in answers),
            fmean(first_tokens) if first_tokens else None,
        )


def of_shared_cases(db: Database, run: RunRow, other: RunRow) -> RunLatency:
    """The latency in `other` of the cases that were also timed in `run`."""
    rows = db.rows(
        """SELECT case_id, theirs.seconds, theirs.first_token_seconds
           FROM latencies AS ours JOIN latencies AS theirs USING (case_id)
           WHERE ours.run = ? AND theirs.run = ?""",
        run.number,
        other.number,
    )
    cases = {case_id: CaseLatency(*times) for case_id, *times in rows}
    return RunLatency(other.name, datetime.fromtimestamp(other.started, UTC), cases)
