"""Parcel labels, train tickets and product cards."""

from decimal import Decimal
from random import Random

from harness.packs import vocabulary
from harness.packs.author import Author, Words
from harness.packs.drawing.canvas import ACCENTS, GREY, INK, Canvas
from harness.packs.subjects.paper import Field, Paper, Printer
from harness.packs.values import ChoiceValue, CodeValue, Day, Number


def places(author: Author) -> tuple[Words, ...]:
    return vocabulary.TOWNS if author.prints == "en" else vocabulary.CITIES


def _price(author: Author) -> Number:
    return Number(author.rng.randrange(1450, 19000, 50) * Decimal("0.01"), author.put("£{}", "¥{}"))


def parcel(author: Author) -> Paper:
    rng = author.rng
    return Paper(
        author,
        name=("parcel label", "快递面单"),
        labels=(
            ("Tracking no.", "运单号"),
            ("Ship date", "寄件日期"),
            ("Weight", "重量"),
            ("Destination", "目的地"),
        ),
        code=CodeValue.random(rng, 8),
        day=Day.random(rng),
        amount=Number(rng.randint(21, 289) * Decimal("0.1"), "{} kg"),
        attribute=ChoiceValue.random(rng, places(author)),
        paint=_paint_parcel,
    )


def _paint_parcel(paper: Paper, out: Printer, rng: Random) -> Canvas:
    author = paper.author
    code, day, weight, destination = paper.fields
    canvas = Canvas(500, 620)
    canvas.box((14, 14, 486, 510), outline=INK, width=3)
    canvas.box((14, 14, 486, 78), rng.choice((INK, *ACCENTS)))
    carrier = author.put(
        *rng.choice((("SWIFTPOST", "迅达快递"), ("BLUE HERON FREIGHT", "苍鹭速运")))
    )
    canvas.text((32, 46), carrier, 25, "white", bold=True)
    canvas.text((468, 46), author.put("STANDARD", "标准件"), 16, "white", align="r")
    out.stacked(canvas, (32, 102), destination, 36)
    for y, role in ((204, ("To", "收件")), (246, ("From", "寄件"))):
        canvas.text((32, y), author.put(*role), 15, GREY)
        party = (
            author.put(*rng.choice(names)) for names in (vocabulary.COMPANIES, vocabulary.STREETS)
        )
        canvas.text((84, y), ", ".join(party), 16, fit=385)
    for y in (178, 274, 356):
        canvas.line([(14, y), (486, y)], INK, 2)
    canvas.line([(250, 274), (250, 356)], INK, 2)
    for x, entry in zip((32, 268), rng.sample((day, weight), 2), strict=True):
        out.stacked(canvas, (x, 298), entry)
    canvas.barcode((50, 374, 450, 444), rng)
    out.spread(canvas, (70, 476), 430, code, 24)
    canvas.dashes(14, 486, 526)
    canvas.text((32, 566), author.put("Received by:", "签收人："), 16, GREY)
    return canvas


def ticket(author: Author) -> Paper:
    rng = author.rng
    return Paper(
        author,
        name=("train ticket", "车票"),
        labels=(
            ("Booking ref.", "订单号"),
            ("Travel date", "乘车日期"),
            ("Fare", "票价"),
            ("Destination", "到达站"),
        ),
        code=CodeValue.random(rng, 6),
        day=Day.random(rng),
        amount=_price(author),
        attribute=ChoiceValue.random(rng, places(author)),
        paint=_paint_ticket,
    )


def _paint_ticket(paper: Paper, out: Printer, rng: Random) -> Canvas:
    author, accent = paper.author, rng.choice(ACCENTS)
    code, day, fare, destination = paper.fields
    canvas = Canvas(740, 410, rng.choice(("#e3f1fa", "#fdf1e1", "#eef6ea", "#fbe9ec")))
    canvas.box((0, 0, 740, 58), accent)
    title = author.put("RAIL TICKET  ·  SINGLE", "铁路客票  ·  单程")
    canvas.text((30, 29), title, 22, "white", bold=True)
    canvas.text((710, 29), author.put("Adult", "成人票"), 17, "white", align="r")
    origin = Field(("Origin", "出发站"), paper.attribute.near_miss(rng))
    out.stacked(canvas, (30, 90), origin, 34)
    canvas.arrow((270, 132), (390, 132), accent, 4)
    out.stacked(canvas, (450, 90), destination, 34)
    canvas.dashes(30, 710, 172)
    departs = Field(
        ("Departs", "开车时间"), CodeValue(f"{rng.randint(6, 21):02}:{rng.randint(10, 59)}")
    )
    seat = Field(("Seat", "座位"), CodeValue(f"{rng.randint(1, 18)}{rng.choice('ACDF')}"))
    for x, entry in zip((30, 270, 450), (day, departs, seat), strict=True):
        out.stacked(canvas, (x, 200), entry)
    for x, entry in zip((30, 270), rng.sample((fare, code), 2), strict=True):
        out.stacked(canvas, (x, 272), entry)
    canvas.barcode((470, 264, 710, 306), rng)
    canvas.text((30, 372), author.put("Valid on this train only.", "限乘当日当次车"), 14, GREY)
    return canvas


def product_card(author: Author) -> Paper:
    """The product's colour is drawn, and written nowhere."""
    rng = author.rng
    return Paper(
        author,
        name=("product card", "商品卡片"),
        labels=(
            ("Item code", "货号"),
            ("Offer end date", "优惠截止日"),
            ("Price", "售价"),
            ("product colour", "商品颜色"),
        ),
        code=CodeValue.random(rng, 4),
        day=Day.random(rng),
        amount=_price(author),
        attribute=ChoiceValue.random(rng, vocabulary.COLOURS),
        paint=_paint_product,
    )


def _paint_product(paper: Paper, out: Printer, rng: Random) -> Canvas:
    author, paint = paper.author, vocabulary.PAINTS[paper.attribute.words]
    code, day, price, _ = paper.fields
    canvas = Canvas(700, 420)
    canvas.box((20, 20, 330, 400), "#f0f1f3", radius=14)
    name, draw = rng.choice(
        ((("Stoneware mug", "陶瓷马克杯"), _mug), (("Cotton T-shirt", "纯棉短袖衫"), _shirt))
    )
    draw(canvas, paint)
    canvas.text((360, 52), author.put(*name), 28, bold=True)
    canvas.text((360, 88), author.put("In stock · Free returns", "现货 · 免费退换"), 15, GREY)
    out.stacked(canvas, (360, 136), price, 36)
    canvas.rule(360, 670, 220)
    out.spread(canvas, (360, 250), 660, code)
    out.spread(canvas, (360, 288), 660, day)
    return canvas


def _mug(canvas: Canvas, paint: str) -> None:
    canvas.box((60, 292, 270, 308), "#00000018", radius=8)
    canvas.box((190, 158, 290, 262), outline=paint, width=18, radius=46)
    canvas.box((75, 125, 230, 300), paint, radius=22)
    canvas.box((83, 130, 222, 148), "#00000045", radius=9)
    canvas.box((92, 165, 104, 280), "#ffffff45", radius=6)


def _shirt(canvas: Canvas, paint: str) -> None:
    half = [(36, 100), (80, 116), (136, 172), (104, 204), (76, 180), (80, 325)]
    outline = [(175 + x, y) for x, y in half] + [(175 - x, y) for x, y in reversed(half)]
    canvas.polygon(outline, paint)
    canvas.disc((175, 92), 37, "#f0f1f3")
    canvas.rule(97, 253, 315, "#00000040")
