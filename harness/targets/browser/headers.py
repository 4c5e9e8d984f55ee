"""Adding the chain's headers to requests for the chat's origin, and to no others.

Playwright's own ways send them to every host, or carry them along a redirect to another host.
"""

from contextlib import suppress
from typing import Any

from playwright.async_api import Error, Page

from harness.records.target import TargetSpec
from harness.targets.browser.addresses import origin_of


async def add_headers(page: Page, spec: TargetSpec) -> None:
    session = await page.context.new_cdp_session(page)
    added = {name.lower(): value for name, value in spec.headers.items()}

    async def resume(paused: dict[str, Any]) -> None:
        own = {name.lower(): value for name, value in paused["request"]["headers"].items()}
        headers = [{"name": name, "value": value} for name, value in (own | added).items()]
        with suppress(Error):  # The page may have closed meanwhile.
            await session.send(
                "Fetch.continueRequest", {"requestId": paused["requestId"], "headers": headers}
            )

    session.on("Fetch.requestPaused", resume)
    await session.send("Fetch.enable", {"patterns": [{"urlPattern": f"{origin_of(spec.url)}/*"}]})
