"""Sparing Chromium the pixels that nobody looks at, which are a fifth of a streaming page's CPU."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from time import monotonic

from playwright.async_api import CDPSession, Error, Frame, Page

REPAINT_SECONDS = 1
"""On a busy machine, a screenshot that comes sooner after a pause may be blank."""


class Painting:
    def __init__(self, page: Page, *, can_pause: bool) -> None:
        self._page = page
        self._can_pause = can_pause
        self._session: CDPSession | None = None
        self._repainted_at = 0.0

    @asynccontextmanager
    async def paused(self) -> AsyncIterator[None]:
        """Shrink the surface that the page is drawn on to one pixel.

        The page keeps its size, layout, animation frames and events, so its scripts cannot tell.
        An iframe in another process would not, so a page with any iframe is always painted.
        """
        page = self._page
        if not self._can_pause or len(page.frames) > 1:
            yield
            return

        async def resume(_: Frame | None = None) -> None:
            assert page.viewport_size
            await self._resize(**page.viewport_size)

        page.on("frameattached", resume)
        try:
            await self._resize(1, 1)
            yield
        finally:
            page.remove_listener("frameattached", resume)
            await resume()
            self._repainted_at = monotonic() + REPAINT_SECONDS

    async def wait_until_repainted(self) -> None:
        await asyncio.sleep(self._repainted_at - monotonic())

    async def _resize(self, width: int, height: int) -> None:
        with suppress(Error):  # The page has closed, or this browser lacks the command.
            self._session = self._session or await self._page.context.new_cdp_session(self._page)
            await self._session.send("Emulation.setVisibleSize", {"width": width, "height": height})
