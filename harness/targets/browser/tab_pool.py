"""What a target's conversations share: the browser, the login, spare tabs and what was learnt."""

import asyncio
import re
from collections import defaultdict
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from playwright.async_api import Error

from harness.records.conversation import TargetOptions
from harness.records.errors import Fault
from harness.records.target import TargetSpec
from harness.targets.browser.addresses import without_login
from harness.targets.browser.browser_process import BrowserProcess
from harness.targets.browser.chat_locator import ChatLocator
from harness.targets.browser.loading import LoadingQueue
from harness.targets.browser.login import Login
from harness.targets.browser.page_scripts import call, script
from harness.targets.browser.sending import WAYS
from harness.targets.browser.tab import Tab

_RESET_MS = 5000
_GREETING_SECONDS = 10
_TAB_USES = 14


@dataclass
class Habits:
    """What has been learnt of the page at one address."""

    ways_to_send: list[str] = field(default_factory=lambda: list(WAYS))
    greeting: list[str] = field(default_factory=list)
    listened_for: float = 0
    listening: asyncio.Lock = field(default_factory=asyncio.Lock)


class TabPool:
    def __init__(
        self, spec: TargetSpec, options: TargetOptions, log_in: Callable[[], Awaitable[Login]]
    ) -> None:
        self.url = without_login(spec.url)
        self.engine = BrowserProcess(spec, headed=options.headed)
        self.login = Login()
        self.loading = LoadingQueue(options.in_flight, lambda: bool(self._kept))
        self.habits: defaultdict[str, Habits] = defaultdict(Habits)
        self.dead_hosts: set[str] = set()
        self._spec = spec
        self._options = options
        self._log_in = log_in
        self._first: asyncio.Task[ChatLocator | None] | None = None
        self._kept: list[ChatLocator] = []
        self._uses_since_retirement = 0
        self._renewing = asyncio.Lock()
        self._unproven: Login | None = None
        self._login_fault: Fault | None = None

    async def new_tab(self, login: Login | None = None) -> ChatLocator:
        if self._login_fault:
            raise self._login_fault
        tab = await Tab.open(self.engine, self._spec, login or self.login)
        if self._options.trace_folder:
            await tab.page.context.tracing.start(screenshots=True, snapshots=True)
        else:
            await tab.page.context.add_init_script(script("hush"))
        return ChatLocator(tab, self._spec.ui)

    def load_first_tab(self) -> None:
        """In the background, while the rest of the run starts."""
        self._first = asyncio.create_task(self._loaded_tab())

    async def close(self) -> None:
        if first := self._first:
            first.cancel()
            await asyncio.wait([first])
        await self.engine.close()

    async def spare_tab(self) -> ChatLocator | None:
        """A tab on the chat that is unused, or has been shown to hold nothing of its last use."""
        if first := self._first:
            self._first = None
            return await first
        if not self._kept:
            return None
        chat = self._kept.pop()
        with suppress(Exception):  # Whatever went wrong, a new tab will show it or be free of it.
            if chat.tab.login is self.login and await self._reset(chat):
                return chat
        await chat.tab.close()
        return None

    async def release(self, chat: ChatLocator, *, keep: bool, trace: Path | None) -> None:
        if trace:
            with suppress(Error):
                await chat.tab.page.context.tracing.stop(path=trace)
                trace.chmod(0o600)
        elif keep and self._options.reuse_pages and chat.ui.reset and not self._retires(chat):
            self._kept.append(chat)
            return
        await chat.tab.close()

    def _retires(self, chat: ChatLocator) -> bool:
        """A page gathers memory with each use. Tabs go one at a time, so no question waits."""
        chat.tab.uses += 1
        self._uses_since_retirement += 1
        if min(chat.tab.uses, self._uses_since_retirement) < _TAB_USES:
            return False
        self._uses_since_retirement = 0
        return True

    async def renew_login(self, expired: Login) -> bool:
        """Run `setup` again, once for all who saw this login expire. False if there is none."""
        if not self._options.setup:
            return False
        async with self._renewing:
            if self._login_fault:
                raise self._login_fault
            if expired is self._unproven:
                raise self.give_up_login()
            if expired is self.login:
                self.login = self._unproven = await self._log_in()
        return True

    def note_answered(self, login: Login) -> None:
        if login is self._unproven:
            self._unproven = None

    def give_up_login(self) -> Fault:
        """More tries could lock the account."""
        detail = "The chat asks for a login even after the setup steps. Check the credentials."
        self._login_fault = Fault("setup", detail)
        return self._login_fault

    async def greeting(self, url: str, seconds: float, question: str) -> list[str]:
        """The texts that a page shows in its first `seconds` to a visitor who asks nothing."""
        habits = self.habits[url]
        async with habits.listening:
            if min(seconds, _GREETING_SECONDS) > habits.listened_for:
                habits.listened_for = min(seconds, _GREETING_SECONDS) + 1
                habits.greeting = await self._listen(url, habits.listened_for)
        # In a chat that shows everyone's messages, an answer would look like a greeting.
        return [] if " ".join(question.split()) in habits.greeting else habits.greeting

    async def _loaded_tab(self) -> ChatLocator | None:
        chat = None
        with suppress(Exception):  # The conversation's own attempt will report it.
            chat = await self.new_tab()
            await chat.tab.go_to(self.url, self.dead_hosts)
            return chat
        if chat:
            await chat.tab.close()
        return None

    async def _listen(self, url: str, seconds: float) -> list[str]:
        chat = await self.new_tab()
        try:
            await chat.tab.go_to(url, self.dead_hosts)
            await chat.await_chat()
            texts: list[str] = await call(chat.frame, "textsAfter", seconds * 1000)
        except Fault:  # The chain's own steps may be needed to reach the chat.
            return []
        finally:
            await chat.tab.close()
        return texts

    async def _reset(self, chat: ChatLocator) -> bool:
        tab, reset = chat.tab, chat.ui.reset
        assert reset
        stored, cookies = await asyncio.gather(
            call(chat.frame, "storage"), tab.page.context.cookies()
        )
        entries = {*stored.items(), *((cookie["name"], cookie["value"]) for cookie in cookies)}
        harmless = re.compile(reset.harmless or "(?!)")
        left = {name for name, _ in entries - tab.login.entries if not harmless.search(name)}
        # A page that is not loaded again may remember what it read from its storage.
        if left and (reset.click or left & {name for name, _ in tab.login.entries}):
            return False
        tab.page_log.clear()
        if reset.click:
            return bool(await call(chat.frame, "reset", {"clicks": reset.click, "ms": _RESET_MS}))
        for name in left - stored.keys():
            await tab.page.context.clear_cookies(name=name)
        if left and not await call(chat.frame, "forget", sorted(left)):
            return False
        await tab.go_to(self.url, self.dead_hosts)
        return True
