"""Loading only as many pages at once as there are cores."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from harness.records.machine import cores

_LONGEST_TURN = 1.5
"""Seconds. A page that takes longer is waiting for its server, and need not hold up the next."""


class LoadingQueue:
    """Pages that share the cores all come late. In turn, the first can be asked sooner."""

    def __init__(self) -> None:
        self._free = asyncio.Semaphore(cores())

    @asynccontextmanager
    async def turn(self) -> AsyncIterator[None]:
        await self._free.acquire()
        timer = asyncio.create_task(asyncio.sleep(_LONGEST_TURN))
        timer.add_done_callback(lambda _: self._free.release())
        try:
            yield
        finally:
            timer.cancel()
