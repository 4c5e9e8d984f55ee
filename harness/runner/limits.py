"""Every limit on how much of a run happens at once. An attempt meets them in this order:

1. `backlog`: attempts that have begun and have no verdict yet. It bounds the memory they take.
2. Open conversations. In a browser, each is a page.
3. Conversations that wait for their first answer, so that no page is loaded long before its use.
4. Questions in flight, which is the user's `concurrency`. It is lowered on overload.
5. Questions a minute, and the pause that a `Retry-After` asks for.
"""

import asyncio
from collections.abc import AsyncIterator
from contextlib import AbstractAsyncContextManager, AsyncExitStack, asynccontextmanager, nullcontext
from time import monotonic
from typing import Protocol

from harness.runner.retry import LONGEST_RETRY_AFTER

_AWAITING_VERDICT = 48
_ANSWERS_TO_RECOVER = 10
_ANSWERED_PAGES_PER_QUESTION = 3
"""A page stays open for about 3 s after its answer: for the second look, and the screenshot."""


class InFlight(Protocol):
    def __call__(self, questions: int = 1, /) -> AbstractAsyncContextManager[object]:
        """Entered just before sending, and left when the answer ends."""


def no_limit(questions: int = 1, /) -> AbstractAsyncContextManager[object]:
    return nullcontext()


class Limits:
    def __init__(self, concurrency: int, per_minute: float | None, *, uses_browser: bool) -> None:
        # Spare pages get the next question ready while the others wait for the bot.
        unanswered = concurrency + (1 + concurrency // 4) * uses_browser
        conversations = unanswered + _ANSWERED_PAGES_PER_QUESTION * concurrency * uses_browser
        self.backlog = asyncio.Semaphore(conversations + _AWAITING_VERDICT)
        self._conversations = asyncio.Semaphore(conversations)
        self._unanswered = asyncio.Semaphore(unanswered)
        self.questions = RateLimiter(concurrency, per_minute)

    @asynccontextmanager
    async def conversation_slot(self) -> AsyncIterator[InFlight]:
        """Held while a conversation is open. Its questions go through what this yields."""
        async with self._conversations, AsyncExitStack() as until_first_answer:
            await until_first_answer.enter_async_context(self._unanswered)

            @asynccontextmanager
            async def in_flight(questions: int = 1) -> AsyncIterator[None]:
                async with self.questions.in_flight(questions):
                    yield
                await until_first_answer.aclose()

            yield in_flight


class RateLimiter:
    """Lets questions start in their order of arrival, within the concurrency and the rate."""

    def __init__(self, concurrency: int, per_minute: float | None = None) -> None:
        self.concurrency = self._full_concurrency = concurrency
        self._interval = 60 / per_minute if per_minute else 0
        self._in_flight = 0
        self._not_before = 0.0
        self._lowered_at = 0.0
        self._good_answers = 0
        self._head_of_queue = asyncio.Lock()
        self._changed = asyncio.Event()

    @asynccontextmanager
    async def in_flight(self, questions: int = 1) -> AsyncIterator[None]:
        async with self._head_of_queue:
            while self._in_flight >= self.concurrency or monotonic() < self._not_before:
                await self._wait()
            self._not_before = monotonic() + self._interval * questions
            self._in_flight += 1
        try:
            yield
        finally:
            self._in_flight -= 1
            self._changed.set()

    def overloaded(self, seconds_ago: float, retry_after: float | None) -> bool:
        """Halve the concurrency, unless that was done after this attempt began. True if it did."""
        now = monotonic()
        self._not_before = max(self._not_before, now + min(retry_after or 0, LONGEST_RETRY_AFTER))
        self._good_answers = 0
        if now - seconds_ago < self._lowered_at or self.concurrency == 1:
            return False
        self._lowered_at = now
        self.concurrency //= 2
        return True

    def answered(self) -> None:
        self._good_answers += 1
        if self._good_answers >= _ANSWERS_TO_RECOVER and self.concurrency < self._full_concurrency:
            self._good_answers = 0
            self.concurrency += 1
            self._changed.set()

    async def _wait(self) -> None:
        if self._in_flight < self.concurrency:
            await asyncio.sleep(self._not_before - monotonic())
        else:
            self._changed.clear()
            await self._changed.wait()
