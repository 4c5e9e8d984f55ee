"""What people put on paper: handwriting, stamps, and things that hide a value."""

from random import Random

from PIL import Image, ImageDraw

from harness.packs.drawing.canvas import SCALE, Box, Canvas, Point, grown, middle
from harness.packs.drawing.fonts import font_for


def write(
    canvas: Canvas, at: Point, text: str, size: int, ink: str, bold: bool, rng: Random
) -> None:
    """Handwriting: each character has its own size and tilt, and the line drifts."""
    x, y = at[0] * SCALE, at[1] * SCALE
    slope = rng.uniform(-0.02, 0.012)
    for character in text:
        font = font_for(text, "hand", round(size * SCALE * rng.uniform(0.93, 1.07)), bold)
        glyph = Image.new("L", (3 * size * SCALE,) * 2)
        centre = glyph.width // 2
        ImageDraw.Draw(glyph).text((centre, centre), character, rng.randint(215, 255), font, "mm")
        advance = font.getlength(character)
        corner = (round(x + advance / 2 - centre), round(y - centre + rng.uniform(-2.5, 2.5)))
        canvas.pixels.paste(ink, corner, glyph.rotate(rng.gauss(-2, 4), Image.Resampling.BICUBIC))
        x += advance * rng.uniform(0.97, 1.06)
        y += advance * slope


def stamp(canvas: Canvas, at: Point, text: str, rng: Random) -> None:
    font = font_for(text, "sans", 34 * SCALE, bold=True)
    width, height = round(font.getlength(text)) + 60, 56 * SCALE
    mask = Image.new("L", (width, height))
    draw = ImageDraw.Draw(mask)
    draw.rounded_rectangle((0, 0, width - 1, height - 1), 14, outline=200, width=8)
    draw.text((width / 2, height / 2), text, 200, font, "mm")
    mask = mask.rotate(rng.uniform(6, 14), Image.Resampling.BICUBIC, expand=True)
    corner = round(at[0] * SCALE - mask.width / 2), round(at[1] * SCALE - mask.height / 2)
    canvas.pixels.paste("#d11a2a", corner, mask)


def cover(canvas: Canvas, box: Box, rng: Random) -> None:
    rng.choice((_tape, _marker, _ink_blot))(canvas, grown(box, 5), rng)


def _tape(canvas: Canvas, box: Box, rng: Random) -> None:
    left, top, right, bottom = box
    heights = [top + (bottom - top) * step / 5 for step in range(6)]
    torn = [(left - rng.uniform(0, 5), y) for y in heights]
    torn += [(right + rng.uniform(0, 6), y) for y in reversed(heights)]
    canvas.polygon([(x + 1, y + 1.5) for x, y in torn], "#00000040")
    canvas.polygon(torn, rng.choice(("#c9a063", "#f5d547", "#7fb2e5")))


def _marker(canvas: Canvas, box: Box, rng: Random) -> None:
    left, top, right, bottom = box
    canvas.box(grown(box, -3), "#17171a", radius=4)
    for _ in range(7):
        ends = [(x + rng.uniform(-5, 5), rng.uniform(top + 4, bottom - 4)) for x in (left, right)]
        canvas.line(ends, "#17171a", 8)


def _ink_blot(canvas: Canvas, box: Box, rng: Random) -> None:
    left, top, right, bottom = box
    radius, y = (bottom - top) / 2, middle(box)[1]
    canvas.box(grown(box, -3), "#1b2559", radius=4)
    for x in range(round(left) + 6, round(right), 7):
        canvas.disc((x, y + rng.uniform(-2, 2)), radius * rng.uniform(0.75, 1.1), "#1b2559")
    for _ in range(4):
        spot = right + rng.uniform(8, 22), rng.uniform(top, bottom)
        canvas.disc(spot, rng.uniform(1, 3), "#1b2559")
