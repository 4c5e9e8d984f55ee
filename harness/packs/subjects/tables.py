"""Tables with merged cells: a report under three levels of headers, and a timetable."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import product
from random import Random

from harness.packs import vocabulary
from harness.packs.author import Author, Words
from harness.packs.drawing import finish
from harness.packs.drawing.canvas import ACCENTS, INK, Canvas, middle
from harness.records.blob import Blob

REGIONS = vocabulary.pairs("North=北区, South=南区, East=东区, West=西区")
MEASURES = (
    vocabulary.pairs("Plan=计划, Actual=实际"),
    vocabulary.pairs("Online=线上, In store=门店"),
    vocabulary.pairs("Domestic=内销, Export=出口"),
)
ROOMS = vocabulary.pairs("Main hall=主会场, Studio=演播厅, Library=图书室, Annex=副楼")
HOURS = ("09:00", "10:00", "11:00", "12:00", "13:00")
TINTS = ("#e3eefb", "#fdeedd", "#e5f4e3", "#f3e6f7", "#fbf6d9")

RowKey = tuple[Words, Words]
ColumnKey = tuple[str, Words]


@dataclass(frozen=True)
class TableCell:
    row: int
    column: int
    text: str
    rows: int = 1
    columns: int = 1
    header: bool = False
    tint: str | None = None


@dataclass(frozen=True)
class Report:
    """Rows are (region, product), and columns are (year, measure)."""

    author: Author
    rows: list[RowKey]
    columns: list[ColumnKey]
    values: dict[tuple[RowKey, ColumnKey], int]

    def picture(self, rng: Random) -> Blob:
        put, width = self.author.put, len(self.columns)
        cells = [
            TableCell(0, 0, put("Region", "区域"), rows=3, header=True),
            TableCell(0, 1, put("Product", "产品"), rows=3, header=True),
            TableCell(0, 2, put("Units sold", "销量（件）"), columns=width, header=True),
        ]
        for x, (year, measure) in enumerate(self.columns):
            cells.append(TableCell(2, 2 + x, put(*measure), header=True))
            if x % 2 == 0:
                cells.append(TableCell(1, 2 + x, year, columns=2, header=True))
        regions = [region for region, _ in self.rows]
        for y, row in enumerate(self.rows):
            region, item = row
            if regions.index(region) == y:
                cells.append(
                    TableCell(3 + y, 0, put(*region), regions.count(region), tint="#eef1f5")
                )
            cells.append(TableCell(3 + y, 1, put(*item)))
            for x, column in enumerate(self.columns):
                cells.append(TableCell(3 + y, 2 + x, str(self.values[row, column])))
        return _draw(put("Sales by region", "各区域销售情况"), cells, (116, 40), rng)


def report(author: Author) -> Report:
    rng = author.rng
    rows = list(product(rng.sample(REGIONS, rng.randint(2, 3)), rng.sample(vocabulary.GOODS, 3)))
    years = ("2023", "2024", "2025")[-rng.randint(2, 3) :]
    columns = list(product(years, rng.choice(MEASURES)))
    keys = list(product(rows, columns))
    values = dict(zip(keys, rng.sample(range(105, 990), len(keys)), strict=True))
    return Report(author, rows, columns, values)


@dataclass(frozen=True)
class Talk:
    topic: Words
    room: int
    start: int
    hours: int


@dataclass(frozen=True)
class Timetable:
    author: Author
    talks: list[Talk]

    def picture(self, rng: Random) -> Blob:
        put = self.author.put
        cells = [TableCell(0, 0, put("Time", "时间"), rows=2, header=True)]
        for x, floor in ((1, put("Ground floor", "一层")), (3, put("Upstairs", "二层"))):
            cells.append(TableCell(0, x, floor, columns=2, header=True))
        cells += [TableCell(1, 1 + x, put(*room), header=True) for x, room in enumerate(ROOMS)]
        cells += [TableCell(2 + y, 0, hour) for y, hour in enumerate(HOURS)]
        cells += [
            TableCell(2 + t.start, 1 + t.room, put(*t.topic), t.hours, tint=rng.choice(TINTS))
            for t in self.talks
        ]
        return _draw(put("Workshop timetable", "研讨会日程"), cells, (140, 52), rng)


def timetable(author: Author) -> Timetable:
    rng = author.rng
    topics = iter(rng.sample(vocabulary.TALKS, len(vocabulary.TALKS)))
    talks = []
    for room in range(len(ROOMS)):
        lengths = rng.choice(((2, 2, 1), (3, 1, 1), (2, 1, 1, 1), (3, 2)))
        start = 0
        for hours in rng.sample(lengths, len(lengths)):
            talks.append(Talk(next(topics), room, start, hours))
            start += hours
    return Timetable(author, talks)


def _draw(title: str, cells: Sequence[TableCell], size: tuple[int, int], rng: Random) -> Blob:
    width, height = size
    columns = max(cell.column + cell.columns for cell in cells)
    rows = max(cell.row + cell.rows for cell in cells)
    canvas = Canvas(60 + columns * width, 104 + rows * height, family=rng.choice(("sans", "serif")))
    canvas.text((30, 38), title, 23, bold=True)
    heading, lettering = rng.choice(((rng.choice(ACCENTS), "white"), ("#dfe4ea", INK)))
    for cell in cells:
        left, top = 30 + cell.column * width, 72 + cell.row * height
        box = (left, top, left + cell.columns * width + 1, top + cell.rows * height + 1)
        canvas.box(box, heading if cell.header else cell.tint, "#98a2b0")
        colour = lettering if cell.header else INK
        canvas.text(middle(box), cell.text, 18, colour, bold=cell.header, align="m", fit=width - 8)
    return finish.photo(canvas, rng) if rng.random() < 0.25 else finish.flat(canvas)
