"""A worker in a child process."""

import subprocess
import sys
import tempfile
from contextlib import suppress
from pathlib import Path

from harness.system.cpu import yield_to_the_browser


class EmbeddedWorker:
    def __init__(self, models: Path) -> None:
        self._log = tempfile.TemporaryFile()  # noqa: SIM115  It lives as long as the process.
        self._process = subprocess.Popen(
            [sys.executable, "-m", "worker", str(models)],
            cwd=Path(__file__).parent,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=self._log,
            start_new_session=True,  # Ctrl-C is for the harness, which then stops the worker.
        )
        yield_to_the_browser(self._process.pid)

    def send(self, data: bytes) -> None:
        assert self._process.stdin
        self._process.stdin.write(data)
        self._process.stdin.flush()

    def receive(self, count: int) -> bytes:
        assert self._process.stdout
        return self._process.stdout.read(count)

    def stop(self) -> bytes:
        self._process.kill()
        with suppress(OSError), self._process:
            self._process.wait()
        with self._log:
            self._log.seek(0)
            return self._log.read()
