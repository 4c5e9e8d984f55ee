"""Sharing this machine's cores between the browser and the workers."""

import os
import sys
from contextlib import suppress
from pathlib import Path

_NICENESS = 7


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
