"""Signs and handwritten notes."""

from collections.abc import Sequence
from random import Random

from harness.packs.drawing import finish, marks
from harness.packs.drawing.canvas import ACCENTS, INK, Canvas
from harness.packs.sample import Picture
from harness.records.blob import Blob

PLATES = (*((accent, "white") for accent in ACCENTS), ("#f7d227", INK), ("#faf7ef", INK))
PENS = ("#1a2f8f", "#20222a", "#14506b")


def sign(heading: str, lines: Sequence[str]) -> Picture:
    def draw(rng: Random) -> Blob:
        plate, lettering = rng.choice(PLATES)
        canvas = Canvas(620, 170 + 58 * len(lines), plate, rng.choice(("sans", "sans", "serif")))
        canvas.box((14, 14, 606, canvas.height - 14), outline=lettering, width=4, radius=18)
        for x in (36, 584):
            for y in (36, canvas.height - 36):
                canvas.disc((x, y), 6, "#9aa0a6")
                canvas.line([(x - 4, y - 2), (x + 4, y + 2)], "#4a4f55", 1.5)
        canvas.text((310, 72), heading, 44, lettering, bold=True, align="m", fit=500)
        canvas.line([(90, 114), (530, 114)], lettering, 2)
        for row, line in enumerate(lines):
            canvas.text((310, 156 + 58 * row), line, 31, lettering, align="m", fit=530)
        return finish.photo(canvas, rng)

    return draw


def note(lines: Sequence[str]) -> Picture:
    def draw(rng: Random) -> Blob:
        height = 130 + 62 * len(lines)
        if rng.random() < 0.5:
            canvas = Canvas(600, height, rng.choice(("#fff3a3", "#ffd9e1", "#d4f3d0")))
            canvas.box((0, 0, 600, 36), "#0000000c")
        else:
            canvas = Canvas(600, height, "#fdfcf6")
            for y in range(50, height, 62):
                canvas.rule(0, 600, y, "#a9c7e8")
            canvas.line([(44, 0), (44, height)], "#eba3a3", 1.5)
        pen, bold = rng.choice(PENS), rng.random() < 0.4
        for row, line in enumerate(lines):
            marks.write(canvas, (rng.uniform(54, 70), 92 + 62 * row), line, 31, pen, bold, rng)
        return finish.photo(canvas, rng)

    return draw
