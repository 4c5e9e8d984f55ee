"""One page in a context of its own."""

import asyncio
import json
import logging
import re
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from typing import Self, cast

from playwright.async_api import Browser, Error, Frame, Locator, Page, Response, StorageState

from harness.endpoints.status import cause_of_status
from harness.records.blob import Blob
from harness.records.capture import Capture
from harness.records.conversation import Visitor
from harness.records.errors import Fault, Interrupted
from harness.records.target import TargetSpec
from harness.targets.browser.addresses import bare, origin_of
from harness.targets.browser.browser_process import BrowserProcess, is_alive
from harness.targets.browser.dialogs import Dialogs
from harness.targets.browser.login import Login
from harness.targets.browser.page_log import PageLog
from harness.targets.browser.page_scripts import agent_source, bundle, call, script
from harness.targets.browser.painting import Painting

_log = logging.getLogger(__name__)

PATIENCE = 20
"""Seconds to wait for a control."""
_LOAD_SECONDS = 45
_POLL_SECONDS = 0.25
_STALL_SECONDS = 3
_LOGIN_MS = 10_000
_MOST_REDIRECTS = 10


class Tab:
    def __init__(
        self,
        browser: Browser,
        page: Page,
        url: str,
        login: Login,
        rendering: str,
        painting: Painting,
    ) -> None:
        self.page = page
        self.login = login
        self.rendering = rendering
        self.painting = painting
        self.page_log = PageLog(page, url)
        self.dialogs = Dialogs(page, self.page_log.note_alert)
        self.uses = 0
        self.status = 0
        """The HTTP status of the page that was last loaded."""
        self._browser = browser
        self._crashed = False
        self._blocked: set[str] = set()
        page.on("crash", self._note_crash)
        page.set_default_timeout(PATIENCE * 1000)

    @classmethod
    async def open(
        cls, process: BrowserProcess, spec: TargetSpec, login: Login, visitor: Visitor
    ) -> Self:
        browser = await process.browser()
        storage = cast(StorageState, login.storage)
        options = process.context_options(visitor.device)
        context = await browser.new_context(**options, storage_state=storage)
        if spec.headers:
            from harness.targets.browser.headers import add_to_requests, add_to_sockets

            await add_to_sockets(context, spec)
        if visitor.meets_faults:  # It comes first, so that our own script sees what the app sees.
            await context.add_init_script(f"(() => {{\n{bundle('faults')}\n}})();")
        await context.add_init_script(agent_source())
        if login.session:
            restoring = f"{script('session')}restoreSession({json.dumps(login.session)});"
            await context.add_init_script(f"(() => {{\n{restoring}\n}})();")
        page = await context.new_page()
        if spec.headers:
            await add_to_requests(page, spec)
        painting = Painting(page, can_pause=process.can_pause_painting)
        return cls(browser, page, spec.url, login, process.rendering(visitor.device), painting)

    async def close(self) -> None:
        with suppress(Exception):  # With its browser gone, it is closed already.
            await self.page.context.close()

    async def has_died(self) -> bool:
        return self._crashed or self.page.is_closed() or not await is_alive(self._browser)

    async def go_to(self, url: str, dead_hosts: set[str]) -> None:
        """Load a page. Hosts of fonts and styles that never reply join `dead_hosts`."""
        await self._block(dead_hosts)
        loading = asyncio.ensure_future(self._load(url, partial(self.page.goto, url)))
        try:
            while not (await asyncio.wait([loading], timeout=1))[0]:
                stalled = set(map(origin_of, self.page_log.stalled_styles(_STALL_SECONDS)))
                if found := stalled - {origin_of(url), origin_of(self.page.url), *self._blocked}:
                    _log.debug("blocking %s, whose fonts or styles do not come", sorted(found))
                    dead_hosts |= found
                    loading.cancel()
                    return await self.go_to(url, dead_hosts)
            await loading
        finally:
            loading.cancel()

    async def reload(self) -> None:
        await self._load(self.page.url, self.page.reload)

    async def locate(self, selector: str, seconds: float, *, shown: bool = True) -> Locator | None:
        """The matches in the first frame that has any."""
        deadline = asyncio.get_running_loop().time() + seconds
        while True:
            for frame in self.page.frames:
                if found := await matches_in(frame, selector, shown=shown):
                    return found
            if asyncio.get_running_loop().time() >= deadline or self.page.is_closed():
                return None
            with suppress(Error):
                awaited = self.page.locator(selector).first
                await awaited.wait_for(timeout=_POLL_SECONDS * 1000)

    async def picture(self) -> Capture | None:
        """The page as it stands, to show what went wrong."""
        with suppress(Exception):
            shot = await self.page.screenshot(timeout=5000, caret="initial")
            return Capture(screenshot=Blob.of(shot), rendering=self.rendering)
        return None

    async def screenshot(self) -> Blob | None:
        """What the window shows. JPEG is the cheapest to make."""
        with suppress(Exception):
            data = await self.page.screenshot(
                type="jpeg", quality=70, caret="initial", timeout=5000
            )
            return Blob.of(data, ".jpg")
        return None

    async def cookies_for(self, url: str) -> str:
        cookies = await self.page.context.cookies(url)
        return "; ".join(f"{cookie['name']}={cookie['value']}" for cookie in cookies)

    async def finish_login(self) -> Login:
        """The last step of `setup` may only have begun the login, so this waits for its end."""
        for _ in range(_MOST_REDIRECTS):
            with suppress(Error):
                await self.page.wait_for_load_state("domcontentloaded")
            try:
                await call(self.page.main_frame, "awaitLogin", _LOGIN_MS)
                break
            except Error as error:
                if not is_navigation(error):
                    raise Interrupted("the browser died") from error
        return await Login.left_in(self.page.context)

    async def _load(self, url: str, navigate: Callable[..., Awaitable[Response | None]]) -> None:
        try:
            response = await navigate(wait_until="domcontentloaded", timeout=_LOAD_SECONDS * 1000)
        except Error as error:
            if "interrupted by another navigation" in error.message:
                return
            raise _fault_of_loading(url, error) from error
        self.status = response.status if response else 0
        # A page that refuses us may still hold a login form.
        if self.status >= 400 and (cause := cause_of_status(self.status, "page")) != "setup":
            detail = f"{bare(url)} answered with HTTP {self.status}."
            raise Fault(cause, detail, retry_after=self.page_log.retry_after)

    async def _block(self, hosts: set[str]) -> None:
        for host in hosts - self._blocked:
            self._blocked.add(host)
            await self.page.route(f"{host}/**", lambda route: route.abort("timedout"))

    def _note_crash(self, _: Page) -> None:
        self._crashed = True


