"""One conversation in a browser tab."""

import re
from collections.abc import AsyncIterator, Callable, Mapping, Sequence
from contextlib import asynccontextmanager
from functools import partial
from pathlib import Path
from urllib.parse import urljoin

from playwright.async_api import ElementHandle, Error, Frame, Locator

from harness.records.blob import Upload
from harness.records.capture import Capture
from harness.records.conversation import Action, FetchRequest, Question, Visitor
from harness.records.errors import Fault, HarnessError, Interrupted
from harness.records.evidence import Evidence
from harness.records.limits import MAX_ANSWER_CHARACTERS
from harness.targets.browser.addresses import origin_of
from harness.targets.browser.attaching import attach, attach_to
from harness.targets.browser.capture import capture_answer
from harness.targets.browser.chat_locator import ChatLocator
from harness.targets.browser.login import Login
from harness.targets.browser.page_scripts import call, call_for_handle
from harness.targets.browser.tab import PATIENCE, Tab
from harness.targets.browser.tab_pool import TabPool
from harness.targets.browser.traces import Trace
from harness.targets.browser.turn import BrowserTurn, TurnOutcome

_ASIDE = "data-harness-aside"
_UPLOAD_SECONDS = 120


class BrowserConversation:
    def __init__(
        self,
        pool: TabPool,
        visitor: Visitor,
        *,
        logging_in: Login | None = None,
        trace: Trace | None = None,
        on_opened: Callable[[], None] = lambda: None,
    ) -> None:
        """`logging_in` is the state from which to run `setup`, in the conversation that does."""
        self._pool = pool
        self._logging_in = logging_in
        self._visitor = visitor
        self._trace = trace
        self.trace_file: Path | None = trace.file if trace else None
        self._on_opened = on_opened
        self._chat: ChatLocator | None = None
        self._url = pool.url
        self._just_arrived = False
        self._turns = 0
        self._subject: tuple[Frame, ElementHandle] | None = None
        self._last = Evidence(prompt="")
        self._reusable = True

    async def open(self, url: str | None) -> None:
        async with self._faults():
            await self._open(url)
            assert self._chat
            tab = self._chat.tab
            if await self._arrive(url) and await self._pool.renew_login(tab.login):
                await self.close()
                await self._open(url)
                if await self._arrive(url):
                    raise self._pool.give_up_login()
        self._on_opened()

    async def ask(self, question: Question) -> Evidence:
        chat = await self._opened()
        self._subject, self._last = None, Evidence(prompt=question.text, uploads=question.uploads)
        async with self._faults():
            if not self._just_arrived:
                await self._await_chat(chat)
            self._just_arrived = False
            self._begin_turn(chat)
            if question.uploads:
                await attach(chat, question.uploads, question.timeout)
            return await self._conclude(chat, await self._turn(chat, question).ask())

    async def act(self, action: Action) -> Evidence:
        raise NotImplementedError

    async def fetch(self, evidence: Evidence, wanted: FetchRequest) -> Evidence:
        raise NotImplementedError

    async def look_at(self, selector: str) -> Evidence:
        async with self._faults():
            element = await (await self._locate(selector)).last.element_handle()
            frame = await element.owner_frame()
            assert frame
            text = await call(frame, "text", element)
            self._subject = frame, element
            return Evidence(
                prompt=self._last.prompt,
                answer=text[:MAX_ANSWER_CHARACTERS],
                ended_by="element shown",
                end_confirmed=True,
            )

    async def capture(self, regions: Mapping[str, str], mask: Sequence[str]) -> Capture | None:
        chat = await self._opened()
        shoot = partial(capture_answer, regions=regions, mask=mask, rendering=chat.tab.rendering)
        async with self._faults():
            if self._subject:
                frame, element = self._subject
                return await shoot(frame, [element], exclude=None)
            shown = await call_for_handle(chat.frame, "answerElements", _ASIDE)
            if self._last.stopped_at_tool_limit and not await shown.get_properties():
                return await chat.tab.picture()
            capture = await shoot(chat.frame, shown, exclude=f"[{_ASIDE}]")
            await shown.dispose()
            return capture

    async def wait_for(self, selector: str, timeout: float) -> None:
        async with self._faults():
            await self._locate(selector, timeout)

    async def click(self, selector: str) -> None:
        async with self._faults():
            control = (await self._locate(selector)).first
            with (await self._opened()).tab.dialogs.accepting():
                await control.click()

    async def fill(self, selector: str, text: str) -> None:
        async with self._faults(hiding=text):
            field = (await self._locate(selector)).first
            if await field.evaluate("field => field.localName === 'select'"):
                await field.select_option(text)
            else:
                await field.fill(text)

    async def press(self, selector: str | None, key: str) -> None:
        async with self._faults():
            tab = (await self._opened()).tab
            pressed_on = (await self._locate(selector)).first if selector else tab.page.keyboard
            with tab.dialogs.accepting():
                await pressed_on.press(key)

    async def upload(self, selector: str | None, uploads: Sequence[Upload]) -> None:
        chat = await self._opened()
        async with self._faults():
            if selector:
                control = (await self._locate(selector, shown=False)).first
                await attach_to(await control.element_handle(), chat, uploads, _UPLOAD_SECONDS)
            else:
                await chat.await_chat()
                await attach(chat, uploads, _UPLOAD_SECONDS)

    @property
    def chat(self) -> ChatLocator | None:
        return self._chat

    async def close(self, *, keep: bool = False) -> None:
        if chat := self._chat:
            self._chat = None
            if self._trace:
                await self._trace.save(chat.tab.page.context, chat.tab.login)
            reusable = keep and self._reusable and self._turns > 0 and not self._trace
            await self._pool.release(chat, self._visitor, keep=reusable)

    async def _open(self, url: str | None) -> None:
        needs_own_tab = self._chat or url or self._logging_in or self._trace
        if not needs_own_tab and (spare := await self._pool.spare_tab(self._visitor)):
            self._chat = spare
            return
        if not self._chat:
            self._chat = await self._pool.new_tab(self._visitor, self._logging_in)
            if self._trace:
                await self._trace.start(self._chat.tab.page.context)
        self._url, self._just_arrived = urljoin(self._pool.url, url or ""), False
        await self._chat.tab.go_to(self._url, self._pool.dead_hosts)

    async def _arrive(self, url: str | None) -> bool:
        """Whether the page turns out to want a login that `setup` should have given it."""
        assert self._chat
        if self._logging_in or url:
            self._reusable = False
            return False
        state = await self._chat.arrive()
        self._just_arrived = state == "ready"
        return state == "login" or self._chat.tab.status == 401

    async def _await_chat(self, chat: ChatLocator) -> None:
        try:
            await chat.await_chat()
        except Fault:
            if chat.state == "login":
                await self._renew_login(chat)
            raise

    async def _renew_login(self, chat: ChatLocator) -> None:
        """The conversation so far is lost with the login, so the attempt starts again."""
        if not self._logging_in and await self._pool.renew_login(chat.tab.login):
            raise Interrupted("the login expired")

    async def _opened(self) -> ChatLocator:
        if self._chat is None:
            await self.open(None)
        assert self._chat
        return self._chat

    async def _locate(
        self, selector: str, seconds: float = PATIENCE, *, shown: bool = True
    ) -> Locator:
        tab = (await self._opened()).tab
        self._just_arrived = False
        if found := await tab.locate(selector, seconds, shown=shown):
            return found
        raise Fault("setup", f'Nothing on the page matched "{selector}" in {seconds:g} s.')

    def _begin_turn(self, chat: ChatLocator) -> None:
        tab = chat.tab
        tab.dialogs.stop_accepting()
        tab.page_log.requests.clear()
        if not self._turns:  # Later, a link in an answer may have led the frame anywhere.
            tab.page_log.origins.add(origin_of(chat.frame.url))

    def _turn(self, chat: ChatLocator, question: Question) -> BrowserTurn:
        self._turns += 1
        greeting = partial(self._pool.greeting, self._url, question=question.text)
        habits = self._pool.memory[self._url].habits
        return BrowserTurn(chat, question, habits, greeting if self._turns == 1 else None)

    async def _conclude(self, chat: ChatLocator, outcome: TurnOutcome) -> Evidence:
        self._last = self._with_page_log(chat.tab, outcome.evidence, outcome.addresses)
        self._reusable &= self._last.end_confirmed and not self._last.stopped_at_tool_limit
        if outcome.login_expired:
            await self._renew_login(chat)
        if outcome.fault:
            raise outcome.fault
        self._pool.note_answered(chat.tab.login)
        chat.tab.page_log.clear()
        return self._last

    def _with_page_log(self, tab: Tab, evidence: Evidence, addresses: Sequence[str]) -> Evidence:
        log = tab.page_log
        headers = log.response_headers(self._pool.spec.keep_headers, addresses)
        logged = {
            "console_errors": tuple(log.console_errors),
            "failed_requests": tuple(log.failed_requests),
            "page_errors": log.page_errors,
            "response_headers": evidence.response_headers or headers,
        }
        return evidence.model_copy(update=logged)

    @asynccontextmanager
    async def _faults(self, hiding: str = "") -> AsyncIterator[None]:
        """Gives each fault its evidence, and tells our browser's death from the chat's faults."""
        try:
            yield
        except (HarnessError, Interrupted):
            raise
        except Exception as error:
            self._reusable = False
            tab = self._chat and self._chat.tab
            if isinstance(error, Fault) and (error.evidence or not tab):
                raise
            if not tab or await tab.has_died():
                raise Interrupted("the browser died") from error
            if not isinstance(error, Fault | Error):
                raise
            fault = error if isinstance(error, Fault) else _fault_of(error, hiding)
            evidence = self._last.model_copy(update={"capture": await tab.picture()})
            raise fault.with_evidence(self._with_page_log(tab, evidence, ())) from error


def _fault_of(error: Error, hiding: str) -> Fault:
    """Playwright's messages quote what was typed, which may be a password."""
    message = str(error).replace(hiding, "***") if hiding else str(error)
    if unusable := re.search("Unusable selector: (.*)", message):
        return Fault("setup", f'"{unusable[1]}" is not a valid selector. Correct it under ui.')
    obstacle = re.search(r"element is not \w+|<.*> .*intercepts pointer events", message)
    why = obstacle[0] if obstacle else message.partition("\n")[0]
    return Fault("setup", f"The page could not be driven: {why}")
