"""Sparing a command the work that libraries and the interpreter do for nothing."""

import atexit
import gc
import sys
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def quick_start() -> Iterator[None]:
    """What loads inside lasts to the end, so the collector need not search it, now or at exit."""
    # httpx imports its own command line, with click, rich and pygments, wherever it can.
    sys.modules.setdefault("httpx._main", None)  # type: ignore[arg-type]
    atexit.register(gc.freeze)
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()
