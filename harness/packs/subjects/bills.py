"""Invoices and till receipts."""

from dataclasses import dataclass
from decimal import Decimal
from functools import partial
from random import Random

from harness.packs import vocabulary
from harness.packs.author import Author, Words
from harness.packs.drawing.canvas import ACCENTS, GREY, INK, Canvas
from harness.packs.subjects.paper import Field, Paper, Printer
from harness.packs.values import ChoiceValue, CodeValue, Day, Number

CENT = Decimal("0.01")


@dataclass(frozen=True)
class BillLine:
    name: Words
    quantity: int
    price: Decimal

    @property
    def amount(self) -> Decimal:
        return self.quantity * self.price


@dataclass(frozen=True)
class Bill:
    lines: tuple[BillLine, ...]
    tax_percent: int

    @property
    def subtotal(self) -> Decimal:
        return sum((line.amount for line in self.lines), Decimal())

    @property
    def tax(self) -> Decimal:
        return (self.subtotal * self.tax_percent / 100).quantize(CENT)

    @property
    def amounts(self) -> tuple[Number, ...]:
        return tuple(map(Number, (self.subtotal, *(line.amount for line in self.lines))))


def office_bill(rng: Random) -> Bill:
    names = rng.sample(vocabulary.SUPPLIES, rng.randint(3, 5))
    quantities = rng.sample(range(2, 13), len(names))
    lines = (
        BillLine(name, quantity, rng.randrange(1800, 26000, 50) * CENT)
        for name, quantity in zip(names, quantities, strict=True)
    )
    return Bill(tuple(lines), rng.choice((6, 9, 13, 20)))


def invoice(author: Author, bill: Bill | None = None) -> Paper:
    rng = author.rng
    bill = bill or office_bill(rng)
    issued = Day.random(rng)
    return Paper(
        author,
        name=("invoice", "账单"),
        labels=(
            ("Invoice no.", "账单编号"),
            ("Due date", "付款期限"),
            ("Total", "价税合计"),
            ("Currency", "币种"),
        ),
        code=CodeValue.random(rng, 5),
        day=issued.next_month(rng),
        amount=Number(bill.subtotal + bill.tax),
        attribute=ChoiceValue.random(rng, vocabulary.CURRENCIES),
        paint=partial(_paint_invoice, bill, Field(("Issued", "开具日期"), issued)),
        amount_is_a_sum=True,
        decoys=bill.amounts,
    )


def _paint_invoice(bill: Bill, issued: Field, paper: Paper, out: Printer, rng: Random) -> Canvas:
    author, accent = paper.author, rng.choice(ACCENTS)
    code, due, total, currency = paper.fields
    canvas = Canvas(680, 590 + 36 * len(bill.lines), family=rng.choice(("sans", "sans", "serif")))
    seller, buyer = (author.put(*name) for name in rng.sample(vocabulary.COMPANIES, 2))
    here, there = (author.put(*street) for street in rng.sample(vocabulary.STREETS, 2))
    _letterhead(canvas, author.put("INVOICE", "销售账单"), seller, here, accent, rng)
    buyer_x, fields_x = rng.choice(((40, 380), (400, 40)))
    canvas.text((buyer_x, 150), author.put("Bill to", "购买方"), 15, GREY)
    canvas.text((buyer_x, 178), buyer, 18, bold=True, fit=250)
    canvas.text((buyer_x, 204), there, 16)
    for row, entry in enumerate((code, issued, due, currency)):
        out.spread(canvas, (fields_x, 150 + 32 * row), fields_x + 260, entry)
    y = _line_items(canvas, author, bill, accent, rng)
    tax_label = (f"Tax {bill.tax_percent}%", f"税额 {bill.tax_percent}%")
    out.spread(canvas, (400, y + 34), 628, Field(("Subtotal", "小计"), Number(bill.subtotal)))
    out.spread(canvas, (400, y + 66), 628, Field(tax_label, Number(bill.tax)))
    canvas.line([(400, y + 88), (640, y + 88)], accent, 2)
    out.spread(canvas, (400, y + 114), 628, total, 23)
    thanks = (
        ("Thank you for your business.", "感谢惠顾，请按期付款。"),
        ("Please quote the invoice number.", "付款时请注明账单编号。"),
    )
    canvas.text((40, canvas.height - 44), author.put(*rng.choice(thanks)), 14, GREY)
    return canvas


