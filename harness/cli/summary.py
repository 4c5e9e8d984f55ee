"""The end of a run: what failed, why, and where the report is."""

from collections import Counter, defaultdict
from pathlib import Path

import typer

from harness.cli.progress import COLOURS, one_line, tally
from harness.records.results import NEEDS_REVIEW, Run
from harness.report.overview import Overview
from harness.store import History, StatusRow
from harness.system.text_files import shown

_MOST_LINES = 30


def print_summary(history: History, run: Run, folder: Path, cached_cases: int = 0) -> None:
    overview = Overview.of(history, run.id)
    rows = overview.rows
    items = history.item_ids(run.id)
    several_targets = len({row.key.target for row in rows}) > 1
    alike: dict[object, list[StatusRow]] = defaultdict(list)
    for row in rows:
        if row.status in NEEDS_REVIEW:
            alike[row.reason if row.status == "error" else row.key].append(row)
    typer.echo()
    for first, *others in list(alike.values())[:_MOST_LINES]:
        name = f"{len(others) + 1} cases" if others else str(first.key)
        name += f" on {first.key.target}" * several_targets
        notes = [first.cause, first.key in items and f"item {items[first.key]}"]
        notes += ["quarantined"] * first.quarantined
        notes += ["known"] * (run.fail_on_new and overview.standing(first) == "known")
        status = typer.style(f"{first.status:<8}", fg=COLOURS[first.status], bold=True)
        typer.echo(f"{status} {one_line(name)} ({', '.join(filter(None, notes))})")  # type: ignore[arg-type]
        typer.echo(f"         {one_line(first.reason)}")
    if len(alike) > _MOST_LINES:
        typer.echo(f"and {len(alike) - _MOST_LINES} more in the report")
    seconds = ((run.ended_at or run.started_at) - run.started_at).total_seconds()
    counts = tally(Counter(row.status for row in rows)) or "no results"
    typer.secho(f"{counts} in {seconds:.1f} s", bold=True)
    if cached_cases:
        cases = f"{cached_cases} case{'s' * (cached_cases != 1)}"
        typer.secho(f"{cases} used cached answers, so the chat was not asked.", fg="yellow")
    if run.state != "complete":
        why = "" if run.note in alike else f": {one_line(run.note)}"
        typer.secho(f"The run is partial{why}. Finish it with --resume.", fg="yellow")
    elif overview.shortfall:
        typer.secho(one_line(overview.shortfall), fg="yellow")
    elif run.note:
        typer.echo(f"Note: {one_line(run.note)}.")
    typer.echo(f"Report: {shown(folder.absolute() / 'report.html')}")
    if any((traces := history.trace_folder(run.id)).glob("*.zip")):
        typer.echo(f"Traces: {shown(traces)} (open one with: playwright show-trace FILE)")
    if items:
        typer.echo("Review: harness serve, or harness review list")
