"""Typing a question, sending it, and waiting for the page's report of the turn."""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass, field
from typing import Any

from playwright.async_api import Error

from harness.records.conversation import Question
from harness.records.errors import Fault
from harness.records.limits import MAX_ANSWER_CHARACTERS
from harness.targets.browser.chat_locator import ChatLocator
from harness.targets.browser.page_messages import Armed, ClickPoint, Composing, TurnReport
from harness.targets.browser.page_scripts import call, call_for_element
from harness.targets.browser.painting import REPAINT_SECONDS
from harness.targets.browser.tab import is_navigation

_log = logging.getLogger(__name__)

_WAYS = ("click", "Enter", "ControlOrMeta+Enter", "Shift+Enter")
_TYPING_TRIES = 3
_ACCEPT_MS = 2500
_ACCEPT_CONTROL_MS = 5000
_SUBMIT_MS = 2000
_FROZEN_SECONDS = 15


@dataclass
class ChatHabits:
    """What the turns at one address have learnt of its chat."""

    ways_to_send: list[str] = field(default_factory=lambda: list(_WAYS))
    """The way that worked last comes first."""
    longest_pause: float = 0
    """Seconds, inside any answer so far."""


class Sender:
    def __init__(
        self,
        chat: ChatLocator,
        question: Question,
        habits: ChatHabits,
        *,
        is_first: bool,
        look_again: bool,
    ) -> None:
        self._chat = chat
        self._question = question
        self._ways = habits.ways_to_send
        self._is_first = is_first
        self._look_again_seconds = chat.ui.look_again_seconds if look_again else 0
        self._slot = AsyncExitStack()
        self._summary: object = None
        self._request: dict[str, Any] = {
            "text": question.text,
            "uploads": [upload.name for upload in question.uploads],
            "maxToolCalls": question.max_tool_calls,
            "maxCharacters": MAX_ANSWER_CHARACTERS,
            "timeoutMs": question.timeout * 1000,
            "lookAgainMs": self._look_again_seconds * 1000,
            "isFirst": is_first,
            "byControl": False,
        }
        self._habits = habits

    async def type(self) -> str | None:
        """Type the question. If the conversation has another user's message, give that instead."""
        chat = self._chat
        # A page that is still starting may wipe what is typed, or replace its input.
        for _ in range(_TYPING_TRIES):
            if reply := await call(chat.frame, "compose", {"isFirst": self._is_first}):
                composing = Composing.model_validate(reply)
                if composing.foreign_message or await self._fill(selected=composing.selected):
                    return composing.foreign_message
            await chat.await_chat()
        advice = await chat.advice("input")
        raise Fault("setup", f"The chat's input does not keep what is typed. {advice}")

    async def send(self) -> TurnReport:
        async with self._in_flight():
            return await self._send()

    async def follow(
        self, act: Callable[[], Awaitable[object]], *, replaces: bool
    ) -> TurnReport | None:
        """Watch a turn that `act` begins. None if the page did nothing."""
        chat = self._chat
        self._request["byControl"] = True
        arming = {"selectors": chat.selectors, "request": self._request, "replaces": replaces}
        async with self._in_flight():
            self._summary = await call(chat.frame, "armAction", arming)
            await act()
            return await self._watch(_ACCEPT_CONTROL_MS, clicked=True)

    @asynccontextmanager
    async def _in_flight(self) -> AsyncIterator[None]:
        """The slot is left early, as soon as the bot is done."""
        limit = self._question.timeout + self._look_again_seconds + _FROZEN_SECONDS
        try:
            async with self._slot:
                # Without a second look to wait for, repainting would delay each turn.
                if self._look_again_seconds >= REPAINT_SECONDS:
                    await self._slot.enter_async_context(self._chat.tab.painting.paused())
                await self._slot.enter_async_context(self._question.in_flight())
                self._request["earlierPauseMs"] = self._habits.longest_pause * 1000
                async with asyncio.timeout(limit):
                    yield
        except TimeoutError:
            raise Fault("timeout", "The page froze before the answer ended.") from None
        await self._chat.tab.painting.wait_until_repainted()

    async def _fill(self, *, selected: bool) -> bool:
        chat, text = self._chat, self._question.text
        try:
            if selected:
                await chat.tab.page.keyboard.insert_text(text)
            elif field := await call_for_element(chat.frame, "input"):
                await field.fill(text)
        except Error as error:
            if "not attached" in error.message:
                return False
            raise
        patience = self._question.timeout * 1000 if self._question.uploads else _SUBMIT_MS
        request = {"submit": await chat.control("submit"), "ms": patience}
        typed = await call(chat.frame, "awaitSubmit", request)
        if typed is not None and len("".join(typed.split())) < 0.9 * len("".join(text.split())):
            raise Fault("app_error", f"The input took only {len(typed)} of {len(text)} characters.")
        return typed is not None

    async def _arm(self) -> Armed:
        chat = self._chat
        # A preset's button is known to take a click from a script, which saves two round trips.
        press = bool(chat.ui.submit) and not chat.own.submit and self._ways[0] == "click"
        arming = {"request": self._request, "press": press}
        if not (armed := await call(chat.frame, "arm", arming)):
            await self.type()
            armed = await call(chat.frame, "arm", arming)
        if not armed:
            raise Fault("app_error", "The chat keeps wiping the question before it can be sent.")
        return Armed.model_validate(armed)

    async def _send(self) -> TurnReport:
        chat, armed = self._chat, await self._arm()
        self._summary = armed.summary
        ways = [way for way in self._ways if armed.button or way != "click"]
        ways.sort(key=lambda way: way == "click" and armed.covered)
        for tried, way in enumerate(ways):
            if tried:
                await call(chat.frame, "restartClock")
            if tried or not armed.pressed:
                await self._act(way, armed.point)
            _log.debug("sending with: %s", way)
            accept_ms = None if armed.pressed else _ACCEPT_MS
            if report := await self._watch(accept_ms, clicked=way == "click"):
                self._ways.sort(key=lambda other: other != way and bool(tried))
                return report
        advice = await chat.advice("submit")
        raise Fault("setup", f"Neither a send button nor Enter sent the question. {advice}")

    async def _act(self, way: str, point: ClickPoint | None) -> None:
        if way != "click":
            await call(self._chat.frame, "focusInput")
            await self._chat.tab.page.keyboard.press(way)
        elif point:
            await self._chat.tab.page.mouse.click(point.x, point.y)
        elif button := await call_for_element(self._chat.frame, "submit"):
            await button.click()

    async def _watch(self, accept_ms: int | None, *, clicked: bool) -> TurnReport | None:
        frame = self._chat.frame
        request = {
            "acceptMs": accept_ms,
            "inFlight": True,
            "clicked": clicked,
            "selectors": self._chat.selectors,
            "request": self._request,
            "summary": self._summary,
        }
        while True:
            try:
                reply = await call(frame, "watch", request)
            except Error as error:
                if not is_navigation(error) or frame.is_detached():
                    raise
                continue
            if reply != "served":
                return TurnReport.model_validate(reply) if reply else None
            await self._slot.aclose()
            request["inFlight"] = False
