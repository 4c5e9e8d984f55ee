"""Joining screenfuls into one picture, and turning CSS pixels into its pixels."""

import io
import json
from collections.abc import Sequence
from typing import Any

from PIL import Image
from PIL.PngImagePlugin import PngInfo

from harness.records.blob import Blob
from harness.records.capture import MASKS_IN_PNG, Box, Flaw, Line, Shot
from harness.targets.browser.capture.screenshots import Rect
from harness.targets.browser.capture.script import ScriptMessage

_NOTHING_SHOWN = (128, 128, 128)


class StitchedImage:
    def __init__(self, plan: ScriptMessage, shots: Sequence[bytes], scale: float) -> None:
        self._plan = plan
        self._shots = shots
        self._scale = scale
        self._width = max(1, round(plan["size"]["right"] * scale))
        self._height = max(1, round(plan["size"]["bottom"] * scale))

    def shot(self) -> Shot:
        masks = tuple(self.box(rect) for rect in self._plan["masks"])
        return Shot(screenshot=Blob.of(self._png(masks)), masks=masks, scale=self._scale)

    def box(self, rect: Rect) -> Box:
        """What lies beyond the picture is moved to its edge, so that it can still be marked."""
        x = min(self._across(rect["left"]), self._width - 1)
        y = min(self._down(rect["top"]), self._height - 1)
        width, height = self._across(rect["right"]) - x, self._down(rect["bottom"]) - y
        return Box(x=x, y=y, width=max(1, width), height=max(1, height))

    def line(self, found: ScriptMessage) -> Line:
        spans = tuple((self._across(left), self._across(right)) for left, right in found["spans"])
        box = self.box(found["box"])
        return Line(text=_whole(found["text"]), box=box, spans=spans, irregular=found["irregular"])

    def flaw(self, found: ScriptMessage) -> Flaw:
        return Flaw(box=self.box(found["box"]), detail=_whole(found["detail"]))

    def _across(self, x: float) -> int:
        return min(max(round(x * self._scale), 0), self._width)

    def _down(self, y: float) -> int:
        return min(max(round(y * self._scale), 0), self._height)

    def _png(self, masks: tuple[Box, ...]) -> bytes:
        tiles: list[tuple[bytes, Box]] = [
            (self._shots[tile["shot"]], self.box(tile["box"])) for tile in self._plan["tiles"]
        ]
        size = (self._width, self._height)
        if len(tiles) == 1 and not masks and Image.open(io.BytesIO(tiles[0][0])).size == size:
            return tiles[0][0]
        image = Image.new("RGB", size, _NOTHING_SHOWN)
        for number, (png, box) in enumerate(tiles):
            tile = Image.open(io.BytesIO(png)).convert("RGB")
            if max(abs(tile.width - box.width), abs(tile.height - box.height)) > 1:
                tile = tile.resize((box.width, box.height))  # A phone had shrunk the page.
            if number == 0:
                image.paste(_background(tile), (0, 0, *size))
            image.paste(tile, (box.x, box.y))
        notes = PngInfo()
        notes.add_text(MASKS_IN_PNG, json.dumps([dict(mask) for mask in masks]))
        joined = io.BytesIO()
        image.save(joined, "PNG", compress_level=2, pnginfo=notes)
        return joined.getvalue()


def _background(tile: Image.Image) -> Any:
    sample = tile.resize((16, 16), Image.Resampling.NEAREST)
    return max(sample.getcolors() or [])[1]


def _whole(text: str) -> str:
    """A page can hold half of a surrogate pair, which cannot be stored."""
    return text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
