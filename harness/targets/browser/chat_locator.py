"""Finding the chat on a page, and waiting until it can take a question."""

import asyncio
from contextlib import suppress
from dataclasses import dataclass
from time import monotonic
from typing import Any, Literal

from playwright.async_api import ElementHandle, Error, Frame, TimeoutError

from harness.records.errors import Fault
from harness.records.ui import Ui
from harness.targets.browser.addresses import bare
from harness.targets.browser.page_scripts import call, call_for_element
from harness.targets.browser.tab import PATIENCE, Tab, is_navigation, matches_in
from harness.targets.presets import over_preset, preset_marks

State = Literal["ready", "starting", "closed", "login", "loading", "idle"]
"""`closed` is a widget with only its launcher showing; `idle` is a loaded page with no chat."""

_BY_PROMISE: tuple[State, ...] = ("idle", "login", "loading", "closed", "starting", "ready")
_GLANCE_MS = 400
_SURE_SCORE = 2
_DOUBT_SECONDS = 3
_START_SECONDS = 60
_CONTROLS = ("input", "submit", "upload", "frame")


@dataclass(frozen=True)
class ChatState:
    frame: Frame
    state: State
    score: float = 0


class ChatLocator:
    """`own` holds the user's selectors, which must match. A preset's are only preferred."""

    def __init__(self, tab: Tab, own: Ui) -> None:
        self.tab = tab
        self.own = own
        self.ui = over_preset(own, own.preset)
        self.frame = tab.page.main_frame
        self.state: State = "loading"

    @property
    def selectors(self) -> dict[str, Any]:
        """For the page. The user's controls are found by Playwright, whose syntax is wider."""
        return self.ui.model_dump() | {key: None for key in _CONTROLS if getattr(self.own, key)}

    async def arrive(self) -> State:
        """Wait until the page is a chat or has settled as something else."""
        began = monotonic()
        while True:
            seen = await self.glance()
            waited = monotonic() - began
            if self._is_sure(seen, waited) or seen.state not in ("ready", "starting", "loading"):
                return seen.state
            if self._is_overdue(seen, waited):
                return seen.state

    async def await_chat(self) -> None:
        began, launched = monotonic(), False
        while not self._is_sure(seen := await self.glance(), waited := monotonic() - began):
            if seen.state == "closed" and not launched:
                launched = await self._launch(seen.frame)
            if self._is_overdue(seen, waited):
                raise self._absence(seen.state)

    async def control(self, name: str, *, shown: bool = True) -> ElementHandle | None:
        """The control that the user named, if they did."""
        if not (selector := getattr(self.own, name)):
            return None
        found = await matches_in(self.frame, selector, shown=shown)
        if not (found := found or await self.tab.locate(selector, PATIENCE / 4, shown=shown)):
            raise Fault("setup", f'ui.{name}: nothing matches "{selector}". Correct the selector.')
        return await found.last.element_handle()

    def _is_sure(self, seen: ChatState, waited: float) -> bool:
        """A field that hardly looks like a chat's may be a search box above one still loading."""
        return seen.state == "ready" and (seen.score >= _SURE_SCORE or waited > _DOUBT_SECONDS)

    def _is_overdue(self, seen: ChatState, waited: float) -> bool:
        """On a busy machine a large app is slow to start, but it keeps loading its scripts."""
        if seen.state == "login" or (seen.state == "idle" and self.tab.status >= 400):
            return waited > _DOUBT_SECONDS
        stuck = seen.state != "starting" and min(waited, self._since_last_script) > PATIENCE
        return stuck or waited > _START_SECONDS

    @property
    def _since_last_script(self) -> float:
        return monotonic() - self.tab.page_log.script_seen_at

    async def glance(self) -> ChatState:
        frames = await self._frames()
        several = len(frames) > 1
        sightings = await asyncio.gather(*(self._glance_at(frame, several) for frame in frames))
        seen = max(sightings, key=lambda one: (one.score, _BY_PROMISE.index(one.state)))
        if not self._is_sure(seen, 0):
            await asyncio.sleep(0.1 if several or seen.state != "starting" else 0)
        self.frame, self.state = seen.frame, seen.state
        if seen.state == "idle" and self._since_last_script < _DOUBT_SECONDS:
            return ChatState(seen.frame, "loading")
        return seen

    async def _frames(self) -> list[Frame]:
        if not self.ui.frame:
            return self.tab.page.frames
        if (found := await self.tab.locate(self.ui.frame, PATIENCE)) and (
            frame := await (await found.first.element_handle()).content_frame()
        ):
            return [frame]
        raise Fault("setup", f'ui.frame: no frame matches "{self.ui.frame}". Correct the selector.')

    async def _glance_at(self, frame: Frame, briefly: bool) -> ChatState:
        if frame.parent_frame and not frame.url:
            return ChatState(frame, "loading")
        try:
            named = self.own.input and await matches_in(frame, self.own.input)
            request = {
                "selectors": self.selectors,
                "marks": preset_marks() if self.ui.preset == "auto" else {},
                "named": bool(self.own.input),
                "input": await named.last.element_handle() if named else None,
                "ms": 0 if briefly else _GLANCE_MS,
            }
            seen = await call(frame, "survey", request) or {"state": "idle"}
        except Error as error:
            if not is_navigation(error):
                raise
            return ChatState(frame, "loading")
        if preset := seen.get("preset"):
            self.ui = over_preset(self.own, preset)
            return await self._glance_at(frame, briefly)
        return ChatState(frame, **seen)

    async def _launch(self, frame: Frame) -> bool:
        with suppress(TimeoutError):  # The page may have drawn over it meanwhile.
            if launcher := await call_for_element(frame, "launcher"):
                await launcher.click(timeout=_DOUBT_SECONDS * 1000)
                return True
        return False

    def _absence(self, state: State) -> Fault:
        where = bare(self.tab.page.url)
        if state == "login" or self.tab.status in (401, 403):
            return Fault(
                "setup",
                f"{where} asks for a login. Give the chain setup steps that log in, or headers or "
                "basic_auth, or run harness login. If you have, check the credentials.",
            )
        if state == "starting":
            return Fault("timeout", f"The chat was still starting after {_START_SECONDS} s.")
        if self.tab.status >= 400:
            return Fault("setup", f"{where} answered with HTTP {self.tab.status}. Check the url.")
        if self.ui.input:
            hint = "Correct the selector" if self.own.input else f"Is it {self.ui.preset}?"
            return Fault("setup", f'ui.input: nothing matches "{self.ui.input}". {hint}')
        return Fault(
            "setup", f"No chat input was found at {where}. Check the url, or set ui.input."
        )
