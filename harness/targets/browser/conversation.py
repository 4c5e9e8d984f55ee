"""One conversation in a browser tab."""

import re
from collections.abc import AsyncIterator, Awaitable, Callable, Mapping, Sequence
from contextlib import asynccontextmanager
from functools import partial
from pathlib import Path
from urllib.parse import urljoin

from playwright.async_api import ElementHandle, Error, Frame, Locator

from harness.records.blob import Blob, Upload
from harness.records.capture import Capture
from harness.records.conversation import Action, FetchRequest, Question, Visitor
from harness.records.errors import Fault, HarnessError, Interrupted
from harness.records.evidence import ActionResult, Evidence, LinkResult
from harness.records.limits import MAX_ANSWER_CHARACTERS
from harness.targets.browser import controls
from harness.targets.browser.addresses import origin_of
from harness.targets.browser.attaching import attach, attach_to
from harness.targets.browser.capture import capture_answer
from harness.targets.browser.chat_locator import ChatLocator
from harness.targets.browser.content import read_element
from harness.targets.browser.controls.buttons import start_new_chat
from harness.targets.browser.controls.downloads import download_files
from harness.targets.browser.controls.user import ChatUser, ControlFailed, obstacle_in
from harness.targets.browser.login import Login
from harness.targets.browser.page_scripts import call, call_for_handle
from harness.targets.browser.tab import PATIENCE, Tab
from harness.targets.browser.tab_pool import TabPool
from harness.targets.browser.traces import Trace
from harness.targets.browser.turn import TurnOutcome
from harness.targets.links import LinkFetcher

