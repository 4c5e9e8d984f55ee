"""Queries that span runs. Each reads one page's worth of rows, or only an index."""

from datetime import UTC, datetime
from statistics import median_low
from typing import Any, NamedTuple, get_args

from harness.records.case import CaseKey
from harness.records.errors import HarnessError
from harness.records.results import Status
from harness.records.verdict import Cause
from harness.store import latency
from harness.store.cases import KEY_COLUMNS, find_case, key_of
from harness.store.database import Database
from harness.store.latency import RunLatency
from harness.store.runs import RunRow, row_of

_SUMMARIES = f"SELECT {KEY_COLUMNS}, id, recent, flakiness FROM cases"
_RESULTS = f"""
    SELECT {KEY_COLUMNS}, case_id, runs.name, runs.started, status, cause, reason, quarantined, item
    FROM results JOIN cases ON cases.id = case_id JOIN runs ON runs.id = run
"""
_IN_SCOPE = "case_id IN (SELECT id FROM cases WHERE (chain, target) = (?, ?))"
_WORST_FIRST = "instr('failed unstable degraded unsure error flaky passed skipped', status)"


class CaseSummary(NamedTuple):
    key: CaseKey
    number: int
    recent: list[Status]
    """Oldest first."""
    flakiness: float


class ResultRow(NamedTuple):
    key: CaseKey
    case_number: int
    run_id: str
    started_at: datetime
    status: Status
    cause: Cause | None
    reason: str
    quarantined: bool
    item_id: int | None


class GoldenAge(NamedTuple):
    chain: str
    case: str
    file: str
    last_run: float
    unchanged_since: float
    last_decision: float | None
    number: int
    run_id: str | None
    """Of its last result."""


class Scope(NamedTuple):
    """What a trend is drawn for. Runs of other chains or targets say nothing about it."""

    chain: str
    target: str


class TrendPoint(NamedTuple):
    run_id: str
    started_at: datetime
    counts: dict[Status, int]
    seconds: float | None
    """The median time of a whole answer."""


