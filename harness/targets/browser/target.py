"""A chat that is reached through a browser."""

import re
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, suppress
from itertools import count
from pathlib import Path

from playwright.async_api import Error

from harness.records.api import ScriptedTool
from harness.records.conversation import TargetOptions
from harness.records.errors import Fault, Interrupted
from harness.records.target import TargetSpec
from harness.targets.browser.conversation import BrowserConversation
from harness.targets.browser.login import Login, saved_login
from harness.targets.browser.page_scripts import call
from harness.targets.browser.probe import trusted_keys, why_down
from harness.targets.browser.tab import Tab, is_navigation
from harness.targets.browser.tab_pool import TabPool

_LOGIN_MS = 10_000
_MOST_REDIRECTS = 10


class BrowserTarget:
    def __init__(self, spec: TargetSpec, options: TargetOptions) -> None:
        self._spec = spec
        self._options = options
        self._pool = TabPool(spec, options, self._log_in)
        self._trace_numbers = count(1)

    async def start(self) -> None:
        pool = self._pool
        pool.engine.trusted_keys = await trusted_keys(self._spec)
        await pool.engine.browser()
        if self._options.setup:
            pool.login = await self._log_in()
            await self._check_login()
        else:
            pool.login = saved_login(self._options.home, pool.url) or pool.login
            if self._options.reuse_pages:
                pool.load_first_tab()

    async def probe(self) -> str | None:
        return await why_down(self._spec)

    @asynccontextmanager
    async def conversation(
        self, name: str, tools: Sequence[ScriptedTool] = ()
    ) -> AsyncIterator[BrowserConversation]:
        async with self._pool.loading.place() as loaded:
            trace = self._trace_file(name)
            conversation = BrowserConversation(self._pool, trace=trace, on_opened=loaded)
            finished = False
            try:
                yield conversation
                finished = True
            finally:
                await conversation.close(keep=finished)

    async def close(self) -> None:
        await self._pool.close()

    async def _log_in(self) -> Login:
        """Run `setup`, from the login that was saved by hand if there is one."""
        assert self._options.setup
        first = saved_login(self._options.home, self._pool.url) or Login()
        conversation = BrowserConversation(self._pool, logging_in=first)
        try:
            await self._options.setup(conversation)
            if not conversation.chat:
                return first
            await _come_to_rest(conversation.chat.tab)
            return await Login.left_in(conversation.chat.tab.page.context)
        except Interrupted as error:
            raise Fault("setup", f"The setup steps did not finish: {error}.") from error
        finally:
            await conversation.close()

    async def _check_login(self) -> None:
        chat = await self._pool.new_tab()
        try:
            await chat.tab.go_to(self._pool.url, self._pool.dead_hosts)
            if await chat.arrive() == "login":
                raise self._pool.give_up_login()
        finally:
            await chat.tab.close()

    def _trace_file(self, name: str) -> Path | None:
        if not (folder := self._options.trace_folder):
            return None
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        stem = re.sub(r"[^\w.-]+", "-", name)[:60]
        return folder / f"{next(self._trace_numbers):04}-{stem}.zip"


async def _come_to_rest(tab: Tab) -> None:
    """The last step may only have begun the login."""
    for _ in range(_MOST_REDIRECTS):
        with suppress(Error):
            await tab.page.wait_for_load_state("domcontentloaded")
        try:
            await call(tab.page.main_frame, "awaitLogin", _LOGIN_MS)
        except Error as error:
            if not is_navigation(error):
                raise Interrupted("the browser died") from error
        else:
            return
