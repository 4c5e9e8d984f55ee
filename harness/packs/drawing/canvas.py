"""A surface to draw on. It works at twice the size, as Pillow does not smooth shapes."""

from collections.abc import Sequence
from random import Random

from PIL import Image, ImageDraw

from harness.packs.drawing.fonts import Family, font_for

SCALE = 2
INK = "#1f2328"
GREY = "#667085"
RULE = "#c9ced6"
ACCENTS = ("#1d4e89", "#0f766e", "#9a3412", "#5b21b6", "#1f6f3f", "#9f1239", "#334155")

Point = tuple[float, float]
Box = tuple[float, float, float, float]
"""Left, top, right, bottom."""


class Canvas:
    def __init__(self, width: int, height: int, paper: str = "white", family: Family = "sans"):
        self.width, self.height, self.family = width, height, family
        self.pixels = Image.new("RGB", (width * SCALE, height * SCALE), paper)
        self._draw = ImageDraw.Draw(self.pixels, "RGBA")

    def text(
        self,
        at: Point,
        text: str,
        size: int = 17,
        colour: str = INK,
        *,
        bold: bool = False,
        align: str = "l",
        fit: float | None = None,
    ) -> Box:
        """`at` is the line's middle height, at its left (l), middle (m) or right (r)."""
        font = font_for(text, self.family, size * SCALE, bold)
        if fit and font.getlength(text) > fit * SCALE:
            return self.text(at, text, size - 1, colour, bold=bold, align=align, fit=fit)
        x, y = _scaled(at)
        self._draw.text((x, y), text, colour, font, f"{align}m")
        left, top, right, bottom = self._draw.textbbox((x, y), text, font, f"{align}m")
        return left / SCALE, top / SCALE, right / SCALE, bottom / SCALE

    def box(
        self,
        box: Box,
        fill: str | None = None,
        outline: str | None = None,
        width: int = 1,
        radius: float = 0,
    ) -> None:
        self._draw.rounded_rectangle(_scaled(box), radius * SCALE, fill, outline, width * SCALE)

    def disc(self, centre: Point, radius: float, fill: str) -> None:
        self._draw.circle(_scaled(centre), radius * SCALE, fill)

    def wedge(self, centre: Point, radius: float, start: float, end: float, fill: str) -> None:
        self._draw.pieslice(
            _scaled(grown((*centre, *centre), radius)), start, end, fill, "white", 4
        )

    def line(self, points: Sequence[Point], colour: str = RULE, width: float = 1) -> None:
        flat = [number for point in points for number in _scaled(point)]
        self._draw.line(flat, colour, round(width * SCALE), "curve")

    def rule(self, left: float, right: float, y: float, colour: str = RULE) -> None:
        self.line([(left, y), (right, y)], colour)

    def dashes(self, left: int, right: int, y: float) -> None:
        for x in range(left, right, 10):
            self.rule(x, x + 5, y, GREY)

    def polygon(self, points: Sequence[Point], fill: str) -> None:
        self._draw.polygon([number for point in points for number in _scaled(point)], fill)

    def arrow(self, tail: Point, tip: Point, colour: str, width: float = 5) -> None:
        start, end = complex(*tail), complex(*tip)
        step = (end - start) / abs(end - start) * width
        neck = end - 3.5 * step
        self.line([tail, (neck.real, neck.imag)], colour, width)
        head = (end, neck + 2j * step, neck - 2j * step)
        self.polygon([(corner.real, corner.imag) for corner in head], colour)

    def barcode(self, box: Box, rng: Random) -> None:
        """Decoration: the bars encode nothing, so they cannot give a hidden value away."""
        x, top, right, bottom = box
        while (bar := rng.choice((1.5, 1.5, 3, 4.5))) + x < right:
            self.box((x, top, x + bar, bottom), INK)
            x += bar + rng.choice((2, 2, 3.5, 5))

    def image(self) -> Image.Image:
        return self.pixels.reduce(SCALE)


def grown(box: Box, by: float) -> Box:
    return box[0] - by, box[1] - by, box[2] + by, box[3] + by


def middle(box: Box) -> Point:
    return (box[0] + box[2]) / 2, (box[1] + box[3]) / 2


def _scaled(numbers: Sequence[float]) -> list[float]:
    return [number * SCALE for number in numbers]
