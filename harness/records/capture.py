"""A picture of an answer, and what OCR read in it."""

from harness.records.base import Record
from harness.records.blob import Blob

MASKS_IN_PNG = "chat-harness masks"
"""A screenshot carries its masks as PNG text, so that it still has them as a golden image."""


class Box(Record):
    """In pixels of the screenshot."""

    x: int
    y: int
    width: int
    height: int

    def overlaps(self, other: "Box") -> bool:
        return (
            -other.width < other.x - self.x < self.width
            and -other.height < other.y - self.y < self.height
        )

    def contains(self, other: "Box") -> bool:
        return (
            0 <= other.x - self.x <= self.width - other.width
            and 0 <= other.y - self.y <= self.height - other.height
        )


class Line(Record):
    text: str
    box: Box
    spans: tuple[tuple[int, int], ...] = ()
    """The left and right edge of each character of `text`, where the browser gave them."""
    irregular: bool = False
    """Mathematics, or raised, lowered or struck-out text, which OCR cannot be held to."""
    unreadable: str = ""
    """In a reading: the characters of the page's line that the recogniser does not know."""

    @property
    def character_spans(self) -> tuple[tuple[int, int], ...]:
        """One for each character: the whole line's, where masking a secret changed the text."""
        if len(self.spans) == len(self.text):
            return self.spans
        return ((self.box.x, self.box.x + self.box.width),) * len(self.text)


class Flaw(Record):
    """A part of the answer that the browser knows a person cannot see."""

    box: Box
    detail: str


class Shot(Record):
    screenshot: Blob
    masks: tuple[Box, ...] = ()
    scale: float = 1
    """Pixels of the screenshot to one CSS pixel."""


class Capture(Shot):
    rendering: str = ""
    """Browser, platform and viewport, such as `chromium-linux-1280x720`."""
    lines: tuple[Line, ...] = ()
    """The page's text, as the browser laid it out."""
    pictures: tuple[Box, ...] = ()
    """Pixels with no page text: images, canvases, charts."""
    flaws: tuple[Flaw, ...] = ()
    """What geometry and hit tests found."""
    regions: dict[str, Shot] = {}


class Reading(Record):
    text: str
    """All that OCR read, in reading order."""
    picture_text: str = ""
    """The part of `text` that came from pictures."""
    lines: tuple[Line, ...] = ()
    """One for each line of the capture, in the same order, then those found in pictures."""
