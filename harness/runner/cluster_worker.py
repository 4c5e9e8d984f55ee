"""A Dask worker's side of a run: the same `Station` as on one machine, on a loop of its own."""

import asyncio
import shutil
import tempfile
import threading
from collections.abc import Coroutine
from contextlib import nullcontext
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime
from functools import cache
from pathlib import Path
from typing import Any

from harness.records.conversation import TargetOptions
from harness.records.errors import Fault, HarnessError
from harness.records.evidence import Evidence
from harness.records.results import Attempt, JudgedTurn
from harness.runner.gate import Gate
from harness.runner.job import Job
from harness.runner.outcome import attempt_of
from harness.runner.station import Route, Station

_IDLE_SECONDS = 300
_UNLIMITED = 1000


@dataclass(frozen=True)
class Luggage:
    """What a worker needs beside the jobs, as it shares no disk with us."""

    run_id: str
    home_files: dict[str, bytes] = field(repr=False)
    """Saved logins and the calibration, by their paths in the history."""
    ca_files: dict[Path, bytes] = field(repr=False)


@dataclass(frozen=True)
class Task:
    """Keeps Dask from searching the arguments for tasks, and from logging them."""

    call: tuple[Any, ...] = field(repr=False)


class _Visit:
    """One run's stay on this worker."""

    def __init__(self, luggage: Luggage) -> None:
        self.luggage = luggage
        self.home = Path(tempfile.mkdtemp(prefix="harness-"))
        for name, data in luggage.home_files.items():
            (self.home / name).parent.mkdir(parents=True, exist_ok=True)
            (self.home / name).write_bytes(data)
        self.station = Station(TargetOptions(self.home))
        self.busy = 0
        self.expiry: asyncio.TimerHandle | None = None
        self._routes: dict[tuple[str, str], asyncio.Task[Route]] = {}

    async def started(self, route: Route) -> Route:
        """Starts on first use, so that a worker may join at any time."""
        if route.name not in self._routes:
            self._routes[route.name] = asyncio.create_task(self._start(self._local(route)))
        try:
            return await self._routes[route.name]
        except Fault:
            self._routes.pop(route.name, None)
            raise

    async def _start(self, route: Route) -> Route:
        try:
            await self.station.start(route)
        except Fault:
            await self.station.stop(route)
            raise
        return route

    def _local(self, route: Route) -> Route:
        chain, spec = route.chain, route.chain.targets[route.target]
        if spec.ca_file:
            copy = self.home / f"{len(self._routes)}.pem"
            copy.write_bytes(self.luggage.ca_files[spec.ca_file])
            spec = spec.model_copy(update={"ca_file": copy})
        file = chain.file if chain.file.parent.is_dir() else Path.cwd() / chain.file.name
        return replace(route, chain=replace(chain, file=file, targets={route.target: spec}))


_visits: dict[str, _Visit] = {}
_loop_lock = threading.Lock()


def perform(task: Task) -> tuple[Any, dict[str, str]]:
    return _on_our_loop(_perform(*task.call)).result()  # type: ignore[no-any-return]


def leave(run_id: str, route: Route | None) -> None:
    _on_our_loop(_leave(run_id, route))


async def start(visit: _Visit, route: Route) -> None:
    await visit.started(route)


async def probe(visit: _Visit, route: Route) -> str | None:
    try:
        return await visit.station.probe(await visit.started(route))
    except Fault as fault:
        return fault.detail


async def attempt(visit: _Visit, route: Route, job: Job, token: str) -> Attempt:
    try:
        local = await visit.started(route)
    except Fault as fault:
        return route.chain.secrets.mask(attempt_of(datetime.now(UTC), [], fault))
    if not job.case.retry and await asyncio.to_thread(_begun_before, token):
        asked = JudgedTurn(evidence=Evidence(prompt=job.case.turns[0].question))
        lost = Fault("network", "its worker died, and the case may not be asked twice")
        return attempt_of(datetime.now(UTC), [asked], lost)
    return await visit.station.attempt(local, job, nullcontext, Gate(_UNLIMITED))


def _begun_before(token: str) -> bool:
    """Dask gives a dead worker's task to another."""
    from distributed import Event

    begun = Event(f"harness-{token}")
    if begun.is_set():
        return True
    begun.set()
    return False


async def _perform(work: Any, luggage: Luggage, *arguments: Any) -> tuple[Any, dict[str, str]]:
    visit = _visits[luggage.run_id] = _visits.get(luggage.run_id) or _Visit(luggage)
    visit.busy += 1
    if visit.expiry:
        visit.expiry.cancel()
    try:
        return await work(visit, *arguments), visit.station.models
    except (Fault, HarnessError) as error:
        return error, {}
    finally:
        visit.busy -= 1
        if not visit.busy:
            loop = asyncio.get_running_loop()
            visit.expiry = loop.call_later(_IDLE_SECONDS, leave, luggage.run_id, None)


async def _leave(run_id: str, route: Route | None) -> None:
    if route and run_id in _visits:
        await _visits[run_id].station.stop(route)
    elif visit := _visits.pop(run_id, None):
        await visit.station.close()
        shutil.rmtree(visit.home)


def _on_our_loop(work: Coroutine[Any, Any, Any]) -> Any:
    with _loop_lock:
        return asyncio.run_coroutine_threadsafe(work, _loop())


@cache
def _loop() -> asyncio.AbstractEventLoop:
    loop = asyncio.new_event_loop()
    threading.Thread(target=loop.run_forever, daemon=True).start()
    return loop
