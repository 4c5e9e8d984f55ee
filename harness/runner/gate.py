"""How many questions may be in flight, and how often one may start."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from time import monotonic

from harness.runner.retry import LONGEST_RETRY_AFTER

_ANSWERS_TO_RECOVER = 10


class Gate:
    """First come, first served. It narrows on overload and widens again as answers arrive."""

    def __init__(self, limit: int, per_minute: float | None = None) -> None:
        self.limit = self.width = limit
        self._interval = 60 / per_minute if per_minute else 0
        self._in_flight = 0
        self._not_before = 0.0
        self._narrowed_at = 0.0
        self._good_answers = 0
        self._head_of_queue = asyncio.Lock()
        self._changed = asyncio.Event()

    @asynccontextmanager
    async def in_flight(self, questions: int = 1) -> AsyncIterator[None]:
        async with self._head_of_queue:
            while self._in_flight >= self.width or monotonic() < self._not_before:
                await self._wait()
            self._not_before = monotonic() + self._interval * questions
            self._in_flight += 1
        try:
            yield
        finally:
            self._in_flight -= 1
            self._changed.set()

    def overloaded(self, seconds_ago: float, retry_after: float | None) -> bool:
        """Whether it narrowed. Attempts that began before the last narrowing do not count twice."""
        now = monotonic()
        self._not_before = max(self._not_before, now + min(retry_after or 0, LONGEST_RETRY_AFTER))
        self._good_answers = 0
        if now - seconds_ago < self._narrowed_at or self.width == 1:
            return False
        self._narrowed_at = now
        self.width //= 2
        return True

    def answered(self) -> None:
        self._good_answers += 1
        if self._good_answers >= _ANSWERS_TO_RECOVER and self.width < self.limit:
            self._good_answers = 0
            self.width += 1
            self._changed.set()

    async def _wait(self) -> None:
        if self._in_flight < self.width:
            await asyncio.sleep(self._not_before - monotonic())
        else:
            self._changed.clear()
            await self._changed.wait()
