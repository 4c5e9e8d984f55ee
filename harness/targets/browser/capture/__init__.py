"""A picture of the whole answer, taken the way a person sees it: by scrolling.

The page is never restyled to make room, so an overlay or a clip that hides text from a person
hides it in the picture too.
"""

from collections.abc import Mapping, Sequence
from contextlib import AsyncExitStack

from playwright.async_api import ElementHandle, Error, Frame, JSHandle

from harness.records.capture import Capture
from harness.records.errors import Fault
from harness.records.limits import MAX_CAPTURE_HEIGHT, MAX_IMAGE_PIXELS
from harness.targets.browser.capture.screenshots import Screenshotter
from harness.targets.browser.capture.script import CaptureScript, ScriptMessage
from harness.targets.browser.capture.stitching import StitchedImage


async def capture_answer(
    frame: Frame,
    subject: Sequence[ElementHandle] | JSHandle,
    *,
    regions: Mapping[str, str],
    mask: Sequence[str],
    rendering: str,
) -> Capture:
    """Capture one answer, and find its lines, its pictures and what hides them.

    `subject` is some elements, or what `answerElements` in the page gave.
    """
    screenshotter = Screenshotter(frame.page)
    async with AsyncExitStack() as stack:
        floating = await screenshotter.enter(frame, stack)
        matches = [[name, await _find(frame, where, stack)] for name, where in regions.items()]
        masked = [element for where in mask for element in await _find(frame, where, stack)]
        script = await stack.enter_async_context(CaptureScript(frame))
        options = {
            "subject": subject if isinstance(subject, JSHandle) else list(subject),
            "regions": matches,
            "mask": masked,
            "floating": floating,
            "maxHeight": MAX_CAPTURE_HEIGHT,
            "maxPixels": MAX_IMAGE_PIXELS,
        }
        step = await script.begin(answer=options)
        while not step["done"]:
            step = await script.resume(await screenshotter.take(step))
    return _capture_from(step, screenshotter.shots, rendering)


async def _find(frame: Frame, selector: str, stack: AsyncExitStack) -> list[ElementHandle]:
    try:
        elements = await frame.query_selector_all(selector)
    except Error as error:
        if "selector" not in error.message.partition(":")[2].lower():
            raise
        raise Fault(
            "setup", f'"{selector}" is not a valid selector. Correct it under regions or mask.'
        ) from error
    for element in elements:
        stack.push_async_callback(element.dispose)
    return elements


def _capture_from(found: ScriptMessage, shots: Sequence[bytes], rendering: str) -> Capture:
    if "empty" in found:
        raise Fault("app_error", "There is no answer to capture.")
    if "gone" in found:
        raise Fault("app_error", "The answer left the page before it could be captured.")
    if size := found.get("oversize"):
        raise Fault(
            "setup",
            f"The answer is {size['right']:,} by {size['bottom']:,} pixels. A capture can be "
            f"{MAX_CAPTURE_HEIGHT:,} pixels tall and {MAX_IMAGE_PIXELS:,} in all. Ask for a "
            "shorter answer, or check that the answer selector matches one message only.",
        )
    image = StitchedImage(found["image"], shots, found["scale"])
    return Capture(
        **dict(image.shot()),
        rendering=rendering,
        lines=tuple(image.line(line) for line in found["lines"]),
        pictures=tuple(image.box(picture) for picture in found["pictures"]),
        flaws=tuple(image.flaw(flaw) for flaw in found["flaws"]),
        regions={
            name: StitchedImage(plan, shots, found["scale"]).shot()
            for name, plan in found["regions"]
            if plan["tiles"]
        },
    )
