"""Reading pictures, knowing facts, reasoning, and answering in a required shape."""

from dataclasses import replace

from pydantic import JsonValue

from harness.packs import items, vocabulary
from harness.packs.author import Author
from harness.packs.recipes import everyday
from harness.packs.recipes.papers import PAPERS, asking_for, json_keys, json_values
from harness.packs.sample import CaseDesign, Recipe
from harness.packs.subjects.bills import invoice, office_bill, receipt
from harness.packs.subjects.charts import chart
from harness.packs.subjects.labels import parcel, product_card, ticket
from harness.packs.subjects.paper import Paper
from harness.packs.values import ChoiceValue, Number


def _read_field(author: Author, paper: Paper) -> CaseDesign:
    entry = author.deal(paper.fields[:3])
    decoys = paper.decoys if entry.value == paper.amount else ()
    item = items.exact(author, asking_for(author, paper, entry), entry.value, *decoys)
    return CaseDesign(item, (paper.picture(),))


def _bill(author: Author) -> CaseDesign:
    return _read_field(author, author.rng.choice((invoice, invoice, receipt))(author))


def _label(author: Author) -> CaseDesign:
    return _read_field(author, author.rng.choice((parcel, ticket, product_card))(author))


def _chart_value(author: Author) -> CaseDesign:
    drawn = chart(author)
    wanted, *others = author.rng.sample(drawn.ranked, len(drawn.ranked))
    name = author.quote(wanted)
    question = author.say_any(
        (f"What value does this chart give for {name}?", f"图表中{name}的数值是多少？"),
        (f"How many does the chart show for {name}?", f"根据这张图，{name}是多少？"),
    )
    numbers = (Number.of(drawn.values[key]) for key in (wanted, *others))
    return CaseDesign(items.exact(author, question, *numbers), (drawn.picture,))


def _chart_extreme(author: Author) -> CaseDesign:
    drawn = chart(author)
    ranked, highest = tuple(drawn.ranked), author.rng.random() < 0.5
    english, chinese = ("highest", "最高") if highest else ("lowest", "最低")
    question = author.say(
        f"Which item in this chart is the {english}? Give its label.",
        f"这张图里哪一项{chinese}？请给出图中的名称。",
    )
    choices = (ChoiceValue(name, ranked) for name in (ranked if highest else ranked[::-1]))
    return CaseDesign(items.exact(author, question, *choices), (drawn.picture,))


def _chart_gap(author: Author) -> CaseDesign:
    drawn = chart(author)
    pair = sorted(author.rng.sample(drawn.ranked, 2), key=drawn.ranked.index)
    more, less = map(author.quote, pair)
    high, low = (drawn.values[name] for name in pair)
    question = author.say(f"By how much does {more} exceed {less}?", f"{more}比{less}多多少？")
    numbers = map(Number.of, (high - low, high, low))
    return CaseDesign(items.exact(author, question, *numbers), (drawn.picture,))


def _word_problem(author: Author) -> CaseDesign:
    rng = author.rng
    goods = author.term(rng.choice(vocabulary.GOODS))
    boxes, each, gone = rng.randint(6, 14), rng.randint(15, 40), rng.randint(43, 80)
    total = boxes * each
    english, chinese, right, wrong = author.deal(
        (
            (
                f"A shop gets {boxes} boxes of {goods}, {each} in each, and sells {gone}. "
                "How many are left?",
                f"商店进了{boxes}箱{goods}，每箱{each}件，卖出{gone}件。还剩多少件？",
                total - gone,
                total,
            ),
            (
                f"We must ship {total + 3} {goods}, and a crate holds {boxes}. "
                "How many crates do we need?",
                f"要发{total + 3}件{goods}，每箱最多装{boxes}件。至少需要多少个箱子？",
                each + 1,
                each,
            ),
            (
                f"Two stores hold {2 * total + gone} {goods} between them. One has {gone} more "
                "than the other. How many are in the smaller stock?",
                f"两个仓库共有{2 * total + gone}件{goods}，其中一个比另一个多{gone}件。"
                "较少的那个仓库有多少件？",
                total,
                2 * total,
            ),
        )
    )
    question = author.say(english, chinese)
    return CaseDesign(items.exact(author, question, Number.of(right), Number.of(wrong)))


def _fields_as_json(author: Author) -> CaseDesign:
    paper = author.deal(PAPERS)(author)
    keys, name = json_keys(author, paper), author.say(*paper.name)
    question = author.say(
        f"Return this {name} as one JSON object, with the keys {keys}.",
        f"请把这张{name}整理成一个 JSON 对象，键为 {keys}。",
    )
    slips: list[dict[str, JsonValue]] = [
        {"amount": str(paper.amount.json)},
        {"date": paper.day.near_miss(author.rng).json},
    ]
    item = items.in_json(question, json_values(paper), author.rng.choice(slips))
    return CaseDesign(item, (paper.picture(),))


def _lines_as_json(author: Author) -> CaseDesign:
    bill = office_bill(author.rng)
    question = author.say(
        "List the lines of this invoice in order, as JSON of the form",
        "请按顺序列出这张账单的每一行，用这种形式的 JSON：",
    )
    question += ' {"lines": [{"quantity": 1, "unit_price": 9.5}]}'
    lines: list[JsonValue] = [
        {"quantity": line.quantity, "unit_price": float(line.price)} for line in bill.lines
    ]
    item = items.in_json(question, {"lines": lines}, {"lines": lines[:-1]})
    template: JsonValue = {"lines": [{"quantity": 1, "unit_price": 9.5}]}
    item = replace(item, must={"json_template": template, **item.must})
    return CaseDesign(item, (invoice(author, bill).picture(),))


RECIPES = (
    Recipe("sign", 12, everyday.read_sign),
    Recipe("invoice", 12, _bill),
    Recipe("label", 6, _label),
    Recipe("chart", 6, _chart_value),
    Recipe("chart", 6, _chart_extreme),
    Recipe("handwriting", 12, everyday.read_note),
    Recipe("fact", 9, everyday.know_fact),
    Recipe("reasoning", 6, _word_problem),
    Recipe("reasoning", 3, _chart_gap),
    Recipe("json", 6, _fields_as_json),
    Recipe("json", 3, _lines_as_json),
)
