"""Reading the clipboard by pasting into a page of our own, which needs no permission to read."""

from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager

from playwright.async_api import Page

_UNTOUCHED = "chat-harness: nothing was copied"


@asynccontextmanager
async def cleared_clipboard(page: Page) -> AsyncIterator[Callable[[], Awaitable[str]]]:
    """Gives a function that returns whatever has been copied since, or an empty text."""
    context = page.context
    if context.browser and context.browser.browser_type.name == "chromium":
        await context.grant_permissions(["clipboard-write"])  # A person's browser grants this.
    scratch = await context.new_page()
    field = scratch.locator("textarea")

    async def paste() -> str:
        await field.clear()
        await field.press("ControlOrMeta+V")
        pasted = await field.input_value()
        return "" if pasted == _UNTOUCHED else pasted

    try:
        await scratch.set_content(f"<textarea>{_UNTOUCHED}</textarea>")
        await field.select_text()
        await field.press("ControlOrMeta+C")
        await page.bring_to_front()
        yield paste
    finally:
        await scratch.close()
