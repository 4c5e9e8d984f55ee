"""A picture of an answer, and what OCR read in it."""

from harness.records.base import Record
from harness.records.blob import Blob


class Box(Record):
    """In pixels of the screenshot."""

    x: int
    y: int
    width: int
    height: int


class Line(Record):
    text: str
    box: Box


class Shot(Record):
    screenshot: Blob
    masks: tuple[Box, ...] = ()


class Capture(Shot):
    rendering: str = ""
    """Browser, platform and viewport, such as `chromium-linux-1280x720`."""
    lines: tuple[Line, ...] = ()
    """The page's text, as the browser laid it out."""
    pictures: tuple[Box, ...] = ()
    """Pixels with no page text: images, canvases, charts."""
    regions: dict[str, Shot] = {}


class Reading(Record):
    text: str
    """All that OCR read, in reading order."""
    picture_text: str = ""
    """The part of `text` that came from pictures."""
    lines: tuple[Line, ...] = ()
