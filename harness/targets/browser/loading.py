"""When a conversation may begin. Loading a page costs more CPU than several questions do."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from time import monotonic

from harness.system.cpu import cores, spare_cores

_POLL_SECONDS = 0.15
_AVERAGED_SECONDS = 2
"""Pages that answer in step leave short gaps, which one more page would not fill."""
_ENOUGH_SPARE = 0.5
_PAGES_PER_BUSY_CORE = 2
_LONGEST_LOAD = 4
"""Seconds. A page that takes longer no longer delays the next."""


class LoadingQueue:
    """Pages that share the cores all load late, so they load one after another.

    Once the cores are busy, one more page only slows the rest, so a conversation waits for a used
    page. If none comes, other work has the cores, and pages load up to the `needed` number.
    """

    def __init__(self, needed: float) -> None:
        self._needed = needed
        self._open = 0
        self._loading_since: dict[object, float] = {}
        self._spare_cores = spare_cores(_AVERAGED_SECONDS)
        self._head = asyncio.Lock()
        self._changed = asyncio.Event()

    @asynccontextmanager
    async def place(self, has_spare_tab: Callable[[], bool]) -> AsyncIterator[Callable[[], None]]:
        """Entered for a whole conversation, which calls the result once its page has loaded."""

        def loaded() -> None:
            self._loading_since.pop(loaded, None)
            self._changed.set()

        async with self._head:
            began = monotonic()
            while not (has_spare_tab() or self._may_load(waited=monotonic() - began)):
                self._changed.clear()
                with suppress(TimeoutError):
                    await asyncio.wait_for(self._changed.wait(), _POLL_SECONDS)
            self._open += 1
            if not has_spare_tab():
                self._loading_since[loaded] = monotonic()
        try:
            yield loaded
        finally:
            self._open -= 1
            loaded()

    def _may_load(self, waited: float) -> bool:
        loading = sum(monotonic() - since < _LONGEST_LOAD for since in self._loading_since.values())
        spare = self._spare_cores()
        is_due = self._open < _PAGES_PER_BUSY_CORE * cores() or waited > _LONGEST_LOAD
        if self._open < self._needed and is_due and loading < cores() / 2:
            return True
        return waited > _POLL_SECONDS and spare >= _ENOUGH_SPARE + loading
