"""Worker processes: starting one, asking it, replacing it, and ending it with its parent."""

import asyncio
import os
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Callable, Mapping, Sequence
from contextlib import nullcontext, suppress
from pathlib import Path
from typing import Protocol, TypeVar

from harness.system.cpu import yield_to_the_browser

T = TypeVar("T")

_PARENT_VARIABLE = "HARNESS_PARENT_PID"
_PARENT_CHECK_SECONDS = 0.5


class WorkerDied(Exception):
    """Its text is the last line that the worker printed, where that is known."""


class Worker(Protocol):
    def send(self, data: bytes) -> None: ...

    def receive(self, count: int) -> bytes:
        """Fewer bytes mean that the worker has ended."""

    def stop(self) -> str:
        """End the worker, and return the last line that it wrote to its standard error."""


class WorkerProcess:
    """Python in a child process, with pipes to its standard input and output."""

    def __init__(
        self,
        arguments: Sequence[str | Path],
        *,
        folder: Path | None = None,
        environment: Mapping[str, str] = os.environ,
        shows_errors: bool = False,
        low_priority: bool = False,
    ) -> None:
        self._errors = tempfile.TemporaryFile()  # noqa: SIM115  It lives as long as the process.
        self._process = subprocess.Popen(
            [sys.executable, *arguments],
            cwd=folder,
            env={**environment, _PARENT_VARIABLE: str(os.getpid())},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=None if shows_errors else self._errors,
            start_new_session=True,  # Ctrl-C is for the parent, which then stops the worker.
        )
        self.pid = self._process.pid
        if low_priority:
            yield_to_the_browser(self.pid)

    def send(self, data: bytes) -> None:
        assert self._process.stdin
        self._process.stdin.write(data)
        self._process.stdin.flush()

    def receive(self, count: int) -> bytes:
        assert self._process.stdout
        return self._process.stdout.read(count)

    def receive_line(self) -> str:
        """Empty if the worker has ended."""
        assert self._process.stdout
        return self._process.stdout.readline().decode(errors="replace").strip()

    def stop(self) -> str:
        if self._errors.closed:
            return ""
        self._process.kill()
        with suppress(OSError), self._process:
            self._process.wait()
        with self._errors:
            self._errors.seek(0)
            return last_line(self._errors.read())


class Supervisor:
    """One long-lived worker that many callers share. It is replaced when it dies or hangs."""

    def __init__(self, launch: Callable[[], Worker], tries: int) -> None:
        self.worker: Worker | None = None
        self._launch = launch
        self._tries = tries
        self._closed = False
        self._changing_worker = threading.Lock()
        self._queue = asyncio.Lock()
        self._slow_queue = asyncio.Lock()

    def start(self) -> Worker:
        """The running worker. This blocks while one is launched."""
        with self._changing_worker:
            if self._closed:
                raise WorkerDied("it was stopped")
            self.worker = self.worker or self._launch()
            return self.worker

    async def ask(
        self, exchange: Callable[[Worker], T], seconds: float, *, slow: bool = False
    ) -> T:
        """Run `exchange`, which sends one request and raises `EOFError` if no reply comes.

        Slow requests join the queue one at a time, so a quick one waits for at most one of them.
        Raises `TimeoutError` or `WorkerDied`.
        """
        async with self._slow_queue if slow else nullcontext(), self._queue:
            for _ in range(self._tries):
                try:
                    asking = asyncio.to_thread(lambda: exchange(self.start()))
                    return await asyncio.wait_for(asking, seconds)
                except (TimeoutError, asyncio.CancelledError):
                    # The reply may still come, and must not reach the next caller.
                    await asyncio.to_thread(self._stop)
                    raise
                except (EOFError, OSError, ValueError) as error:  # ValueError: a closed pipe.
                    printed = await asyncio.to_thread(self._stop) or repr(error)
        raise WorkerDied(printed)

    async def close(self) -> None:
        self._closed = True
        await asyncio.to_thread(self._stop)

    def _stop(self) -> str:
        with self._changing_worker:
            worker, self.worker = self.worker, None
            return worker.stop() if worker else ""


def exit_with_parent(clean_up: Callable[[], object] = lambda: None) -> None:
    """Call this in a `WorkerProcess`, so that it ends even if its parent is killed.

    It watches the parent and not its input: on Windows, a thread that is blocked on a piped
    standard input deadlocks a later import of numpy (numpy issue 24290).
    """
    import psutil

    def watch() -> None:
        with suppress(psutil.NoSuchProcess):
            parent = psutil.Process(int(os.environ[_PARENT_VARIABLE]))
            while parent.is_running() and parent.status() != psutil.STATUS_ZOMBIE:
                time.sleep(_PARENT_CHECK_SECONDS)
        clean_up()
        os._exit(0)

    threading.Thread(target=watch, daemon=True).start()


def last_line(output: bytes) -> str:
    return output.decode(errors="replace").strip().rpartition("\n")[2]
