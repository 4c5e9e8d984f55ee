"""The numbers by which the other tables name cases, and a summary of each case's results."""

import hashlib
from collections.abc import Sequence
from itertools import pairwise

from harness.records.case import Case, CaseKey
from harness.records.results import NEEDS_REVIEW, Status
from harness.store.database import Database
from harness.store.encoding import encode

RECENT_RUNS = 20
KEY_COLUMNS = "cases.chain, cases.target, cases.name, cases.variant"


def key_of(row: Sequence[str]) -> CaseKey:
    """From a row that starts with `KEY_COLUMNS`."""
    return CaseKey(chain=row[0], target=row[1], case=row[2], variant=row[3])


def find_case(db: Database, key: CaseKey) -> int | None:
    found: int | None = db.value(
        f"SELECT id FROM cases WHERE ({KEY_COLUMNS}) = (?, ?, ?, ?)", *_columns(key)
    )
    return found


def find_or_add_case(db: Database, key: CaseKey) -> int:
    number: int = find_case(db, key) or db.value(
        "INSERT INTO cases (chain, target, name, variant) VALUES (?, ?, ?, ?) RETURNING id",
        *_columns(key),
    )
    return number


def update_summary(db: Database, case_id: int, started: float, case: Case) -> None:
    """Bring a case's summary up to date with a result that was just stored."""
    rows = db.rows(
        "SELECT status FROM results WHERE case_id = ? ORDER BY started DESC, run DESC LIMIT ?",
        case_id,
        RECENT_RUNS,
    )
    recent = [status for (status,) in reversed(rows)]
    db.rows(
        "UPDATE cases SET recent = ?, flakiness = ? WHERE id = ?",
        " ".join(recent),
        flakiness(recent),
        case_id,
    )
    goldens = "".join(encode(turn.expect) for turn in case.turns)
    digest = hashlib.sha256(goldens.encode()).hexdigest()
    db.rows(
        """UPDATE cases SET goldens_since = iif(goldens_digest = ?, goldens_since, ?),
           goldens_digest = ?, file = ?, last_run = ? WHERE id = ? AND ifnull(last_run, 0) <= ?""",
        *(digest, started),
        *(digest, str(case.origin.file), started, case_id, started),
    )


def flakiness(statuses: Sequence[Status]) -> float:
    """The share of runs that needed a retry to pass, or swung between red and green."""
    tested = [status for status in statuses if status not in ("error", "skipped")]
    unsteady = sum(
        now in ("flaky", "unstable") or (now in NEEDS_REVIEW) != (before in NEEDS_REVIEW)
        for before, now in pairwise(tested[:1] + tested)
    )
    return unsteady / len(tested) if tested else 0


def _columns(key: CaseKey) -> tuple[str, str, str, str]:
    return key.chain, key.target, key.case, key.variant