async def matches_in(frame: Frame, selector: str, *, shown: bool = True) -> Locator | None:
    found = frame.locator(selector).filter(visible=True) if shown else frame.locator(selector)
    try:
        return found if await found.count() else None
    except Error as error:
        if re.search("while parsing|not a valid|Unknown engine|Malformed", error.message):
            raise Fault("setup", f'"{selector}" is not a valid selector. Correct it.') from error
        if is_navigation(error):
            return None
        raise


def is_navigation(error: Error) -> bool:
    """Whether a call failed only because its frame went on to another page."""
    return bool(re.search("context was destroyed|detached|Cannot find context", error.message))


def _fault_of_loading(url: str, error: Error) -> Fault:
    code = re.search(r"net::\w+|NS_ERROR\w+|SEC_ERROR\w+|SSL_ERROR\w+", error.message)
    why = code[0] if code else f"it did not load in {_LOAD_SECONDS} s"
    if re.search("CERT|SEC_ERROR", why):
        return Fault(
            "setup", f"The certificate of {bare(url)} is not trusted ({why}). Set ca_file."
        )
    if re.search("AUTH|RESPONSE_CODE", why):
        return Fault("setup", f"{bare(url)} refused us ({why}). Check url, basic_auth and headers.")
    return Fault("network", f"{bare(url)} cannot be reached: {why}.")