class Queries:
    def __init__(self, db: Database) -> None:
        self._db = db

    def counts(self, run_id: str) -> dict[Status, int]:
        run = row_of(self._db, run_id).number
        rows = self._db.rows("SELECT status, count(*) FROM results WHERE run = ? GROUP BY 1", run)
        return _in_status_order(rows)

    def scopes(self) -> list[Scope]:
        """The one that ran last comes first."""
        rows = self._db.rows(
            """SELECT chain, target FROM cases WHERE last_run
               GROUP BY chain, target ORDER BY max(last_run) DESC, chain, target"""
        )
        return [Scope(*row) for row in rows]

    def runs_of(self, scope: Scope, limit: int, offset: int = 0) -> list[TrendPoint]:
        """Newest first. Each counts only the cases of that chain and target."""
        found = self._db.rows(
            f"""SELECT id, name, started FROM runs
                WHERE EXISTS (SELECT 1 FROM results WHERE run = runs.id AND {_IN_SCOPE})
                ORDER BY started DESC, id DESC LIMIT ? OFFSET ?""",
            *(*scope, limit, offset),
        )
        return [self._trend_point(RunRow(*row), scope) for row in found]

    def runs_before(self, run_id: str, limit: int) -> list[RunRow]:
        """The latest earlier runs that share a case with this one, newest first.

        Left out are rescores, which repeat another run's answers, and shards, unless it is one.
        """
        run = row_of(self._db, run_id)
        rows = self._db.rows(
            """SELECT id, name, started FROM runs WHERE (started, id) < (?1, ?2)
               AND json_extract(record, '$.rescored_from') IS NULL
               AND json_extract(record, '$.shard') IS
                   (SELECT json_extract(record, '$.shard') FROM runs WHERE id = ?2)
               AND EXISTS (
                   SELECT 1 FROM results AS ours JOIN results AS theirs USING (case_id)
                   WHERE ours.run = ?2 AND theirs.run = runs.id
               ) ORDER BY started DESC, id DESC LIMIT ?3""",
            *(run.started, run.number, limit),
        )
        return [RunRow(*row) for row in rows]

    def recent_latency(self, run_id: str, earlier_runs: int) -> list[RunLatency]:
        """Of this run's cases: in this run, and then in the runs before it that timed any."""
        run = row_of(self._db, run_id)
        runs = [run, *self.runs_before(run_id, earlier_runs)]
        found = (latency.of_shared_cases(self._db, run, other) for other in runs)
        return [each for each in found if each.cases]

    def last_green_run(self, key: CaseKey, before: str) -> str | None:
        run = row_of(self._db, before)
        found: str | None = self._db.value(
            """SELECT name FROM results JOIN runs ON runs.id = run
               WHERE case_id = ? AND (results.started, run) < (?, ?)
               AND status IN ('passed', 'flaky') ORDER BY results.started DESC, run DESC LIMIT 1""",
            *(find_case(self._db, key), run.started, run.number),
        )
        return found

    def results_of_run(self, run_id: str, limit: int, offset: int) -> list[ResultRow]:
        """The worst first."""
        run = row_of(self._db, run_id).number
        order = f"ORDER BY {_WORST_FIRST}, case_id"
        page = f"SELECT rowid FROM results WHERE run = ? {order} LIMIT ? OFFSET ?"
        return self._results(f"WHERE results.rowid IN ({page}) {order}", run, limit, offset)

    def results_of_case(self, number: int, limit: int, offset: int) -> list[ResultRow]:
        """Newest first."""
        return self._results(
            "WHERE case_id = ? ORDER BY results.started DESC, run DESC LIMIT ? OFFSET ?",
            number,
            limit,
            offset,
        )

    def cases(self, search: str, limit: int, offset: int) -> list[CaseSummary]:
        """The flakiest first."""
        return self._summaries(
            """WHERE last_run AND instr(lower(chain || ' ' || name || ' ' || variant), lower(?))
               ORDER BY flakiness DESC, id LIMIT ? OFFSET ?""",
            search,
            limit,
            offset,
        )

    def case(self, number: int) -> CaseSummary:
        if found := self._summaries("WHERE id = ?", number):
            return found[0]
        raise HarnessError(f"The history has no case number {number}.")

    def case_of(self, key: CaseKey) -> CaseSummary:
        return self.case(find_case(self._db, key) or 0)

    def golden_ages(self) -> list[GoldenAge]:
        """One for each case as it is written, over all its targets and variants."""
        rows = self._db.rows(
            """SELECT chain, name, file, max(last_run), goldens_since, (
                   SELECT max(made) FROM cases AS same
                   JOIN decision_cases ON case_id = same.id
                   JOIN decisions ON decisions.id = decision
                   WHERE (same.chain, same.name) = (cases.chain, cases.name) AND NOT undone
                   AND kind IN ('accept', 'text', 'image', 'must', 'fact', 'confirm')
               ), id, (
                   SELECT runs.name FROM results JOIN runs ON runs.id = run WHERE case_id = cases.id
                   ORDER BY results.started DESC LIMIT 1
               ) FROM cases WHERE last_run GROUP BY chain, name"""
        )
        return [GoldenAge(*row) for row in rows]

    def keys_of(self, chain: str, case: str) -> list[CaseKey]:
        return [s.key for s in self._summaries("WHERE (chain, name) = (?, ?)", chain, case)]

    def _trend_point(self, run: RunRow, scope: Scope) -> TrendPoint:
        def select(query: str) -> list[Any]:
            return self._db.rows(query.format(f"run = ? AND +{_IN_SCOPE}"), run.number, *scope)

        counts = select("SELECT status, count(*) FROM results WHERE {} GROUP BY status")
        times = [seconds for (seconds,) in select("SELECT seconds FROM latencies WHERE {}")]
        started = datetime.fromtimestamp(run.started, UTC)
        typical = median_low(times) if times else None
        return TrendPoint(run.name, started, _in_status_order(counts), typical)

    def _summaries(self, rest: str, *values: object) -> list[CaseSummary]:
        rows = self._db.rows(f"{_SUMMARIES} {rest}", *values)
        return [CaseSummary(key_of(row), row[4], row[5].split(), row[6]) for row in rows]

    def _results(self, rest: str, *values: object) -> list[ResultRow]:
        return [
            ResultRow(key_of(row), row[4], row[5], datetime.fromtimestamp(row[6], UTC), *row[7:])
            for row in self._db.rows(f"{_RESULTS} {rest}", *values)
        ]


def _in_status_order(rows: list[tuple[Status, int]]) -> dict[Status, int]:
    return dict(sorted(rows, key=lambda row: get_args(Status).index(row[0])))