_UPLOAD_SECONDS = 120
_NEW_CHAT_MS = 5000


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
        self._user: ChatUser | None = None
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
        async def take_turn(user: ChatUser) -> TurnOutcome:
            outcome = await _attach_and_ask(user, question)
            if outcome.foreign_message and not user.answers and await start_new_chat(user):
                await user.call("awaitNoForeignMessage", _NEW_CHAT_MS)
                user.turns = 0  # The new conversation is searched for such messages too.
                return await _attach_and_ask(user, question)
            return outcome

        unanswered = Evidence(prompt=question.text, uploads=question.uploads)
        return await self._turn(take_turn, unanswered, controls.action_name(question))

    async def act(self, action: Action) -> Evidence:
        take_turn = partial(controls.act, action=action)
        # A button may stand in the place of the input, which is then disabled or gone.
        needs_input = action.name != "click" or not (self._user or action.selector)
        unanswered = Evidence(prompt=str(action))
        return await self._turn(take_turn, unanswered, action.name, needs_input=needs_input)

    async def fetch(self, evidence: Evidence, wanted: FetchRequest) -> Evidence:
        chat = await self._opened()
        tab = chat.tab
        fetcher = LinkFetcher(
            self._pool.spec, wanted.include, tab.page_log.origins, tab.cookies_for
        )
        async with self._faults():
            links = await fetcher.check(wanted.links)
            user = self._user_of(chat)
            files = (
                await download_files(user, fetcher, wanted.downloads) if wanted.downloads else []
            )
        fetched = {
            "link_results": (*links, *(file for file in files if isinstance(file, LinkResult))),
            "downloads": tuple(file for file in files if isinstance(file, Upload)),
        }
        return evidence.model_copy(update=fetched)

    async def page_screenshot(self) -> Blob | None:
        return await self._chat.tab.screenshot() if self._chat else None

    async def look_at(self, selector: str) -> Evidence:
        async with self._faults():
            element = await (await self._locate(selector)).last.element_handle()
            frame = await element.owner_frame()
            assert frame
            document = read_element(await call(frame, "elementBlocks", element))
            self._subject = frame, element
            return Evidence(
                prompt=self._last.prompt,
                answer=document.words[:MAX_ANSWER_CHARACTERS],
                document=document,
                ended_by="element shown",
                end_confirmed=True,
            )

    async def capture(self, regions: Mapping[str, str], mask: Sequence[str]) -> Capture | None:
        chat = await self._opened()
        screenshot = partial(
            capture_answer, regions=regions, mask=mask, rendering=chat.tab.rendering
        )
        async with self._faults():
            if self._subject:
                frame, element = self._subject
                return await screenshot(frame, [element])
            shown = await call_for_handle(chat.frame, "answerElements")
            if self._last.stopped_at_tool_limit and not await shown.get_properties():
                return await chat.tab.picture()
            capture = await screenshot(chat.frame, shown)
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

    async def user(self) -> ChatUser:
        """For looking at the chat's controls outside a turn."""
        chat = await self._opened()
        async with self._faults():
            await self._await_chat(chat)
        return self._user_of(chat)

    async def close(self, *, keep: bool = False) -> None:
        if chat := self._chat:
            has_talked, self._chat, self._user = bool(self._user), None, None
            if self._trace:
                await self._trace.save(chat.tab.page.context, chat.tab.login)
            reusable = keep and self._reusable and has_talked and not self._trace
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

    def _user_of(self, chat: ChatLocator) -> ChatUser:
        if not self._user:
            # Later, a link in an answer may have led the frame anywhere.
            chat.tab.page_log.origins.add(origin_of(chat.frame.url))
            pool, url = self._pool, self._url
            self._user = ChatUser(
                chat,
                pool.memory[url].habits,
                lambda question: partial(pool.greeting, url, question=question),
                pool.process.clipboard_lock,
            )
        return self._user

    async def _turn(
        self,
        take_turn: Callable[[ChatUser], Awaitable[TurnOutcome]],
        unanswered: Evidence,
        action: str | None,
        *,
        needs_input: bool = True,
    ) -> Evidence:
        """Every turn goes through here. `action` names its own outcome, where it has one."""
        chat = await self._opened()
        self._subject, self._last = None, unanswered
        async with self._faults():
            if needs_input and not self._just_arrived:
                await self._await_chat(chat)
            elif not (needs_input or self._user):
                await chat.glance()
            self._just_arrived = False
            user = self._user_of(chat)
            user.begin_turn()
            chat.tab.page_log.alerts.clear()  # One from before the question says nothing of it.
            try:
                outcome = await take_turn(user)
            except ControlFailed as failure:
                result = ActionResult(
                    name=action or "",
                    outcome=failure.outcome,
                    detail=str(failure),
                    has_answer=bool(failure.evidence),
                )
                evidence = failure.evidence or unanswered
                outcome = TurnOutcome(evidence.model_copy(update={"action": result}), None)
            return await self._conclude(user, outcome, action)

    async def _conclude(self, user: ChatUser, outcome: TurnOutcome, action: str | None) -> Evidence:
        self._last = self._with_page_log(user.tab, outcome.evidence, outcome.addresses)
        self._reusable &= self._last.end_confirmed and not self._last.stopped_at_tool_limit
        if outcome.login_expired:
            await self._renew_login(user.chat)
        if outcome.fault:
            raise outcome.fault
        if action:
            result = self._last.action or ActionResult(name=action, outcome="pass")
            picture = user.screenshot or (
                None if result.has_answer else await user.tab.screenshot()
            )
            self._last = self._last.model_copy(
                update={"action": result, "page_screenshot": picture}
            )
        if not self._last.action or self._last.action.has_answer:
            user.answers.append(self._last)
            self._pool.note_answered(user.tab.login)
        user.tab.page_log.clear()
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


async def _attach_and_ask(user: ChatUser, question: Question) -> TurnOutcome:
    if question.uploads:
        await attach(user.chat, question.uploads, question.timeout)
    return await controls.ask(user, question)


def _fault_of(error: Error, hiding: str) -> Fault:
    """Playwright's messages quote what was typed, which may be a password."""
    message = str(error).replace(hiding, "***") if hiding else str(error)
    if unusable := re.search("Unusable selector: (.*)", message):
        return Fault("setup", f'"{unusable[1]}" is not a valid selector. Correct it under ui.')
    return Fault("setup", f"The page could not be driven: {obstacle_in(message)}")
