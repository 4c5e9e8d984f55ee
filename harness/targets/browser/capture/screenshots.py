"""Screenshots of a part of a frame, through the pages around that frame."""

import io
import time
from contextlib import AsyncExitStack
from typing import TypedDict

from PIL import Image
from playwright.async_api import FloatRect, Frame, Page

from harness.targets.browser.capture.script import CaptureScript, ScriptMessage

_ANIMATION_SECONDS = 3


class Rect(TypedDict):
    """In CSS pixels."""

    left: float
    top: float
    right: float
    bottom: float


def _moved(rect: Rect, x: float, y: float) -> Rect:
    return Rect(
        left=rect["left"] + x,
        top=rect["top"] + y,
        right=rect["right"] + x,
        bottom=rect["bottom"] + y,
    )


class Screenshotter:
    def __init__(self, page: Page) -> None:
        self.shots: list[bytes] = []
        self._page = page
        self._hosts: list[CaptureScript] = []

    async def enter(self, frame: Frame, stack: AsyncExitStack) -> list[Rect]:
        """Prepare to capture a frame. Returns what floats over it in the page around it."""
        floating: list[list[Rect]] = []
        while frame.parent_frame is not None:
            element = await frame.frame_element()
            stack.push_async_callback(element.dispose)
            host = await stack.enter_async_context(CaptureScript(frame.parent_frame))
            floating.append((await host.begin(frame=element))["floating"])
            self._hosts.append(host)
            frame = frame.parent_frame
        return floating[0] if floating else []

    async def take(self, request: ScriptMessage) -> ScriptMessage | None:
        """Capture as much of an area as shows. The reply is in the frame's coordinates."""
        area, zoom = request["screenshot"], request["zoom"]
        x = y = 0
        covers: list[ScriptMessage] = []
        for host in self._hosts:
            view = await host.resume(area)
            area, zoom = view["screen"], view["zoom"]
            if area["right"] <= area["left"] or area["bottom"] <= area["top"]:
                return None
            x, y = x + view["origin"]["x"], y + view["origin"]["y"]
            covers += [{**cover, "box": _moved(cover["box"], -x, -y)} for cover in view["covers"]]
        shot = await self._screenshot(area, zoom)
        if request["live"]:
            shot = await self._once_still(shot, area, zoom)
        self.shots.append(shot)
        return {"number": len(self.shots) - 1, "area": _moved(area, -x, -y), "covers": covers}

    async def _once_still(self, shot: bytes, area: Rect, zoom: float) -> bytes:
        """Scripts animate charts, and only the pixels tell when they have finished."""
        deadline = time.monotonic() + _ANIMATION_SECONDS
        while (later := await self._screenshot(area, zoom)) != shot and time.monotonic() < deadline:
            shot = later
        return later

    async def _screenshot(self, area: Rect, zoom: float) -> bytes:
        if zoom != 1:
            return await self._zoomed_screenshot(area)
        width, height = area["right"] - area["left"], area["bottom"] - area["top"]
        clip = FloatRect(x=area["left"], y=area["top"], width=width, height=height)
        return await self._page.screenshot(clip=clip, caret="initial")

    async def _zoomed_screenshot(self, area: Rect) -> bytes:
        """A phone shrinks a page made for desktops, and Playwright then misplaces a clip."""
        whole = Image.open(io.BytesIO(await self._page.screenshot(caret="initial")))
        scale = whole.width / await self._page.evaluate("visualViewport.width")
        left, top, right, bottom = area["left"], area["top"], area["right"], area["bottom"]
        part = io.BytesIO()
        whole.crop((left * scale, top * scale, right * scale, bottom * scale)).save(part, "PNG")
        return part.getvalue()
