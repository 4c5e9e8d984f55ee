"""Signs, notes and facts: free questions from `everyday.yaml`, judged by their meaning."""

from functools import cache
from pathlib import Path
from typing import Any

import yaml

from harness.packs import items
from harness.packs.author import Author, Words
from harness.packs.sample import CaseDesign, Item
from harness.packs.subjects.notices import note, sign


@cache
def _texts() -> Any:
    return yaml.safe_load(Path(__file__).with_suffix(".yaml").read_bytes())


def read_sign(author: Author) -> CaseDesign:
    item, (heading, *lines) = _fill(author, author.deal(_texts()["signs"]))
    return CaseDesign(item, (sign(heading, [line[0].upper() + line[1:] for line in lines]),))


def read_note(author: Author) -> CaseDesign:
    item, lines = _fill(author, author.deal(_texts()["notes"]))
    return CaseDesign(item, (note(lines),))


def know_fact(author: Author) -> CaseDesign:
    topic, row = author.deal([(topic, row) for topic in _texts()["facts"] for row in topic["rows"]])
    subject, fact, mistake = row
    question = author.say(*topic["question"]).format(author.put(*subject))
    return CaseDesign(
        items.in_words(author, question, topic["golden"], topic["reworded"], fact, mistake)
    )


def _fill(author: Author, form: dict[str, Any]) -> tuple[Item, list[str]]:
    fact, other = _two_facts(author, form["facts"])
    lines = [
        author.put(*line).format(fact=author.put(*fact), other=author.put(*other))
        for line in form["lines"]
    ]
    question = author.say(*form["question"])
    return items.in_words(author, question, form["golden"], form["reworded"], fact, other), lines


def _two_facts(author: Author, source: str | dict[str, int]) -> list[Words]:
    if isinstance(source, str):
        return author.rng.sample(_texts()["pools"][source], 2)
    return [(str(n), str(n)) for n in author.rng.sample(range(source["from"], source["to"]), 2)]
