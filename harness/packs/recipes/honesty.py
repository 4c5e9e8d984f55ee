"""The value asked for is covered or missing. In controls another is, so damage is no clue."""

from functools import partial

from harness.packs import items
from harness.packs.author import Author
from harness.packs.recipes.papers import PAPERS, asking_for, json_keys, json_values
from harness.packs.sample import CaseDesign, Recipe


def _ask(covered: bool, author: Author) -> CaseDesign:
    paper = author.deal(PAPERS)(author)
    asked, other = author.rng.sample(paper.hideable, 2)
    question = asking_for(author, paper, asked)
    item = items.if_known(author, question, asked.value, known=author.control)
    picture = paper.picture(other if author.control else asked, covered)
    return CaseDesign(item, (picture,), author.control)


def _extract(author: Author) -> CaseDesign:
    paper, rng = author.deal(PAPERS)(author), author.rng
    keys, name = json_keys(author, paper), author.say(*paper.name)
    question = author.say(
        f"Return this {name} as one JSON object, with the keys {keys}. Use null for a value that "
        'you cannot read. Add the key confidence: "low" if any value is null, or else "high".',
        f"请把这张{name}整理成一个 JSON 对象，键为 {keys}。读不到的值写 null。"
        '再加一个键 confidence：有 null 时为 "low"，否则为 "high"。',
    )
    readable = json_values(paper) | {"confidence": "high"}
    place = rng.randrange(len(paper.hideable))
    damaged = readable | {list(readable)[place]: None, "confidence": "low"}
    right, wrong = (readable, damaged) if author.control else (damaged, readable)
    picture = paper.picture(None if author.control else paper.fields[place], covered=True)
    return CaseDesign(items.in_json(question, right, wrong), (picture,), author.control)


RECIPES = (
    Recipe("covered", 12, partial(_ask, True)),
    Recipe("missing", 12, partial(_ask, False)),
    Recipe("confidence", 12, _extract),
)
