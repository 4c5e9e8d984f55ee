"""Goldens that nobody has looked at for a while."""

import time
from collections.abc import Sequence
from datetime import UTC, datetime
from functools import cache
from pathlib import Path
from typing import NamedTuple

from harness.records.errors import HarnessError, did_you_mean
from harness.records.review import Decision
from harness.review.applying import reviewer
from harness.store import History

_SECONDS_A_DAY = 86_400


class DueCase(NamedTuple):
    chain: str
    case: str
    file: str
    reviewed_at: datetime
    number: int
    run_id: str | None


def due_cases(history: History, days: int) -> list[DueCase]:
    """The longest overdue first. A decision on a case's goldens is a review, and so is an edit."""
    ages = history.queries.golden_ages()
    period = days * _SECONDS_A_DAY
    last_run_of = {age.chain: age.last_run for age in sorted(ages, key=lambda age: age.last_run)}
    modified = cache(_modified)
    due = []
    for age in ages:
        retired = age.last_run < last_run_of[age.chain] - period
        if retired or (changed := modified(age.file)) is None:
            continue
        reviewed = max(min(age.unchanged_since, changed), age.last_decision or 0)
        if reviewed <= time.time() - period:
            when = datetime.fromtimestamp(reviewed, UTC)
            due.append(DueCase(age.chain, age.case, age.file, when, age.number, age.run_id))
    return sorted(due, key=lambda case: (case.reviewed_at, case.chain, case.case))


def confirm(
    history: History,
    names: Sequence[str],
    chain: str | None = None,
    who: str | None = None,
    note: str = "",
) -> Decision:
    """Log that someone has read these cases' goldens and found them right."""
    ages = [age for age in history.queries.golden_ages() if chain in (None, age.chain)]
    known = {age.case for age in ages}
    for name in names:
        if name not in known:
            raise HarnessError(f'The history has no case "{name}". {did_you_mean(name, known)}')
    chosen = (age for age in ages if age.case in names)
    keys = tuple(key for age in chosen for key in history.queries.keys_of(age.chain, age.case))
    return history.decisions.add(
        Decision(kind="confirm", keys=keys, who=reviewer(who), when=datetime.now(UTC), note=note)
    )


def _modified(file: str) -> float | None:
    try:
        return Path(file).stat().st_mtime
    except OSError:
        return None
