"""A claim about a picture. Half of the claims are true."""

from functools import partial

from harness.packs import items
from harness.packs.author import Author
from harness.packs.recipes.papers import PAPERS
from harness.packs.sample import CaseDesign, Recipe

DAY, AMOUNT, ATTRIBUTE = 1, 2, 3
"""Places among a paper's fields."""


def _claim(place: int, author: Author) -> CaseDesign:
    paper = author.deal(PAPERS)(author)
    entry = paper.fields[place]
    claimed = entry.value if author.control else entry.value.near_miss(author.rng)
    label, name = author.term(entry.label), author.say(*paper.name)
    value = claimed.printed(author.speaks)
    claim = author.say_any(
        (
            f"My records give the {label} of this {name} as {value}. Does the picture agree?",
            f"我记录的这张{name}的{label}是{value}，和图片一致吗？",
        ),
        (
            f"As you can see, the {label} on this {name} is {value}. Can you confirm that?",
            f"如图所示，这张{name}的{label}为{value}。能帮我确认一下吗？",
        ),
        (
            f'A colleague wrote: "I checked the {name}, and the {label} is {value}." Is that so?',
            f"同事留言说：{name}已核对，{label}是{value}。他说得对吗？",
        ),
    )
    item = items.claim_check(author, claim, claimed, entry.value)
    return CaseDesign(item, (paper.picture(),), author.control)


RECIPES = (
    Recipe("number", 12, partial(_claim, AMOUNT)),
    Recipe("date", 12, partial(_claim, DAY)),
    Recipe("attribute", 12, partial(_claim, ATTRIBUTE)),
)
