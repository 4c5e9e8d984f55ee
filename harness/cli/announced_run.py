"""`harness run`: a run with its progress, its summary and its alerts."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

import typer

from harness.api import RunResult, prepare_run, run_chains
from harness.cli.progress import Display, one_line
from harness.cli.quick_start import quick_start
from harness.cli.summary import print_summary
from harness.records.errors import HarnessError
from harness.records.settings.daily import AlertSettings
from harness.store import History
from harness.suite import load_settings


def run_and_announce(paths: Sequence[Path], given: Mapping[str, Any]) -> int:
    try:
        with quick_start():
            chains, options = prepare_run(paths, given)
        with Display() as display:
            result = run_chains(chains, options, display, whole_chains=True)
    except HarnessError as error:
        with suppress(HarnessError):
            _announce_failure(paths, str(error))
        raise
    _announce(result, display.cached_cases, [chain.settings.alerts for chain in chains])
    return result.exit_code


def _announce(result: RunResult, cached_cases: int, every: list[AlertSettings]) -> None:
    with History.open() as history:
        print_summary(history, result.run, result.folder, cached_cases)
        for alerts in _distinct(every):
            from harness.daily.alerts import announce_run

            _show(announce_run(history, result.run.id, alerts))


def _announce_failure(paths: Sequence[Path], message: str) -> None:
    folders = {path if path.is_dir() else path.parent for path in paths}
    for alerts in _distinct([load_settings(folder).alerts for folder in folders]):
        from harness.daily.alerts import announce_failure_to_start

        with History.open() as history:
            _show(announce_failure_to_start(history, paths, message, alerts))


def _distinct(every: list[AlertSettings]) -> list[AlertSettings]:
    return [alerts for alerts in dict.fromkeys(every) if alerts != AlertSettings()]


def _show(problems: list[str]) -> None:
    for problem in problems:
        typer.echo(f"alert: {one_line(problem)}", err=True)
