"""When a conversation may begin. Loading a page costs more CPU than several questions do."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from time import monotonic

from harness.system.cpu import cores, spare_cores

_SAMPLE_SECONDS = 0.15
_ENOUGH_SPARE = 0.5
_LONGEST_LOAD = 4
"""Seconds. A page that takes longer no longer delays the next."""


class LoadingQueue:
    """Pages that share the cores all load late, so they load one after another.

    Those beyond the `needed` number only get the next question ready, and wait for idle cores.
    """

    def __init__(self, needed: float) -> None:
        self._needed = needed
        self._open = 0
        self._loading_since: dict[object, float] = {}
        self._head = asyncio.Lock()
        self._changed = asyncio.Event()

    @asynccontextmanager
    async def place(self, has_spare_tab: Callable[[], bool]) -> AsyncIterator[Callable[[], None]]:
        """Entered for a whole conversation, which calls the result once its page has loaded."""

        def loaded() -> None:
            self._loading_since.pop(loaded, None)
            self._changed.set()

        async with self._head:
            while not (has_spare_tab() or self._is_due() or await self._machine_has_room()):
                pass
            self._open += 1
            if not has_spare_tab():
                self._loading_since[loaded] = monotonic()
        try:
            yield loaded
        finally:
            self._open -= 1
            loaded()

    def _is_due(self) -> bool:
        loading = sum(monotonic() - since < _LONGEST_LOAD for since in self._loading_since.values())
        return self._open < self._needed and loading < cores() / 2

    async def _machine_has_room(self) -> bool:
        """False at once if anything changes meanwhile."""
        self._changed.clear()
        spare_since_now = spare_cores()
        with suppress(TimeoutError):
            async with asyncio.timeout(_SAMPLE_SECONDS):
                await self._changed.wait()
            return False
        return spare_since_now() >= _ENOUGH_SPARE
