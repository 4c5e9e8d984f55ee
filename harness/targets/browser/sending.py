"""Typing a question, sending it, and waiting for the page's report of the turn."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import AsyncExitStack
from typing import Any

from playwright.async_api import Error

from harness.records.conversation import Question
from harness.records.errors import Fault
from harness.records.limits import MAX_ANSWER_CHARACTERS
from harness.targets.browser.chat_locator import ChatLocator
from harness.targets.browser.page_scripts import call, call_for_element
from harness.targets.browser.tab import is_navigation

Report = dict[str, Any]

WAYS = ("click", "Enter", "ControlOrMeta+Enter", "Shift+Enter")
_TYPING_TRIES = 3
_ACCEPT_MS = 2500
_SUBMIT_MS = 2000
_FROZEN_SECONDS = 15


class Sender:
    """`ways` is shared by a target's conversations. The way that worked moves to its front."""

    def __init__(self, chat: ChatLocator, question: Question, ways: list[str]) -> None:
        self._chat = chat
        self._question = question
        self._ways = ways
        self._slot = AsyncExitStack()
        self._summary: object = None
        self._request = {
            "text": question.text,
            "maxToolCalls": question.max_tool_calls,
            "maxCharacters": MAX_ANSWER_CHARACTERS,
        }

    async def type(self) -> None:
        """A page that is still starting may wipe what is typed, or replace its input."""
        chat = self._chat
        for _ in range(_TYPING_TRIES):
            composing = await call(chat.frame, "compose")
            if composing and await self._fill(selected=composing["selected"]):
                return
            await chat.await_chat()
        raise Fault("setup", "The chat's input does not keep what is typed. Check ui.input.")

    async def send(self) -> Report:
        try:
            await self._slot.enter_async_context(self._question.in_flight())
            async with self._slot, asyncio.timeout(self._question.timeout + _FROZEN_SECONDS):
                return await self._send()
        except TimeoutError:
            raise Fault("timeout", "The page froze before the answer ended.") from None

    async def follow(
        self, act: Callable[[], Awaitable[object]], *, replaces: bool
    ) -> Report | None:
        """Watch a turn that `act` begins. None if the page did nothing."""
        chat = self._chat
        arming = {"selectors": chat.selectors, "request": self._request, "replaces": replaces}
        await self._slot.enter_async_context(self._question.in_flight())
        async with self._slot:
            self._summary = await call(chat.frame, "armAction", arming)
            await act()
            return await self._watch("click", sure=False)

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

    async def _send(self) -> Report:
        chat = self._chat
        # A preset's button is known to take a click from a script, which saves two round trips.
        press = bool(chat.ui.submit) and not chat.own.submit and self._ways[0] == "click"
        arming = {"request": self._request, "press": press}
        if not (armed := await call(chat.frame, "arm", arming)):
            await self.type()
            armed = await call(chat.frame, "arm", arming)
        if not armed:
            raise Fault("app_error", "The chat keeps wiping the question before it can be sent.")
        self._summary = armed["summary"]
        ways = [way for way in self._ways if armed["button"] or way != "click"]
        ways.sort(key=lambda way: way == "click" and armed["covered"])
        for tried, way in enumerate(ways):
            if tried:
                await call(chat.frame, "restartClock")
            if tried or not armed["pressed"]:
                await self._act(way, armed["point"])
            if report := await self._watch(way, sure=armed["pressed"]):
                self._ways.sort(key=lambda other: other != way and bool(tried))
                return report
        raise Fault("setup", "Neither a send button nor Enter sent the question. Set ui.submit.")

    async def _act(self, way: str, point: dict[str, float] | None) -> None:
        if way != "click":
            await call(self._chat.frame, "focusInput")
            await self._chat.tab.page.keyboard.press(way)
        elif point:
            await self._chat.tab.page.mouse.click(point["x"], point["y"])
        elif button := await call_for_element(self._chat.frame, "submit"):
            await button.click()

    async def _watch(self, way: str, *, sure: bool) -> Report | None:
        frame = self._chat.frame
        request = {
            "timeoutMs": self._question.timeout * 1000,
            "acceptMs": None if sure else _ACCEPT_MS,
            "inFlight": True,
            "clicked": way == "click",
            "selectors": self._chat.selectors,
            "request": self._request,
            "summary": self._summary,
        }
        while True:
            try:
                report: Report | None = await call(frame, "watch", request)
            except Error as error:
                if not is_navigation(error) or frame.is_detached():
                    raise
            else:
                if not (report and report.get("served")):
                    return report
                await self._slot.aclose()
                request["inFlight"] = False