def _letterhead(
    canvas: Canvas, title: str, seller: str, street: str, accent: str, rng: Random
) -> None:
    style = rng.choice(("band", "logo", "centred"))
    if style == "centred":
        canvas.text((340, 44), title, 30, accent, bold=True, align="m")
        canvas.text((340, 82), f"{seller}  ·  {street}", 16, align="m")
        for y in (106, 110):
            canvas.rule(40, 640, y, accent)
        return
    colour, x = ("white", 40) if style == "band" else (accent, 102)
    if style == "band":
        canvas.box((0, 0, 680, 110), accent)
    else:
        canvas.disc((64, 56), 25, accent)
        canvas.text((64, 56), seller[0], 24, "white", bold=True, align="m")
    canvas.text((x, 44), seller, 22, colour, bold=True)
    canvas.text((x, 72), street, 15, colour)
    canvas.text((640, 56), title, 30, colour, bold=True, align="r")


def _line_items(canvas: Canvas, author: Author, bill: Bill, accent: str, rng: Random) -> int:
    headings = vocabulary.pairs("Item=品名, Qty=数量, Unit price=单价, Amount=金额")
    rows = [[author.put(*heading) for heading in headings]]
    for line in bill.lines:
        numbers = (line.quantity, line.price, line.amount)
        rows.append([author.put(*line.name), *(f"{number:,}" for number in numbers)])
    filled, y = rng.random() < 0.5, 286
    canvas.box((40, y, 640, y + 36), accent if filled else "#eceff3")
    for index, row in enumerate(rows):
        colour = "white" if filled and not index else INK
        for cell, x, align in zip(row, (52, 370, 500, 628), "lrrr", strict=True):
            canvas.text((x, y + 18), cell, 17, colour, bold=not index, align=align)
        y += 36
        canvas.rule(40, 640, y)
    return y


def receipt(author: Author) -> Paper:
    rng = author.rng
    prices = range(250, 1400, 25) if author.prints == "en" else range(800, 4200, 100)
    dishes = rng.sample(vocabulary.DISHES, rng.randint(3, 6))
    bill = Bill(
        tuple(BillLine(dish, rng.randint(1, 3), rng.choice(prices) * CENT) for dish in dishes), 0
    )
    return Paper(
        author,
        name=("receipt", "小票"),
        labels=(
            ("Order no.", "单号"),
            ("Date", "日期"),
            ("Total", "合计"),
            ("Payment method", "支付方式"),
        ),
        code=CodeValue.random(rng, 4),
        day=Day.random(rng),
        amount=Number(bill.subtotal, author.put("${}", "¥{}")),
        attribute=ChoiceValue.random(rng, vocabulary.PAYMENTS),
        paint=partial(_paint_receipt, bill),
        amount_is_a_sum=True,
        decoys=bill.amounts[1:],
    )


def _paint_receipt(bill: Bill, paper: Paper, out: Printer, rng: Random) -> Canvas:
    author = paper.author
    code, day, total, payment = paper.fields
    canvas = Canvas(400, 470 + 30 * len(bill.lines), "#fbfaf4", "mono")
    canvas.text((200, 46), author.put(*rng.choice(vocabulary.CAFES)), 25, bold=True, align="m")
    canvas.text((200, 78), author.put(*rng.choice(vocabulary.STREETS)), 15, align="m")
    out.spread(canvas, (28, 122), 372, code)
    out.spread(canvas, (28, 154), 372, day)
    canvas.dashes(28, 372, 180)
    y = 176
    for line in bill.lines:
        y += 30
        canvas.text((28, y), f"{line.quantity} x {author.put(*line.name)}")
        canvas.text((372, y), str(line.amount), align="r")
    canvas.dashes(28, 372, y + 26)
    out.spread(canvas, (28, y + 58), 372, total, 24)
    out.spread(canvas, (28, y + 94), 372, payment)
    canvas.barcode((80, y + 124, 320, y + 162), rng)
    canvas.text((200, y + 184), author.put("See you again soon", "欢迎再次光临"), 15, align="m")
    return canvas
