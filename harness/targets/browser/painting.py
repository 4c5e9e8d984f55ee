"""Sparing Chromium the pixels that nobody looks at, which are a fifth of a streaming page's CPU."""

from contextlib import suppress

from playwright.async_api import Error, Frame, Page


async def paint_only_for_screenshots(page: Page) -> None:
    """Shrink the surface that the page is drawn on. A screenshot enlarges it for its own time.

    The page keeps its size, layout, animation frames and events, so its scripts cannot tell.
    """
    session = await page.context.new_cdp_session(page)

    async def resize(width: int, height: int) -> None:
        with suppress(Error):  # The page has closed, or this browser lacks the command.
            await session.send("Emulation.setVisibleSize", {"width": width, "height": height})

    async def restore(_: Frame) -> None:
        """An iframe in another process would lose its animation frames and its clicks."""
        assert page.viewport_size
        await resize(**page.viewport_size)

    page.once("frameattached", restore)
    await resize(1, 1)
