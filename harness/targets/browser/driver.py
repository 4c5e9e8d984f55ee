"""Playwright's driver: a Node.js process, which takes as long to start as Python does."""

import asyncio
import sys
from functools import partial
from typing import Any

from playwright.async_api import Playwright, async_playwright

from harness.records.errors import HarnessError

_started_early: dict[asyncio.AbstractEventLoop, asyncio.Task[Playwright]] = {}


async def start_driver() -> Playwright:
    starting = _started_early.pop(asyncio.get_running_loop(), None)
    return await (starting or _start())


async def start_early() -> None:
    """Spawn the driver that `start_driver` will give next. It starts while this loop is paused."""
    _started_early[asyncio.get_running_loop()] = asyncio.create_task(_start())
    await asyncio.sleep(0.001)


async def stop_if_unused() -> None:
    if starting := _started_early.pop(asyncio.get_running_loop(), None):
        await asyncio.wait([starting])
        if not starting.exception():
            await starting.result().stop()


async def _start() -> Playwright:
    try:
        return await async_playwright().start()
    except Exception as error:  # An OSError, or a plain exception if the driver ends at once.
        asyncio.get_running_loop().set_exception_handler(partial(_log_unless, error))
        raise HarnessError(
            f"Playwright's driver did not start: {error}. Check PLAYWRIGHT_NODEJS_PATH if it is "
            f"set, or run: {sys.executable} -m pip install --force-reinstall playwright"
        ) from error


def _log_unless(told: Exception, loop: asyncio.AbstractEventLoop, context: dict[str, Any]) -> None:
    """Playwright also leaves its error in a future, whose traceback asyncio would print."""
    if context.get("exception") is not told:
        loop.default_exception_handler(context)
