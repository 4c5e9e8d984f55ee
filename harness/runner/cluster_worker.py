"""A Dask worker's side of a run: a `LocalExecutor`, on an event loop of its own."""

import asyncio
import shutil
import tempfile
import threading
from collections.abc import Coroutine
from contextlib import nullcontext
from dataclasses import dataclass, field, replace
from functools import cache
from pathlib import Path
from typing import Any

from harness.records.conversation import TargetOptions
from harness.records.errors import Fault, HarnessError
from harness.records.evidence import Evidence
from harness.records.results import JudgedTurn, StoredFault
from harness.runner.executor import ChainTarget, Job, LocalExecutor
from harness.runner.limits import no_limit
from harness.runner.transcript import Transcript, stored_fault

_IDLE_SECONDS = 300


@dataclass(frozen=True)
class WorkerFiles:
    """What a worker needs beside the jobs, as it shares no disk with us."""

    run_id: str
    home_files: dict[str, bytes] = field(repr=False)
    """Saved logins and the calibration, by their paths in the history."""
    ca_files: dict[Path, bytes] = field(repr=False)


@dataclass(frozen=True)
class Task:
    """Keeps Dask from searching the arguments for tasks, and from logging them."""

    call: tuple[Any, ...] = field(repr=False)


class _WorkerRun:
    """What this worker keeps for one run."""

    def __init__(self, files: WorkerFiles) -> None:
        self.files = files
        self.home = Path(tempfile.mkdtemp(prefix="harness-"))
        for name, data in files.home_files.items():
            (self.home / name).parent.mkdir(parents=True, exist_ok=True)
            (self.home / name).write_bytes(data)
        self.executor = LocalExecutor(TargetOptions(self.home))
        self.busy = 0
        self.expiry: asyncio.TimerHandle | None = None
        self._targets: dict[tuple[str, str], asyncio.Task[ChainTarget]] = {}

    async def started(self, target: ChainTarget) -> ChainTarget:
        """Starts on first use, so that a worker may join at any time."""
        if target.key not in self._targets:
            self._targets[target.key] = asyncio.create_task(self._start(self._local(target)))
        try:
            return await self._targets[target.key]
        except Fault:
            self._targets.pop(target.key, None)
            raise

    async def _start(self, target: ChainTarget) -> ChainTarget:
        try:
            await self.executor.start(target)
        except Fault:
            await self.executor.stop(target)
            raise
        return target

    def _local(self, target: ChainTarget) -> ChainTarget:
        chain, spec = target.chain, target.chain.targets[target.name]
        if spec.ca_file:
            copy = self.home / f"{len(self._targets)}.pem"
            copy.write_bytes(self.files.ca_files[spec.ca_file])
            spec = spec.model_copy(update={"ca_file": copy})
        file = chain.file if chain.file.parent.is_dir() else Path.cwd() / chain.file.name
        return replace(target, chain=replace(chain, file=file, targets={target.name: spec}))


_runs: dict[str, _WorkerRun] = {}
_loop_lock = threading.Lock()


def call_in_worker(task: Task) -> tuple[Any, dict[str, str]]:
    return _on_our_loop(_call_in_worker(*task.call)).result()  # type: ignore[no-any-return]


def stop(run_id: str, target: ChainTarget | None) -> None:
    _on_our_loop(_stop(run_id, target))


async def start(run: _WorkerRun, target: ChainTarget) -> None:
    await run.started(target)


async def probe(run: _WorkerRun, target: ChainTarget) -> str | None:
    try:
        return await run.executor.probe(await run.started(target))
    except Fault as fault:
        return fault.detail


async def attempt(run: _WorkerRun, target: ChainTarget, job: Job, token: str) -> Transcript:
    secrets = target.chain.secrets
    try:
        local = await run.started(target)
    except Fault as fault:
        return Transcript(fault=stored_fault(fault, secrets))
    if not job.case.retry and await asyncio.to_thread(_begun_before, token):
        asked = JudgedTurn(evidence=Evidence(prompt=secrets.mask(job.case.turns[0].label)))
        detail = "its worker died, and the case may not be asked twice"
        return Transcript((asked,), StoredFault(cause="network", detail=detail))
    # The limits are kept by the run that sends the jobs.
    return await run.executor.attempt(local, job, lambda: nullcontext(no_limit))


def _begun_before(token: str) -> bool:
    """Dask gives a dead worker's task to another."""
    from distributed import Event

    begun = Event(f"harness-{token}")
    if begun.is_set():
        return True
    begun.set()
    return False


async def _call_in_worker(
    work: Any, files: WorkerFiles, *arguments: Any
) -> tuple[Any, dict[str, str]]:
    run = _runs[files.run_id] = _runs.get(files.run_id) or _WorkerRun(files)
    run.busy += 1
    if run.expiry:
        run.expiry.cancel()
    try:
        return await work(run, *arguments), run.executor.models
    except (Fault, HarnessError) as error:
        return error, {}
    finally:
        run.busy -= 1
        if not run.busy:
            loop = asyncio.get_running_loop()
            run.expiry = loop.call_later(_IDLE_SECONDS, stop, files.run_id, None)


async def _stop(run_id: str, target: ChainTarget | None) -> None:
    if target and run_id in _runs:
        await _runs[run_id].executor.stop(target)
    elif run := _runs.pop(run_id, None):
        await run.executor.close()
        shutil.rmtree(run.home)


def _on_our_loop(work: Coroutine[Any, Any, Any]) -> Any:
    with _loop_lock:
        return asyncio.run_coroutine_threadsafe(work, _loop())


@cache
def _loop() -> asyncio.AbstractEventLoop:
    loop = asyncio.new_event_loop()
    threading.Thread(target=loop.run_forever, daemon=True).start()
    return loop
