"""Sharing this machine's cores between the browser and the workers."""

import os
import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

_NICENESS = 10


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def yield_to_the_browser(pid: int) -> None:
    """The browser goes first, as it times the answers. `pid` must lead a session of its own."""
    if sys.platform == "win32":
        return
    with suppress(OSError):
        os.setpriority(os.PRIO_PROCESS, pid, max(_NICENESS, os.nice(0)))
        # Where Linux shares the CPU by session, a process's own priority counts for nothing.
        Path(f"/proc/{pid}/autogroup").write_text(str(_NICENESS))


def spare_cores() -> Callable[[], float]:
    """A meter of how many have been idle since now, or have done only work that yields."""
    import psutil

    before = psutil.cpu_times()._asdict()

    def read() -> float:
        spent = {kind: time - before[kind] for kind, time in psutil.cpu_times()._asdict().items()}
        spare = sum(spent.get(kind, 0) for kind in ("idle", "iowait", "nice"))
        return float(cores() * spare / (sum(spent.values()) or 1))

    return read
