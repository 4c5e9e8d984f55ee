"""Beginning a new run, or taking up one that was cut short."""

import secrets
from datetime import UTC, datetime, timedelta
from typing import Any

from harness.records.errors import HarnessError
from harness.records.results import Run
from harness.runner.plan import Plan
from harness.store import History

_JUST_ENDED = timedelta(minutes=10)
_RUNS_TO_SEARCH = 200


def new_run(**fields: Any) -> Run:
    now = datetime.now(UTC)
    return Run(id=f"{now:%Y%m%d-%H%M%S}-{secrets.token_hex(2)}", started_at=now, **fields)


def run_for(plan: Plan, history: History) -> Run:
    options = plan.options
    if options.resume and (earlier := _unfinished(plan, history)):
        if options.label not in (None, earlier.label):
            raise HarnessError(
                f"cannot resume run {earlier.id} under another label, which would mix the answers "
                "of two versions. Leave out --label, or leave out --resume to start a new run."
            )
        again = {"state": "running", "ended_at": None, "note": "", "fail_on": options.fail_on}
        return earlier.model_copy(update=again)
    return new_run(
        label=options.label,
        case_count=plan.case_count,
        fingerprint=plan.fingerprint,
        shard=options.shard,
        fail_on=options.fail_on,
    )


def _unfinished(plan: Plan, history: History) -> Run | None:
    """None if there is nothing to take up, as when a run was killed before it began."""
    shard = plan.options.shard
    runs = [r for r in history.runs(_RUNS_TO_SEARCH) if r.shard == shard and not r.rescored_from]
    same = next((run for run in runs if run.fingerprint == plan.fingerprint), None)
    if same and (same.state != "complete" or _just_ended(same)):
        return same
    if runs and runs[0].state != "complete":
        raise HarnessError(
            f"cannot resume run {runs[0].id}: its cases, target, scoring or retry policy have "
            "changed. Undo the change, or leave out --resume to start a new run."
        )
    return None


def _just_ended(run: Run) -> bool:
    """It may have been killed while writing its report. An older run's green would be stale."""
    return datetime.now(UTC) - (run.ended_at or run.started_at) < _JUST_ENDED
