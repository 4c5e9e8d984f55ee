"""Waiting for a chat that is down."""

import asyncio
from collections.abc import Awaitable, Callable
from time import monotonic

_PROBE_INTERVAL = 1


async def still_down(probe: Callable[[], Awaitable[str | None]], seconds: float) -> str | None:
    """None as soon as the chat is up. After `seconds`, why it is down."""
    deadline = monotonic() + seconds
    while down := await probe():
        if monotonic() >= deadline:
            return down
        await asyncio.sleep(_PROBE_INTERVAL)
    return None
