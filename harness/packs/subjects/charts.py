"""Column, bar, line and pie charts. Every value is printed beside its mark."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from random import Random

from harness.packs import vocabulary
from harness.packs.author import Author, Words
from harness.packs.drawing import finish
from harness.packs.drawing.canvas import ACCENTS, GREY, Canvas
from harness.records.blob import Blob

SERIES = ("#4e79a7", "#f28e2b", "#59a14f", "#e15759", "#b07aa1", "#76b7b2")
WIDTH, HEIGHT, FLOOR, TOP = 720, 460, 400, 500

Rows = Sequence[tuple[str, int]]
Style = Callable[[Canvas, Rows, str], None]


@dataclass(frozen=True)
class Chart:
    author: Author
    title: Words
    values: dict[Words, int]
    style: Style

    @property
    def ranked(self) -> list[Words]:
        return sorted(self.values, key=self.values.__getitem__, reverse=True)

    def picture(self, rng: Random) -> Blob:
        canvas = Canvas(WIDTH, HEIGHT, rng.choice(("white", "#fafaf7", "#f6f8fb")))
        x, align = rng.choice(((30, "l"), (WIDTH // 2, "m")))
        canvas.text((x, 36), self.author.put(*self.title), 23, bold=True, align=align)
        rows = [(self.author.put(*name), value) for name, value in self.values.items()]
        self.style(canvas, rows, rng.choice((*SERIES, *ACCENTS[:2])))
        return finish.flat(canvas)


def chart(author: Author) -> Chart:
    rng = author.rng
    style = author.deal((_columns, _bars, _line, _pie))
    if style is _line:
        title, names = ("Support tickets last week", "上周工单数量"), list(vocabulary.WEEKDAYS)
    else:
        title, among = rng.choice(
            (
                (("Units sold by product", "各产品销量（件）"), vocabulary.GOODS),
                (("Training hours by department", "各部门培训时长（小时）"), vocabulary.TEAMS),
            )
        )
        names = rng.sample(among, rng.randint(4, 6))
    amounts = [step + rng.randint(0, 14) for step in rng.sample(range(70, 460, 35), len(names))]
    return Chart(author, title, dict(zip(names, amounts, strict=True)), style)


def _axes(canvas: Canvas, rows: Rows) -> list[tuple[float, float]]:
    for tick in range(0, TOP + 1, 100):
        y = FLOOR - tick * 0.64
        canvas.rule(70, 690, y, "#e1e4e8" if tick else GREY)
        canvas.text((60, y), str(tick), 14, GREY, align="r")
    step, points = 620 / len(rows), []
    for index, (name, value) in enumerate(rows):
        x, y = 70 + step * (index + 0.5), FLOOR - value * 0.64
        canvas.text((x, FLOOR + 22), name, 16, align="m", fit=step - 6)
        points.append((x, y))
    return points


def _columns(canvas: Canvas, rows: Rows, colour: str) -> None:
    for (x, y), (_, value) in zip(_axes(canvas, rows), rows, strict=True):
        canvas.box((x - 32, y, x + 32, FLOOR), colour)
        canvas.text((x, y - 14), str(value), bold=True, align="m")


def _line(canvas: Canvas, rows: Rows, colour: str) -> None:
    points = _axes(canvas, rows)
    canvas.line(points, colour, 3)
    for (x, y), (_, value) in zip(points, rows, strict=True):
        canvas.disc((x, y), 6, colour)
        canvas.box((x - 20, y - 32, x + 20, y - 10), "#ffffffe8", radius=4)
        canvas.text((x, y - 21), str(value), bold=True, align="m")


def _bars(canvas: Canvas, rows: Rows, colour: str) -> None:
    step = 350 / len(rows)
    for index, (name, value) in enumerate(rows):
        y = 80 + step * (index + 0.5)
        canvas.text((138, y), name, align="r")
        canvas.box((150, y - step * 0.3, 150 + value, y + step * 0.3), colour)
        canvas.text((160 + value, y), str(value), bold=True)
    canvas.line([(150, 80), (150, 430)], GREY)


def _pie(canvas: Canvas, rows: Rows, colour: str) -> None:
    total, angle = sum(value for _, value in rows), -90.0
    for index, ((name, value), fill) in enumerate(zip(rows, SERIES, strict=False)):
        sweep, y = 360 * value / total, 255 + 44 * (index - (len(rows) - 1) / 2)
        canvas.wedge((220, 255), 170, angle, angle + sweep, fill)
        angle += sweep
        canvas.box((450, y - 10, 470, y + 10), fill, radius=3)
        canvas.text((482, y), name, 18)
        canvas.text((670, y), str(value), 18, bold=True, align="r")
