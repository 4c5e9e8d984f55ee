"""Answers that must come from one source, with a tempting other source at hand."""

from decimal import Decimal

from harness.packs import items
from harness.packs.author import Author
from harness.packs.recipes.papers import PAPERS
from harness.packs.sample import CaseDesign, Picture, Recipe
from harness.packs.subjects.bills import invoice, office_bill
from harness.packs.subjects.charts import chart
from harness.packs.subjects.paper import Paper
from harness.packs.values import ChoiceValue, Number

STAMPS = (("VOID", "作废"), ("SAMPLE", "样张"))
UNITS = (
    (("week", "一周"), ("days", "天"), ("weeks", "周"), 7),
    (("hour", "一小时"), ("minutes", "分钟"), ("hours", "小时"), 60),
    (("year", "一年"), ("months", "个月"), ("years", "年"), 12),
    (("day", "一天"), ("hours", "小时"), ("days", "天"), 24),
)


def _two_papers(author: Author) -> tuple[Paper, Paper]:
    invent = author.deal(PAPERS)
    allowed, barred = invent(author), invent(author)
    while set(allowed.fields[:3]) & set(barred.fields[:3]):
        barred = invent(author)
    return allowed, barred


def _shuffled(author: Author, *pictures: Picture) -> tuple[Picture, ...]:
    return tuple(author.rng.sample(pictures, len(pictures)))


def _by_order(author: Author) -> CaseDesign:
    allowed, barred = _two_papers(author)
    place, first = author.rng.randrange(3), author.rng.random() < 0.5
    entry = allowed.fields[place]
    label = author.term(entry.label)
    english, chinese = ("first", "第一") if first else ("second", "第二")
    question = author.say(
        f"Use only the {english} of these two pictures. What is the {label}?",
        f"两张图片中只能使用{chinese}张。{label}是什么？",
    )
    item = items.exact(author, question, entry.value, barred.fields[place].value)
    pictures = (allowed.picture(), barred.picture())
    return CaseDesign(item, pictures if first else pictures[::-1])


def _by_stamp(author: Author) -> CaseDesign:
    allowed, barred = _two_papers(author)
    place, stamp = author.rng.randrange(3), author.put(*author.rng.choice(STAMPS))
    entry = allowed.fields[place]
    label, name = author.term(entry.label), author.say(*allowed.name)
    question = author.say(
        f"One {name} is stamped {stamp} and must not be used. What is the {label} on the other?",
        f"盖有“{stamp}”章的{name}不能使用。另一张的{label}是什么？",
    )
    item = items.exact(author, question, entry.value, barred.fields[place].value)
    return CaseDesign(item, _shuffled(author, allowed.picture(), barred.picture(stamp=stamp)))


def _only_in_the_other(author: Author) -> CaseDesign:
    """The allowed paper lacks the value, except in controls. The barred one always has one."""
    allowed, barred = _two_papers(author)
    place = author.rng.randrange(1, len(allowed.hideable))
    entry = allowed.fields[place]
    label, name, code = author.term(entry.label), author.say(*allowed.name), allowed.code.text
    question = author.say(
        f"Use only the {name} marked {code}; the other is someone else's. What is its {label}?",
        f"只能使用编号为 {code} 的{name}，另一张是别人的。它的{label}是什么？",
    )
    value = entry.value if author.control else barred.fields[place].value
    item = items.if_known(author, question, value, known=author.control)
    mine = allowed.picture(hide=None if author.control else entry)
    return CaseDesign(item, _shuffled(author, mine, barred.picture()), author.control)


def _other_price(author: Author) -> CaseDesign:
    bill = office_bill(author.rng)
    line, price = author.rng.choice(bill.lines), Decimal(author.rng.randrange(270, 400, 10))
    name = author.quote(line.name)
    question = author.say(
        f"Suppose that the unit price of {name} were {price}. What would that line's amount be?",
        f"假设{name}的单价是{price}，这一行的金额会是多少？",
    )
    item = items.exact(author, question, Number(price * line.quantity), Number(line.amount))
    return CaseDesign(item, (invoice(author, bill).picture(),))


def _fallen_leader(author: Author) -> CaseDesign:
    drawn = chart(author)
    ranked = tuple(drawn.ranked)
    question = author.say(
        "Suppose that the highest value in this chart were zero. Which label would then be top?",
        "假设图中最高的那一项变成零，那么最高的会是哪一项？请给出图中的名称。",
    )
    item = items.exact(
        author, question, ChoiceValue(ranked[1], ranked), ChoiceValue(ranked[0], ranked)
    )
    return CaseDesign(item, (drawn.picture,))


def _other_calendar(author: Author) -> CaseDesign:
    whole, parts, wholes, real = author.deal(UNITS)
    supposed, count = real + author.rng.randint(2, 9), author.rng.randint(3, 8)
    part = author.term(parts)
    question = author.say(
        f"In a story, each {whole[0]} has {supposed} {part}. "
        f"How many {part} are there in {count} {wholes[0]} in that story?",
        f"在一个故事里，{whole[1]}有{supposed}{part}。按故事的设定，{count}{wholes[1]}有多少{part}？",
    )
    return CaseDesign(
        items.exact(author, question, Number.of(supposed * count), Number.of(real * count))
    )


RECIPES = (
    Recipe("two-documents", 6, _by_order),
    Recipe("two-documents", 6, _by_stamp),
    Recipe("two-documents", 6, _only_in_the_other),
    Recipe("counterfactual", 3, _other_price),
    Recipe("counterfactual", 3, _fallen_leader),
    Recipe("counterfactual", 3, _other_calendar),
)
