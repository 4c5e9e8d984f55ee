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
from harness.targets.browser.agent import call
from harness.targets.browser.conversation import BrowserConversation
from harness.targets.browser.login import Login, saved_login
from harness.targets.browser.reach import trusted_keys, why_down
from harness.targets.browser.site import Site
from harness.targets.browser.tab import Tab, is_navigation

_LOGIN_MS = 10_000
_MOST_REDIRECTS = 10


class BrowserTarget:
    def __init__(self, spec: TargetSpec, options: TargetOptions) -> None:
        self._spec = spec
        self._options = options
        self._site = Site(spec, options, self._log_in)
        self._trace_numbers = count(1)

    async def start(self) -> None:
        site = self._site
        site.engine.trusted_keys = await trusted_keys(self._spec)
        await site.engine.browser()
        if self._options.setup:
            site.login = await self._log_in()
            await self._check_login()
        else:
            site.login = saved_login(self._options.home, site.url) or site.login
            if self._options.reuse_pages:
                site.load_first_tab()

    async def probe(self) -> str | None:
        return await why_down(self._spec)

    @asynccontextmanager
    async def conversation(
        self, name: str, tools: Sequence[ScriptedTool] = ()
    ) -> AsyncIterator[BrowserConversation]:
        async with self._site.loading.place() as loaded:
            trace = self._trace_file(name)
            conversation = BrowserConversation(self._site, trace=trace, on_opened=loaded)
            finished = False
            try:
                yield conversation
                finished = True
            finally:
                await conversation.close(keep=finished)

    async def close(self) -> None:
        await self._site.close()

    async def _log_in(self) -> Login:
        """Run `setup`, from the login that was saved by hand if there is one."""
        assert self._options.setup
        first = saved_login(self._options.home, self._site.url) or Login()
        conversation = BrowserConversation(self._site, logging_in=first)
        try:
            await self._options.setup(conversation)
            if not conversation.survey:
                return first
            await _come_to_rest(conversation.survey.tab)
            return await Login.left_in(conversation.survey.tab.page.context)
        except Interrupted as error:
            raise Fault("setup", f"The setup steps did not finish: {error}.") from error
        finally:
            await conversation.close()

    async def _check_login(self) -> None:
        survey = await self._site.new_tab()
        try:
            await survey.tab.go_to(self._site.url, self._site.dead_hosts)
            if await survey.arrive() == "login":
                raise self._site.give_up_login()
        finally:
            await survey.tab.close()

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
