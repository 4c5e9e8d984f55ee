"""Sharing this machine's cores between the browser and the workers."""

import math
import os
import sys
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path
from time import monotonic

_NICENESS = 4
"""Any lower a priority would starve the workers on a machine that has other work."""


@cache
def cores() -> int:
    """How many this process may use, within its affinity and its container's quota."""
    visible = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(visible or 1, quota_in_cores(Path("/sys/fs/cgroup")) or sys.maxsize)


def quota_in_cores(cgroup: Path) -> int | None:
    """From cgroup v2's file or v1's pair. With no limit, they hold `max` and -1."""
    for names in (["cpu.max"], ["cpu/cpu.cfs_quota_us", "cpu/cpu.cfs_period_us"]):
        with suppress(OSError, ValueError):
            quota, period = map(int, " ".join((cgroup / n).read_text() for n in names).split())
            return math.ceil(quota / period) if quota > 0 else None
    return None


def yield_to_the_browser(pid: int) -> None:
    """The browser goes first, as it times the answers. `pid` must lead a session of its own."""
    if sys.platform == "win32":
        return
    with suppress(OSError):
        os.setpriority(os.PRIO_PROCESS, pid, max(_NICENESS, os.nice(0)))
        # Where Linux shares the CPU by session, a process's own priority counts for nothing.
        Path(f"/proc/{pid}/autogroup").write_text(str(_NICENESS))


def spare_cores(seconds: float) -> Callable[[], float]:
    """A meter of how many were idle in the last so many seconds. Work that yields counts half."""
    import psutil

    samples = deque([(monotonic(), psutil.cpu_times()._asdict())])

    def read() -> float:
        now, times = monotonic(), psutil.cpu_times()._asdict()
        while len(samples) > 1 and samples[1][0] < now - seconds:
            samples.popleft()
        spent = {kind: time - samples[0][1][kind] for kind, time in times.items()}
        samples.append((now, times))
        spare = spent["idle"] + spent.get("iowait", 0) + spent.get("nice", 0) / 2
        return float(cores() * spare / (sum(spent.values()) or 1))

    return read
