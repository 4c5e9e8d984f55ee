"""The person at the chat: what they have asked so far, and how they find and click a control."""

import asyncio
import logging
import re
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, nullcontext, suppress
from time import monotonic
from typing import Any, Literal, TypedDict, TypeVar

from playwright.async_api import ElementHandle, Error

from harness.records.blob import Blob
from harness.records.conversation import Action, Question
from harness.records.errors import Fault
from harness.records.evidence import ActionResult, Evidence
from harness.targets.browser.chat_locator import ChatLocator
from harness.targets.browser.controls.page_text import ShownLine, conversation_text, letters, quoted
from harness.targets.browser.page_scripts import call, call_for_handle
from harness.targets.browser.tab import is_navigation, matches_in
from harness.targets.browser.turn import BrowserTurn, ChatHabits, Greeting, TurnOutcome
from harness.text.error_messages import error_message_in
from harness.text.markdown import document_of

_log = logging.getLogger(__name__)

T = TypeVar("T")

FIND_SECONDS = 4.0
"""A control may be drawn this long after its answer."""
POLL_SECONDS = 0.25
_CLICK_MS = 5000
_FREE_INPUT_SECONDS = 10
_COMMENT = "This is an automated test."
_CONTROL_NAMES = {
    "regenerate": "Regenerate",
    "copy": "Copy",
    "thumbs_up": "thumbs-up",
    "thumbs_down": "thumbs-down",
    "edit": "Edit",
    "stop": "Stop",
    "new_chat": "New chat",
}


class ControlFailed(Exception):
    """A control is missing or did not do its job. With `unsure`, that could not be told."""

    def __init__(
        self,
        detail: str,
        outcome: Literal["fail", "unsure"] = "fail",
        evidence: Evidence | None = None,
    ) -> None:
        super().__init__(detail)
        self.outcome: Literal["fail", "unsure"] = outcome
        self.evidence = evidence


class InputState(TypedDict):
    text: str
    isEnabled: bool
    isOneLine: bool
    maxLength: int
    """0 where it has none."""


class Observed(TypedDict):
    messagesSent: int
    """Over sockets, without heartbeats."""
    changes: int
    """To the page."""
    hasServer: bool


