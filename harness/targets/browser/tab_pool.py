"""What the conversations of one role share: a login, spare tabs, and what is known of the page."""

import asyncio
import logging
import re
from collections import defaultdict
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass, field

from harness.records.conversation import Visitor
from harness.records.errors import Fault
from harness.records.target import TargetSpec
from harness.targets.browser.addresses import without_login
from harness.targets.browser.browser_process import BrowserProcess
from harness.targets.browser.chat_locator import ChatLocator
from harness.targets.browser.login import Login
from harness.targets.browser.page_scripts import call
from harness.targets.browser.tab import Tab
from harness.targets.browser.turn import ChatHabits

_log = logging.getLogger(__name__)

_RESET_MS = 5000
_GREETING_SECONDS = 10
_TAB_USES = 14


@dataclass
class PageMemory:
    """What has been learnt of the page at one address."""

    habits: ChatHabits = field(default_factory=ChatHabits)
    greeting: list[str] = field(default_factory=list)
    listened_for: float = 0
    listening: asyncio.Lock = field(default_factory=asyncio.Lock)


class TabPool:
    """`log_in` runs the setup steps, where there are any."""

    def __init__(
        self,
        process: BrowserProcess,
        spec: TargetSpec,
        log_in: Callable[[], Awaitable[Login]] | None,
        *,
        reuse: bool,
    ) -> None:
        self.process = process
        self.spec = spec
        self.url = without_login(spec.url)
        self.login = Login()
        self.memory: defaultdict[str, PageMemory] = defaultdict(PageMemory)
        self.dead_hosts: set[str] = set()
        self._reuse = reuse
        self._has_logged_in = False
        self._log_in = log_in
        self._first: asyncio.Task[ChatLocator | None] | None = None
        self._spare: list[ChatLocator] = []
        self._uses_since_retirement = 0
        self._logging_in = asyncio.Lock()
        self._untested_login: Login | None = None
        self._login_fault: Fault | None = None

    async def new_tab(self, visitor: Visitor, login: Login | None = None) -> ChatLocator:
        if self._login_fault:
            raise self._login_fault
        tab = await Tab.open(self.process, self.spec, login or self.login, visitor)
        return ChatLocator(tab, self.spec.ui)

    def load_first_tab(self) -> None:
        """In the background, while the rest of the run starts."""
        self._first = asyncio.create_task(self._loaded_tab())

    async def close(self) -> None:
        if first := self._first:
            first.cancel()
            await asyncio.wait([first])

    def has_spare_tab(self, visitor: Visitor) -> bool:
        return bool(self._spare) and _is_ordinary(visitor)

    async def spare_tab(self, visitor: Visitor) -> ChatLocator | None:
        """A tab on the chat that is unused, or has been shown to hold nothing of its last use."""
        if not _is_ordinary(visitor):
            return None
        if first := self._first:
            self._first = None
            return await first
        if not self._spare:
            return None
        chat = self._spare.pop()
        with suppress(Exception):  # Whatever went wrong, a new tab will show it or be free of it.
            if chat.tab.login is self.login and await self._reset(chat):
                return chat
        _log.debug("closing a used tab, which could not be reset")
        await chat.tab.close()
        return None

    async def release(self, chat: ChatLocator, visitor: Visitor, *, keep: bool) -> None:
        reusable = keep and self._reuse and chat.ui.reset and _is_ordinary(visitor)
        if reusable and not self._retires(chat):
            self._spare.append(chat)
        else:
            await chat.tab.close()

    def _retires(self, chat: ChatLocator) -> bool:
        """A page gathers memory with each use. Tabs go one at a time, so no question waits."""
        chat.tab.uses += 1
        self._uses_since_retirement += 1
        if min(chat.tab.uses, self._uses_since_retirement) < _TAB_USES:
            return False
        self._uses_since_retirement = 0
        return True

    async def log_in_once(self) -> None:
        """Run the setup steps if they have not run yet, and see that they lead to the chat."""
        if not self._log_in or self._has_logged_in:
            return
        async with self._logging_in:
            if self._login_fault:
                raise self._login_fault
            if self._has_logged_in:
                return
            try:
                self.login = await self._log_in()
                await self._check_login()
            except Fault as fault:
                if fault.cause == "setup":  # More tries could lock the account.
                    self._login_fault = fault
                raise
            self._has_logged_in = True

    async def _check_login(self) -> None:
        chat = await self.new_tab(Visitor())
        try:
            await chat.tab.go_to(self.url, self.dead_hosts)
            if await chat.arrive() == "login":
                raise self.give_up_login()
        finally:
            await chat.tab.close()

    async def renew_login(self, expired: Login) -> bool:
        """Run `setup` again, once for all who saw this login expire. False if there is none."""
        if not self._log_in:
            return False
        async with self._logging_in:
            if self._login_fault:
                raise self._login_fault
            if expired is self._untested_login:
                raise self.give_up_login()
            if expired is self.login:
                self.login = self._untested_login = await self._log_in()
        return True

    def note_answered(self, login: Login) -> None:
        if login is self._untested_login:
            self._untested_login = None

    def give_up_login(self) -> Fault:
        """More tries could lock the account."""
        detail = "The chat asks for a login even after the setup steps. Check the credentials."
        self._login_fault = Fault("setup", detail)
        return self._login_fault

    async def greeting(self, url: str, seconds: float, question: str) -> list[str]:
        """The texts that a page shows in its first `seconds` to a visitor who asks nothing."""
        memory = self.memory[url]
        async with memory.listening:
            if min(seconds, _GREETING_SECONDS) > memory.listened_for:
                memory.listened_for = min(seconds, _GREETING_SECONDS) + 1
                memory.greeting = await self._listen(url, memory.listened_for)
        # In a chat that shows everyone's messages, an answer would look like a greeting.
        return [] if " ".join(question.split()) in memory.greeting else memory.greeting

    async def _loaded_tab(self) -> ChatLocator | None:
        chat = None
        with suppress(Exception):  # The conversation's own attempt will report it.
            chat = await self.new_tab(Visitor())
            await chat.tab.go_to(self.url, self.dead_hosts)
            return chat
        if chat:
            await chat.tab.close()
        return None

    async def _listen(self, url: str, seconds: float) -> list[str]:
        chat = await self.new_tab(Visitor())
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
            _log.debug("the page has stored %s, which ui.reset.harmless lacks", sorted(left))
            return False
        tab.page_log.clear()
        if reset.click:
            with tab.dialogs.accepting():
                request = {"clicks": reset.click, "ms": _RESET_MS}
                return bool(await call(chat.frame, "reset", request))
        for name in left - stored.keys():
            await tab.page.context.clear_cookies(name=name)
        if left and not await call(chat.frame, "forget", sorted(left)):
            return False
        await tab.go_to(self.url, self.dead_hosts)
        return True


def _is_ordinary(visitor: Visitor) -> bool:
    """A device and the script for faults are set when a tab is made, so such a tab is used once."""
    return not (visitor.device or visitor.meets_faults)
