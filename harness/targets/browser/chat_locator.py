"""Finding the chat on a page, and waiting until it can take a question."""

import asyncio
import logging
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from time import monotonic
from typing import Any

from playwright.async_api import ElementHandle, Error, Frame, TimeoutError

from harness.records.errors import Fault
from harness.records.ui import Ui
from harness.targets.browser.addresses import bare
from harness.targets.browser.page_messages import PageDescription, PageState, Sighting
from harness.targets.browser.page_scripts import call, call_for_element
from harness.targets.browser.tab import PATIENCE, Tab, is_navigation, matches_in
from harness.targets.presets import hinted_keys, over_preset, preset_marks, without_hint

_log = logging.getLogger(__name__)

_BY_PROMISE: tuple[PageState, ...] = (
    "idle",
    "login",
    "loading",
    "asleep",
    "closed",
    "starting",
    "ready",
)
_GLANCE_MS = 400
_SURE_SCORE = 2
_DOUBT_SECONDS = 3
_START_SECONDS = 60
_CONTROLS = ("input", "submit", "upload", "frame")


@dataclass(frozen=True)
class ChatState:
    frame: Frame
    state: PageState
    score: float = 0


class ChatLocator:
    """`own` holds the user's selectors, which must match. A preset's are only preferred."""

    def __init__(self, tab: Tab, own: Ui) -> None:
        self.tab = tab
        self.own = own
        self.ui = over_preset(own, own.preset)
        self.frame = tab.page.main_frame
        self.state: PageState = "loading"

    @property
    def selectors(self) -> dict[str, Any]:
        """For the page. The user's controls are found by Playwright, whose syntax is wider."""
        own_controls = {key: None for key in _CONTROLS if self.own.selector(key)}
        return self.ui.model_dump() | own_controls | {"hints": hinted_keys(self.ui, self.own)}

    def report_misfit(self, key: str) -> None:
        _warn_of_misfit(self.ui.preset, key)

    async def advice(self, key: str) -> str:
        """A sentence that names the `ui` key to set, with the likeliest selector for it."""
        likeliest = await call(self.frame, "likeliestSelector", key)
        return f"Set ui.{key}" + (
            f': the likeliest selector is "{likeliest}".' if likeliest else "."
        )

    async def arrive(self) -> PageState:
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
                raise await self._absence(seen.state)

    async def control(self, name: str, *, shown: bool = True) -> ElementHandle | None:
        """The control that the user named, if they did."""
        if not (selector := getattr(self.own, name)):
            return None
        found = await matches_in(self.frame, selector, shown=shown)
        if not (found := found or await self.tab.locate(selector, PATIENCE / 4, shown=shown)):
            raise await self._no_match(name)
        return await found.last.element_handle()

    def _is_sure(self, seen: ChatState, waited: float) -> bool:
        """A field that hardly looks like a chat's may be a search box above one still loading."""
        return seen.state == "ready" and (seen.score >= _SURE_SCORE or waited > _DOUBT_SECONDS)

    def _is_overdue(self, seen: ChatState, waited: float) -> bool:
        """On a busy machine a large app is slow to start, but it keeps loading its scripts."""
        if seen.state in ("login", "asleep") or (seen.state == "idle" and self.tab.status >= 400):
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
        raise await self._no_match("frame")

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
            seen = Sighting.model_validate(await call(frame, "survey", request) or {})
        except Error as error:
            if not is_navigation(error):
                raise
            return ChatState(frame, "loading")
        if seen.preset:
            _log.debug("preset: %s", seen.preset)
            self.ui = over_preset(self.own, seen.preset)
        elif seen.misfit:
            self.report_misfit(seen.misfit)
            self.ui = without_hint(self.ui, seen.misfit)
        else:
            return ChatState(frame, seen.state, seen.score)
        return await self._glance_at(frame, briefly)

    async def _launch(self, frame: Frame) -> bool:
        with suppress(TimeoutError):  # The page may have drawn over it meanwhile.
            if launcher := await call_for_element(frame, "launcher"):
                await launcher.click(timeout=_DOUBT_SECONDS * 1000)
                return True
        return False

    async def _no_match(self, key: str) -> Fault:
        missed = f'ui.{key}: nothing matches "{self.ui.selector(key)}".'
        return Fault("setup", f"{missed} {await self.advice(key)}")

    async def _absence(self, state: PageState) -> Fault:
        where = bare(self.tab.page.url)
        if state == "login" or self.tab.status in (401, 403):
            return Fault(
                "setup",
                f"{where} asks for a login. Give the chain setup steps that log in, or headers or "
                "basic_auth, or run harness login. If you have, check the credentials.",
            )
        if state == "starting":
            unmet = f' Nothing matched ui.ready ("{self.own.ready}").' if self.own.ready else ""
            return Fault("timeout", f"The chat was still starting after {_START_SECONDS} s.{unmet}")
        page = PageDescription.model_validate(await call(self.frame, "describePage") or {})
        quoted = f' The page says: "{page.text}"' if page.text else ""
        if page.wake_up:
            return Fault(
                "setup",
                f"The app at {where} is asleep. To wake it, add this to the chain: setup: "
                f'[{{click: {{selector: "{page.wake_up}", optional: true}}}}].{quoted}',
            )
        if self.tab.status >= 400:
            return Fault("setup", f"{where} answered with HTTP {self.tab.status}. Check the url.")
        if self.own.input:
            return await self._no_match("input")
        key = "launcher" if page.launcher else "input"
        likeliest = page.launcher or page.input
        hint = f': the likeliest selector is "{likeliest}"' if likeliest else ""
        missing = f"No chat input was found at {where}. Check the url, or set ui.{key}{hint}."
        return Fault("setup", missing + quoted)


@cache
def _warn_of_misfit(preset: str, key: str) -> None:
    """Cached, so that it is said once and not for each page."""
    _log.warning(
        'The %s preset\'s "%s" does not fit this page, so the general way is used for it.',
        preset,
        key,
    )
