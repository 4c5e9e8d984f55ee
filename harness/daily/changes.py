"""What has changed since a destination was last told. Each function updates `KnownProblems`.

Alerts go by what was told and not by the previous run, so a failure that was first seen in a
run that got killed, or under quarantine, is still announced.
"""

from collections.abc import Iterable, Sequence
from datetime import datetime
from pathlib import Path

from pydantic import BaseModel, ConfigDict

from harness.daily.messages import MOST_CASES, Alert, CaseNews, Event
from harness.records.case import CaseKey
from harness.report.overview import Overview, counted
from harness.report.wording import one_line
from harness.store import StatusRow
from harness.system.text_files import shown

_UNKNOWN_CHAIN = ""


class KnownProblems(BaseModel):
    """What a destination believes to be wrong."""

    model_config = ConfigDict(defer_build=True)

    cases: dict[str, bool] = {}
    """Failing cases by their keys, and whether each could not even be tested."""
    cut_short: set[str] = set()
    """Chains whose last run was partial."""
    not_starting: set[Path] = set()


def after_run(known: KnownProblems, overview: Overview, files: Iterable[Path]) -> Alert | None:
    """`files` are those that the run's cases came from."""
    new, recovered = _case_changes(known, overview)
    chains = {row.key.chain for row in overview.rows}
    newly_short = back = False
    if overview.shortfall:
        newly_short = not (chains or {_UNKNOWN_CHAIN}) <= known.cut_short
        known.cut_short |= chains or {_UNKNOWN_CHAIN}
    else:
        back = _clear_run_problems(known, chains | {_UNKNOWN_CHAIN}, files)
    news: list[tuple[object, Event, str]] = [
        (
            newly_short,
            "partial_run",
            "the run did not finish" if overview.partial else "no case ran",
        ),
        (new, "new_failure", counted(len(new), "new failure")),
        (recovered, "recovery", f"{counted(len(recovered), 'case')} recovered"),
        (back, "recovery", "runs work again"),
    ]
    titles = {title: event for happened, event, title in news if happened}
    if not titles:
        return None
    run = overview.run
    where = f" in {one_line(', '.join(sorted(chains)), 80)}" if chains else ""
    return Alert(
        events=tuple(dict.fromkeys(titles.values())),
        title=f"chat-harness: {', '.join(titles)}{where}",
        time=run.started_at.astimezone(),
        detail=overview.shortfall,
        run_id=run.id,
        label=run.label,
        counts={str(status): count for status, count in overview.counts.items()},
        new_failures=tuple(_news(row, overview) for row in new[:MOST_CASES]),
        recovered=tuple(_news(row, overview) for row in recovered[:MOST_CASES]),
    )


def after_failure_to_start(
    known: KnownProblems, paths: Sequence[Path], message: str
) -> Alert | None:
    resolved = {path.resolve() for path in paths}
    if resolved <= known.not_starting:
        return None
    known.not_starting |= resolved
    return Alert(
        events=("could_not_start",),
        title=f"chat-harness: could not run {', '.join(map(shown, paths))}",
        time=datetime.now().astimezone(),
        detail=one_line(message, 2000),
    )


def _case_changes(
    known: KnownProblems, overview: Overview
) -> tuple[list[StatusRow], list[StatusRow]]:
    new, recovered = [], []
    for row in overview.rows:
        if row.status == "skipped":
            continue
        subject = _subject(row.key)
        told = known.cases.pop(subject, None)
        if not overview.is_failure(row.status):
            if told is not None:
                recovered.append(row)
        elif not row.quarantined:
            known.cases[subject] = row.status == "error"
            before = overview.previous.get(row.key)
            fails_more = before and not row.failed_checks <= before.failed_checks
            if told != known.cases[subject] or fails_more:
                new.append(row)
    return new, recovered


def _clear_run_problems(known: KnownProblems, chains: set[str], files: Iterable[Path]) -> bool:
    started = set()
    if known.not_starting:
        resolved = {file.resolve() for file in set(files)}
        started = known.not_starting & {at for file in resolved for at in (file, *file.parents)}
    cleared = bool(started or known.cut_short & chains)
    known.not_starting -= started
    known.cut_short -= chains
    return cleared


def _subject(key: CaseKey) -> str:
    return key.model_dump_json()


def _news(row: StatusRow, overview: Overview) -> CaseNews:
    return CaseNews(
        id=row.key.case,
        chain=row.key.chain,
        target=row.key.target,
        variant=row.key.variant,
        name=overview.name_of(row.key),
        status=row.status,
        cause=row.cause,
        reason=one_line(row.reason, 500),
    )