class ChatUser:
    def __init__(
        self,
        chat: ChatLocator,
        habits: ChatHabits,
        greeting: Callable[[str], Greeting],
        clipboard_lock: asyncio.Lock,
    ) -> None:
        """`greeting` gives a first question the means to tell its answer from a welcome."""
        self.chat = chat
        self.tab = chat.tab
        self.clipboard_lock = clipboard_lock
        self.turns = 0
        self.question = ""
        """The last message that the user typed."""
        self.answers: list[Evidence] = []
        """Those that the conversation should be showing, oldest first."""
        self.screenshot: Blob | None = None
        """The page at the moment that decided this turn, where that was not its end."""
        self._habits = habits
        self._greeting = greeting

    def begin_turn(self) -> None:
        self.screenshot = None
        self.tab.dialogs.stop_accepting()
        self.tab.page_log.requests.clear()

    def turn(self, question: Question, *, look_again: bool = True) -> BrowserTurn:
        self.turns += 1
        greeting = self._greeting(question.text) if self.turns == 1 else None
        return BrowserTurn(self.chat, question, self._habits, greeting, look_again=look_again)

    def last_answer(self, action: Action) -> Evidence:
        if not self.answers:
            raise Fault("setup", f'"{action}" needs an answer before it. Put a question first.')
        return self.answers[-1]

    @property
    def last_texts(self) -> dict[str, str]:
        return {
            "question": self.question,
            "answer": self.answers[-1].answer if self.answers else "",
        }

    async def call(self, method: str, argument: object = None) -> Any:
        """None while the page is being replaced, as a form or a link can make it."""
        try:
            return await call(self.chat.frame, method, argument)
        except Error as error:
            if not is_navigation(error):
                raise
        await asyncio.sleep(POLL_SECONDS)
        return None

    async def element(self, method: str, argument: object = None) -> ElementHandle | None:
        try:
            return (await call_for_handle(self.chat.frame, method, argument)).as_element()
        except Error as error:
            if not is_navigation(error):
                raise
        return None

    async def lines(self) -> list[ShownLine]:
        return [ShownLine(**line) for line in await self.call("shownLines") or ()]

    async def conversation_text(self) -> str:
        return conversation_text(await self.lines())

    async def input_state(self) -> InputState | None:
        state: InputState | None = await self.call("inputState")
        return state

    async def find(self, name: str, seconds: float = FIND_SECONDS) -> ElementHandle | None:
        """By its `ui` selector if it has one. The user's own must match; a preset's is a hint."""
        if name not in ("stop", "new_chat"):
            # Many chats show a message's controls only while the pointer is on it.
            message = "lastQuestion" if name == "edit" else "lastAnswer"
            await self.point_at(await self.element(message, self.last_texts))
        if selector := self.chat.own.selector(name):
            found = await self.tab.locate(selector, seconds)
            return await found.last.element_handle() if found else None
        hint = self.chat.ui.selector(name)
        if hint and (found := await matches_in(self.chat.frame, hint)):
            return await found.last.element_handle()
        request = {"name": name, "texts": self.last_texts, "ms": seconds * 1000}
        control = await self.element("findControl", request)
        if control and _log.isEnabledFor(logging.DEBUG):
            _log.debug(
                "%s control: %s", name, await control.evaluate("e => e.cloneNode().outerHTML")
            )
        return control

    async def require(self, name: str) -> ElementHandle:
        if control := await self.find(name):
            return control
        raise self.missing(name)

    def missing(self, name: str, when: str = "") -> ControlFailed:
        own = self.chat.own.selector(name)
        hint = f'Nothing matches ui.{name}: "{own}".' if own else f"If it has one, set ui.{name}."
        return ControlFailed(f"The chat shows no {_CONTROL_NAMES[name]} control{when}. {hint}")

    async def press(self, control: ElementHandle, name: str) -> None:
        """Click as a person would: the control must show once the pointer is on it."""
        called = f"The {_CONTROL_NAMES[name]} control" if name in _CONTROL_NAMES else name
        try:
            await control.hover(timeout=_CLICK_MS)
            if not await self.call("awaitShown", {"element": control, "ms": 2000}):
                raise ControlFailed(f"{called} is on the page, but it is invisible.")
            with self.tab.dialogs.accepting():
                await control.click(timeout=_CLICK_MS)
        except Error as error:
            if await self.tab.has_died():
                raise
            if "click action done" not in error.message:  # Then only a page was slow to load.
                raise ControlFailed(
                    f"{called} cannot be clicked: {obstacle_in(error.message)}."
                ) from error

    @asynccontextmanager
    async def observing(self) -> AsyncIterator[None]:
        """Count what the page sends and changes, and note which buttons it has at the start."""
        self.tab.page_log.requests.clear()
        await self.call("beginObserving")
        try:
            yield
        finally:
            with suppress(Error):  # The browser may have died.
                await self.call("endObserving")

    async def observed(self) -> Observed:
        unknown = Observed(messagesSent=0, changes=1, hasServer=True)
        return await self.call("observed") or unknown

    async def confirm(self, opener: ElementHandle, seconds: float) -> bool:
        """Send the dialog or the form that a click on `opener` has opened while `observing`."""
        with suppress(Error):  # The click may have loaded another page, where `opener` is unknown.
            request = {"opener": opener, "ms": seconds * 1000}
            if not (button := await self.element("findConfirmation", request)):
                return False
            if not await button.is_enabled():
                if field := await self.element("findCommentField", button):
                    await field.fill(_COMMENT)
                await button.wait_for_element_state("enabled", timeout=1000)
            await self.press(button, "The button that confirms it")
            return True
        return False

    @asynccontextmanager
    async def asking(self, question: Question) -> AsyncIterator[asyncio.Task[TurnOutcome]]:
        """Ask in the background. The turn is ended on leaving, wherever its answer has got to."""
        async with self.observing():
            task = asyncio.create_task(self.turn(question, look_again=False).ask())
            try:
                yield task
                await self.call("endObservedTurn")
                await asyncio.wait([task], timeout=3)
            finally:
                task.cancel()
                await asyncio.gather(task, return_exceptions=True)

    async def require_recovery(
        self, after: str, text: str, timeout: float, notice: str | None = None
    ) -> None:
        """The chat must take a question again. Only asking one shows that, so we say hello.

        `notice` is what the page said of a fault. To say it again is no answer.
        """
        earlier_screenshot, self.screenshot = self.screenshot, None
        failure = f"After {after}, the chat does not take a question again"
        if not await poll(self._has_usable_input, _FREE_INPUT_SECONDS):
            raise ControlFailed(f"{failure}: its input stays disabled, or is gone.")
        self.tab.page_log.clear()
        hello = "你好" if re.search(r"[\u4e00-\u9fff]", text) else "Hello"
        try:
            question = Question(hello, (), timeout, None, nullcontext)
            outcome = await self.turn(question, look_again=False).ask()
            if outcome.fault:
                raise outcome.fault
        except Fault as fault:
            if fault.cause == "overload":
                raise
            why = "the next question could not be sent." if fault.cause == "setup" else fault.detail
            raise ControlFailed(f"{failure}: {why}") from fault
        answer = outcome.evidence.answer
        is_repeated = notice and letters(notice) in letters(answer)
        if is_repeated or error_message_in(document_of(outcome.evidence)):
            raise ControlFailed(f"{failure}: the next one got {quoted(answer)}")
        self.question, self.screenshot = hello, earlier_screenshot
        self.answers.append(outcome.evidence)

    async def has_input(self) -> InputState | None:
        """Looks for the input again, as the page may have drawn another."""
        await self.chat.glance()
        return await self.input_state()

    async def _has_usable_input(self) -> bool:
        state = await self.has_input()
        return bool(state and state["isEnabled"] and self.chat.state == "ready")

    async def move_pointer_away(self) -> None:
        """Left on a message, it would show tooltips and toolbars over the next answer."""
        await self.tab.page.mouse.move(-1, -1)

    async def point_at(self, element: ElementHandle | None) -> None:
        with suppress(Error):
            if element:
                await element.hover(force=True, timeout=_CLICK_MS)


async def poll(look: Callable[[], Awaitable[T]], seconds: float) -> T:
    """The first true result, or else the last one."""
    deadline = monotonic() + seconds
    while True:
        if (result := await look()) or monotonic() > deadline:
            return result
        await asyncio.sleep(POLL_SECONDS)


def passed(name: str, detail: str, prompt: str, shown: str = "") -> TurnOutcome:
    """The outcome of a turn that brings no new answer. `shown` is for its `expect`."""
    result = ActionResult(name=name, outcome="pass", detail=detail, has_answer=False)
    return TurnOutcome(Evidence(prompt=prompt, answer=shown, action=result), None)


def obstacle_in(message: str) -> str:
    """Why Playwright could not act, without its log."""
    found = re.search(r"element is not \w+|<.*> .*intercepts pointer events", message)
    return found[0] if found else message.partition("\n")[0]
