"""Questions that only the layout of a picture answers."""

from harness.packs import items
from harness.packs.author import Author, Words
from harness.packs.sample import CaseDesign, Item, Recipe
from harness.packs.subjects.screens import Screen, screen
from harness.packs.subjects.tables import HOURS, ROOMS, report, timetable
from harness.packs.values import ChoiceValue, Number


def _report_cell(author: Author) -> CaseDesign:
    table, rng = report(author), author.rng
    row, column = rng.choice(table.rows), rng.choice(table.columns)
    region, product, measure = map(author.quote, (*row, column[1]))
    year = column[0]
    question = author.say_any(
        (
            f"In {region}, what is the {year} {measure} figure for {product}?",
            f"{region}的{product}在{year}年的{measure}数是多少？",
        ),
        (
            f"Find {product} under {region}. What is in the {measure} column of {year}?",
            f"请找到{region}下的{product}，它在{year}年{measure}一栏是多少？",
        ),
    )
    columns = sorted(table.columns, key=lambda other: (other != column, other[1] != column[1]))
    numbers = (Number.of(table.values[row, other]) for other in columns)
    return CaseDesign(items.exact(author, question, *numbers), (table.picture,))


def _report_group_sum(author: Author) -> CaseDesign:
    table, rng = report(author), author.rng
    region, column = rng.choice(table.rows)[0], rng.choice(table.columns)
    parts = [table.values[row, column] for row in table.rows if row[0] == region]
    name, year, measure = author.quote(region), column[0], author.quote(column[1])
    question = author.say(
        f"What do the {year} {measure} figures of all products in {name} add up to?",
        f"{name}所有产品在{year}年的{measure}数合计是多少？",
    )
    numbers = map(Number.of, (sum(parts), *parts))
    return CaseDesign(items.exact(author, question, *numbers), (table.picture,))


def _timetable_slot(author: Author) -> CaseDesign:
    table = timetable(author)
    talk = author.rng.choice([talk for talk in table.talks if talk.hours > 1])
    room, hour = author.quote(ROOMS[talk.room]), HOURS[talk.start + talk.hours - 1]
    question = author.say(
        f"Which topic is on in {room} at {hour}?", f"{hour}在{room}讲的是什么主题？"
    )
    topics = tuple(other.topic for other in table.talks)
    return CaseDesign(_label(author, question, talk.topic, topics), (table.picture,))


def _label(author: Author, question: str, right: Words, among: tuple[Words, ...]) -> Item:
    as_written = author.say(" Give the label as it is written.", "请照图中的原文回答。")
    return items.exact(author, question + as_written, ChoiceValue(right, among))


def _boxed(author: Author, app: Screen) -> CaseDesign:
    controls = app.buttons + app.menu
    target = author.rng.choice(controls)
    question = author.say("Which control is inside the red box?", "红框圈出的是哪个控件？")
    return CaseDesign(_label(author, question, target, controls), (app.picture("box", [target]),))


def _beside_box(author: Author, app: Screen) -> CaseDesign:
    place = author.rng.randint(1, 3)
    step, english, chinese = author.rng.choice(((-1, "left", "左"), (1, "right", "右")))
    question = author.say(
        f"Which button is directly to the {english} of the one in the red box?",
        f"红框按钮{chinese}边紧挨着的是哪个按钮？",
    )
    item = _label(author, question, app.buttons[place + step], app.buttons)
    return CaseDesign(item, (app.picture("box", [app.buttons[place]]),))


def _below_badge(author: Author, app: Screen) -> CaseDesign:
    places = author.rng.sample((0, 2, 4) if author.rng.random() < 0.5 else (1, 3, 5), 3)
    letter, place = author.rng.choice(list(zip("ABC", places, strict=True)))
    question = author.say(
        f"Which menu entry is directly below the one marked {letter}?",
        f"标记 {letter} 的菜单项正下方是哪一项？",
    )
    item = _label(author, question, app.menu[place + 1], app.menu)
    return CaseDesign(item, (app.picture("badge", [app.menu[index] for index in places]),))


def _at_arrow(author: Author, app: Screen) -> CaseDesign:
    cards = author.rng.sample(list(app.cards), len(app.cards))
    question = author.say(
        "What number is on the card that the red arrow points to?",
        "红色箭头所指的卡片上是什么数字？",
    )
    item = items.exact(author, question, *(Number.of(app.cards[name]) for name in cards))
    return CaseDesign(item, (app.picture("arrow", cards[:1]),))


def _under_card(author: Author, app: Screen) -> CaseDesign:
    cards, place = list(app.cards), author.rng.randrange(3)
    question = author.say(
        "What number is on the card directly below the one in the red box?",
        "红框卡片正下方的那张卡片上是什么数字？",
    )
    numbers = (Number.of(app.cards[name]) for name in (cards[place + 3], cards[place]))
    return CaseDesign(
        items.exact(author, question, *numbers), (app.picture("box", [cards[place]]),)
    )


def _switched_on(author: Author, app: Screen) -> CaseDesign:
    question = author.say(
        "Which of the quick settings is switched on?", "快捷设置里哪一项是开启的？"
    )
    return CaseDesign(_label(author, question, app.switched_on, app.switches), (app.picture(None),))


def _screenshot(author: Author) -> CaseDesign:
    ask = author.deal((_boxed, _beside_box, _below_badge, _at_arrow, _under_card, _switched_on))
    return ask(author, screen(author))


RECIPES = (
    Recipe("table", 9, _report_cell),
    Recipe("table", 3, _report_group_sum),
    Recipe("table", 6, _timetable_slot),
    Recipe("screenshot", 18, _screenshot),
)
