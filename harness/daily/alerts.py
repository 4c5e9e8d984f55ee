"""Telling people when something changes. An alert is stored before it is sent."""

import hashlib
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

from filelock import FileLock
from pydantic import BaseModel, ConfigDict, ValidationError

from harness.daily.changes import KnownProblems, after_failure_to_start, after_run
from harness.daily.messages import Alert
from harness.records.errors import HarnessError
from harness.records.settings.daily import AlertSettings, Destination
from harness.report.overview import Overview, counted
from harness.store import History
from harness.system.atomic import write_atomically

_MOST_WAITING = 30

_Change = Callable[[KnownProblems], Alert | None]


class _AlertState(BaseModel):
    """One for each destination, so that one that is down neither holds up nor repeats another."""

    model_config = ConfigDict(defer_build=True)

    troubles: KnownProblems
    waiting: list[Alert] = []


def announce_run(history: History, run_id: str, settings: AlertSettings) -> list[str]:
    """Returns the problems to show."""
    overview = Overview.of(history, run_id)

    def files() -> Iterator[Path]:
        for result in history.results(run_id):
            yield from (result.case.origin.chain_file, result.case.origin.file)

    problems = _announce(history, settings, lambda told: after_run(told, overview, files()))
    if settings.heartbeat and not overview.shortfall:
        from harness.daily.delivery import ping, public_name

        if why := ping(settings.heartbeat):
            problems.append(f"the heartbeat to {public_name(settings.heartbeat)} failed ({why}).")
    return problems


def announce_failure_to_start(
    history: History, paths: Sequence[Path], message: str, settings: AlertSettings
) -> list[str]:
    """Returns the problems to show. The heartbeat stays silent, so that its monitor notices."""
    return _announce(history, settings, lambda told: after_failure_to_start(told, paths, message))


def last_announced(history: History, settings: AlertSettings) -> list[int]:
    """Changes whenever a run, or a failure to start, is announced with these settings."""
    files = (_state_file(history, destination) for destination in settings.urls)
    return [file.stat().st_mtime_ns for file in files if file.exists()]


def _announce(history: History, settings: AlertSettings, change: _Change) -> list[str]:
    problems = []
    for number, destination in enumerate(settings.urls, 1):
        file = _state_file(history, destination)
        try:
            with FileLock(file.with_suffix(".lock")):
                state = _read(file)
                if alert := change(state.troubles):
                    state.waiting.append(alert.model_copy(update={"link": settings.link}))
                    del state.waiting[:-_MOST_WAITING]
                problem = _send_waiting(state, file, destination)
        except (HarnessError, OSError) as error:
            problem = f"could not be kept track of: {error}"
        if problem:
            problems.append(f"destination {number} {problem}")
    return problems


def _send_waiting(state: _AlertState, file: Path, destination: Destination) -> str | None:
    """A full disk is just when an alert matters, so it is sent even if it cannot be stored."""
    problem = _save(state, file)
    if not state.waiting:
        return problem
    from harness.daily.delivery import deliver, public_name

    name = public_name(destination.url)
    failed: list[Alert] = []
    why = refused = None
    for alert in list(state.waiting):
        if failure := deliver(alert, destination, retry=not failed):
            failed.append(alert)
            why = why or failure
            continue
        # The destination is up, so an earlier alert that fails once more would always fail.
        for earlier in failed:
            refused = deliver(earlier, destination, retry=False) or refused
        del state.waiting[: len(failed) + 1]
        failed, why = [], None
        problem = _save(state, file)
    if why:
        kept = problem or f"{counted(len(state.waiting), 'alert')} kept for the next run."
        return f"({name}) was not reached: {why}. {kept}"
    return (
        f"({name}) refused an earlier alert, which was dropped: {refused}." if refused else problem
    )


def _save(state: _AlertState, file: Path) -> str | None:
    try:
        write_atomically(file, state.model_dump_json().encode())
    except HarnessError as error:
        return f"may get an alert twice: {error}"
    return None


def _read(file: Path) -> _AlertState:
    """A state that is lost costs only a repeat of the present failures."""
    try:
        return _AlertState.model_validate_json(file.read_bytes())
    except (FileNotFoundError, ValidationError):
        return _AlertState(troubles=KnownProblems())


def _state_file(history: History, destination: Destination) -> Path:
    digest = hashlib.sha256(destination.url.strip().encode()).hexdigest()
    return history.home / "alerts" / f"{digest[:16]}.json"
