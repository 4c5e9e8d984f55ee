"""The wall time and peak memory of a command with all its processes."""

import os
import subprocess
import time
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryFile
from threading import Event, Thread

import psutil

_FIRST_SAMPLE_SECONDS = 3
_SAMPLE_SECONDS = 8
"""Reading the memory of every process takes CPU from what is being timed."""


@dataclass(frozen=True)
class Timing:
    seconds: float
    cpu_seconds: float
    """Of the whole machine, and so with the chat's server."""
    memory: list[float]
    """Proportional set size in GB, every few seconds."""


def timed(
    command: Sequence[object], folder: Path, env: Mapping[str, str], exits: Sequence[int] = (0,)
) -> Timing:
    memory: list[float] = []
    ended = Event()
    with TemporaryFile() as log:
        began, cpu_before = time.monotonic(), _cpu_seconds()
        process = subprocess.Popen(
            list(map(str, command)),
            cwd=folder,
            env={**os.environ, **env},
            stdout=log,
            stderr=subprocess.STDOUT,
        )

        def sample() -> None:
            while not ended.wait(_SAMPLE_SECONDS if memory else _FIRST_SAMPLE_SECONDS):
                with suppress(psutil.Error):
                    top = psutil.Process(process.pid)
                    tree = [top, *top.children(recursive=True)]
                    memory.append(sum(each.memory_full_info().pss for each in tree) / 2**30)

        Thread(target=sample).start()
        code = process.wait()
        seconds = time.monotonic() - began
        cpu_seconds = _cpu_seconds() - cpu_before
        ended.set()
        if code not in exits:
            log.seek(0)
            raise RuntimeError(f"{command} exited with {code}:\n{log.read().decode()[-3000:]}")
    return Timing(seconds, cpu_seconds, memory)


def _cpu_seconds() -> float:
    spent = psutil.cpu_times()
    return spent.user + spent.system + getattr(spent, "nice", 0)
