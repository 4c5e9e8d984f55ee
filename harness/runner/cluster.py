"""Making attempts on the workers of a Dask cluster. The limits and the history stay here."""

import asyncio
import uuid
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from harness.records.chain import Chain
from harness.records.errors import HarnessError
from harness.runner import cluster_worker
from harness.runner.executor import ChainTarget, ConversationSlot, Job
from harness.runner.transcript import Transcript

_CONNECT_SECONDS = 10
_WATCH_SECONDS = 10
_WORKERLESS_WATCHES = 6
_SENT_TO_WORKERS = ("calibration*", "logins/*")


def worker_files(run_id: str, chains: Sequence[Chain], home: Path) -> cluster_worker.WorkerFiles:
    files = [path for pattern in _SENT_TO_WORKERS for path in home.glob(pattern) if path.is_file()]
    specs = (spec for chain in chains for spec in chain.targets.values())
    return cluster_worker.WorkerFiles(
        run_id,
        {path.relative_to(home).as_posix(): path.read_bytes() for path in files},
        {spec.ca_file: spec.ca_file.read_bytes() for spec in specs if spec.ca_file},
    )


class Cluster:
    def __init__(self, address: str, files: cluster_worker.WorkerFiles) -> None:
        try:
            import distributed
        except ImportError as error:
            raise HarnessError(
                "--cluster needs Dask. In the checkout, run: pip install '.[cluster]'"
            ) from error
        self.models: dict[str, str] = {}
        self._client_class = distributed.Client
        self._address = address
        self._files = files
        self._client: Any = None

    async def start(self, target: ChainTarget) -> None:
        if self._client is None:
            try:
                self._client = await self._client_class(
                    self._address, asynchronous=True, timeout=_CONNECT_SECONDS, set_as_default=False
                )
            except (OSError, ValueError, TypeError, RuntimeError) as error:
                raise HarnessError(
                    f"no Dask scheduler answers at {self._address} ({error}). "
                    "Start one with: dask scheduler"
                ) from error
        await self._remotely(cluster_worker.start, target)

    async def probe(self, target: ChainTarget) -> str | None:
        down: str | None = await self._remotely(cluster_worker.probe, target)
        return down

    async def attempt(self, target: ChainTarget, job: Job, slot: ConversationSlot) -> Transcript:
        async with slot() as in_flight, in_flight(len(job.case.turns)):
            transcript: Transcript = await self._remotely(
                cluster_worker.attempt, target, job, uuid.uuid4().hex
            )
        return transcript

    async def stop(self, target: ChainTarget) -> None:
        await self._everywhere(cluster_worker.stop, target)

    async def close(self) -> None:
        if self._client:
            await self._everywhere(cluster_worker.stop, None)
            await self._client.close()

    async def _everywhere(self, work: Callable[..., None], target: ChainTarget | None) -> None:
        """A worker that this misses tidies up by itself after a while."""
        with suppress(Exception):
            call = self._client.run(work, self._files.run_id, target, on_error="ignore")
            await asyncio.wait_for(call, _CONNECT_SECONDS)

    async def _remotely(self, work: Callable[..., Any], *arguments: object) -> Any:
        task = (work, self._files, *arguments)
        try:
            future = self._client.submit(
                cluster_worker.call_in_worker, cluster_worker.Task(task), pure=False
            )
            reply, models = await self._while_workers_live(asyncio.ensure_future(future))
        except HarnessError:
            raise
        except (Exception, asyncio.CancelledError) as error:
            if (current := asyncio.current_task()) and current.cancelling():
                raise
            raise HarnessError(
                f"the cluster at {self._address} failed: {error!r}. Fix it, then use --resume."
            ) from error
        if isinstance(reply, Exception):
            raise reply
        self.models |= models
        return reply

    async def _while_workers_live(self, result: asyncio.Future[Any]) -> Any:
        workerless = 0
        try:
            while workerless < _WORKERLESS_WATCHES:
                if (await asyncio.wait([result], timeout=_WATCH_SECONDS))[0]:
                    return result.result()
                workerless = 0 if await self._client.nthreads() else workerless + 1
        finally:
            result.cancel()
        raise HarnessError(
            f"the cluster at {self._address} has no workers. Start one with: dask worker ADDRESS"
        )
