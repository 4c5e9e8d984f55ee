"""Driving the scripts in `scripts/capture/`, which pause whenever they need a screenshot."""

import asyncio
import json
from contextlib import suppress
from functools import cache
from typing import Any, Self

from playwright.async_api import Error, Frame

from harness.records.errors import Fault
from harness.targets.browser.page_scripts import bundle

ScriptMessage = dict[str, Any]

_RESUME = '([method, reply]) => window[Symbol.for("harness.capture")]?.(method, reply)'


@cache
def _program() -> str:
    return f"(request) => {{\n{bundle('capture')}\nreturn bundle.begin(request);\n}}"


class CaptureScript:
    """One generator in a frame. On leaving, it puts back whatever it scrolled or paused."""

    def __init__(self, frame: Frame) -> None:
        self._frame = frame
        self._done = False

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        if not self._done:
            with suppress(Error, TimeoutError):  # A page that has gone or hangs cannot be tidied.
                await asyncio.wait_for(self._frame.evaluate(_RESUME, ["return", None]), 15)

    async def begin(self, **request: object) -> ScriptMessage:
        """The one keyword is `answer` or `frame`: see `begin` in `scripts/capture/main.js`."""
        return self._step(await self._frame.evaluate(_program(), request))

    async def resume(self, reply: object) -> ScriptMessage:
        return self._step(await self._frame.evaluate(_RESUME, ["next", reply]))

    def _step(self, text: str | None) -> ScriptMessage:
        if text is None:
            raise Fault("app_error", "The page loaded again while the answer was being captured.")
        step: ScriptMessage = json.loads(text)
        self._done = step["done"]
        return step
