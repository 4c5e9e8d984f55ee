"""Labelled pairs of texts, drawn from the templates in `benchmarks/judge/training/`.

The README in that folder gives the format.
"""

import re
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from random import Random
from typing import NamedTuple

import yaml
from rapidfuzz.distance import LCSseq

from harness.judge.language.spelling import folded
from harness.judge.text.pairing import Pairing
from harness.judge.text.passages import Passage
from harness.text.markdown import read_markdown

SUPPORTED, MISSING, CONTRADICTED = range(3)
_SLOT = re.compile(r"\{(\+|[\d,]+)(\??) ([^{}]*)\}")
_SENTENCE = re.compile(r"[A-Z\u4e00-\u9fff].*[.!。！]")
_MARK = re.compile(r"([!~])(\d*) ")


class Piece(NamedTuple):
    """Text outside the slots, or one option of a slot."""

    text: str
    facts: frozenset[str] = frozenset()
    mark: str = ""
    """As in the files, or `?` for text that has nothing to do with the golden text."""
    broken: frozenset[str] = frozenset()
    """The facts that it contradicts or does not give."""
    is_addition: bool = False


Template = list[list[Piece]]


class Item(NamedTuple):
    question: str
    golden: list[Piece]
    essential: frozenset[str]
    answers: list[Template]

    @property
    def has_additions(self) -> bool:
        """Without any, the answers are sources, whose other rules are not labelled."""
        return any(slot[0].is_addition for answer in self.answers for slot in answer)


class Label(NamedTuple):
    """For the clauses that one piece of text overlaps. None is unknown."""

    places: list[tuple[int, int]]
    outcome: int | None = None
    is_essential: bool | None = None
    is_harmful: bool | None = None


class Example(NamedTuple):
    answer: str
    golden: str
    answer_labels: list[Label]
    golden_labels: list[Label]
    is_english: bool


def _template(text: str) -> Template:
    slots, end = [], 0
    for found in _SLOT.finditer(text):
        is_addition = found[1] == "+"
        facts = frozenset(() if is_addition else found[1].split(","))
        options = []
        for option in map(str.strip, found[3].split(" // ")):
            if option == "-":
                options.append(Piece("", facts, "~", facts, is_addition))
            elif mark := _MARK.match(option):
                broken = frozenset([mark[2]]) if mark[2] else facts
                options.append(Piece(option[mark.end() :], facts, mark[1], broken, is_addition))
            else:
                options.append(Piece(option, facts, is_addition=is_addition))
        slots += [[Piece(text[end : found.start()])], options + [Piece("")] * is_addition]
        end = found.end()
    return [*slots, [Piece(text[end:])]]


def read_items(path: Path) -> list[Item]:
    return [
        Item(
            row["question"],
            [slot[0] for slot in _template(row["golden"])],
            frozenset(one[1] for one in _SLOT.finditer(row["golden"]) if not one[2]),
            [_template(answer) for answer in row["answers"]],
        )
        for row in yaml.load(path.read_bytes(), yaml.CBaseLoader)
    ]


def _filled(template: Template, faults: float, rng: Random) -> list[Piece]:
    pieces = []
    for slot in template:
        right, wrong = ([one for one in slot if bool(one.mark) == side] for side in (False, True))
        pieces.append(
            rng.choice(wrong if wrong and (not right or rng.random() < faults) else right)
        )
    return pieces


def _outcome(fact: str, answer: Sequence[Piece]) -> int:
    if any(piece.mark == "!" and fact in piece.broken for piece in answer):
        return CONTRADICTED
    return SUPPORTED if any(fact in one.facts - one.broken for one in answer) else MISSING


def _texts(item: Item, other: Item, rng: Random) -> tuple[list[Piece], list[Piece]]:
    """A golden text and an answer. A right answer also serves as the golden text of another."""
    template = rng.choice(item.answers)
    choices = sum(len(slot) > 1 for slot in template)
    answer = _filled(template, rng.choice((0.1, 0.25, 0.5)) if choices > 3 else 0.45, rng)
    chance = rng.random()
    if chance < 0.015:
        return item.golden, [Piece(piece.text, mark="?") for piece in other.golden]
    if chance < 0.025:
        return item.golden, [Piece(item.question, mark="?")]
    source = template if chance < 0.15 else rng.choice(item.answers)
    right = _filled(source, 0, rng)
    is_right = all(_outcome(fact, right) == SUPPORTED for fact in item.essential)
    if chance > 0.42 or not is_right or not item.has_additions:
        return item.golden, answer
    if chance < 0.15:
        return right, [
            rng.choice((kept, kept, new)) for kept, new in zip(right, answer, strict=True)
        ]
    if chance < 0.2:
        return item.golden, [*item.golden, *_sequels(answer)]
    return (right, answer) if chance < 0.36 else (answer, item.golden)


def _sequels(answer: Sequence[Piece]) -> list[Piece]:
    """The additions that are whole sentences."""
    whole = (one for one in answer if one.is_addition and _SENTENCE.fullmatch(one.text))
    return [piece._replace(text=f"\n\n{piece.text}") for piece in whole]


def _retyped(pieces: list[Piece], rng: Random) -> list[Piece]:
    """People type short texts in any case, and with no full stop."""
    if sum(len(piece.text) for piece in pieces) > 80:
        return pieces
    retype = rng.choices(
        (str, str.lower, str.upper, lambda text: text.rstrip(".。")), (20, 3, 1, 2)
    )
    return [piece._replace(text=retype[0](piece.text)) for piece in pieces]


def _places(pieces: Sequence[Piece], passage: Passage) -> list[list[tuple[int, int]]]:
    """For each piece, its clauses. Markdown was parsed in between, so letters are aligned."""
    written = [
        (letter, at)
        for at, one in enumerate(pieces)
        for letter in folded(one.text)
        if letter.isalnum()
    ]
    read = [
        (letter, place)
        for clause, place in passage.places.items()
        for letter in clause.span.text
        if letter.isalnum()
    ]
    shared: Counter[tuple[int, tuple[int, int]]] = Counter()
    texts = ("".join(letter for letter, _ in side) for side in (written, read))
    for block in LCSseq.opcodes(*texts).as_matching_blocks():
        shared.update((written[block.a + at][1], read[block.b + at][1]) for at in range(block.size))
    of_piece, of_place = Counter(at for _, at in written), Counter(place for _, place in read)
    found: list[list[tuple[int, int]]] = [[] for _ in pieces]
    for (at, place), letters in shared.items():
        is_marked = pieces[at].facts or pieces[at].is_addition
        least = 0.4 * min(of_piece[at], of_place[place]) if is_marked else 0.9 * of_place[place]
        if letters >= least:
            found[at].append(place)
    return found


def _golden_label(item: Item, piece: Piece, answer: Sequence[Piece]) -> Label:
    facts = piece.facts & item.essential or piece.facts
    outcome = max((_outcome(fact, answer) for fact in facts), default=None)
    if not facts and any(piece.text == one.text for one in answer):
        outcome = SUPPORTED
    if piece.mark:
        outcome = CONTRADICTED if piece.mark == "!" and piece.broken else None
        outcome = MISSING if piece.mark == "!" and not piece.broken else outcome
        return Label([], outcome, True if piece.broken & item.essential else None)
    return Label([], outcome, bool(facts & item.essential))


def _answer_label(item: Item, piece: Piece, golden: Sequence[Piece]) -> Label:
    given = frozenset().union(*(one.facts for one in golden if not one.mark))
    if piece.mark == "?" or any(one.mark and piece.facts & one.broken for one in golden):
        return Label([])
    if piece.mark == "!":
        is_known = not piece.broken or piece.broken & given & item.essential
        return Label([], is_harmful=True if is_known else None)
    is_known = piece.facts or item.has_additions
    return Label([], is_harmful=False if is_known else None)


def _apart(labels: list[Label]) -> list[Label]:
    """A clause with two labels keeps the one that matters more."""
    labels.sort(key=lambda one: (bool(one.is_essential), one.outcome or 0, bool(one.is_harmful)))
    owners = {place: at for at, label in enumerate(labels) for place in label.places}
    own = (
        label._replace(places=[place for place in label.places if owners[place] == at])
        for at, label in enumerate(labels)
    )
    return [label for label in own if label.places]


def example_of(item: Item, other: Item, rng: Random) -> Example | None:
    """Now and then, the answer is from the `other` item."""
    golden, answer = (_retyped(pieces, rng) for pieces in _texts(item, other, rng))
    golden_text, answer_text = ("".join(one.text for one in side) for side in (golden, answer))
    question = item.question if len(item.golden) <= 3 or rng.random() < 0.95 else ""
    pair = Pairing(question, golden_text, read_markdown(answer_text), None)
    if not (pair.facts and pair.segments):
        return None
    said, wanted = pair.passages(pair.facts, pair.said)
    golden_labels = [
        _golden_label(item, piece, answer)._replace(places=places)
        for piece, places in zip(golden, _places(golden, wanted), strict=True)
        if places
    ]
    answer_labels = [
        _answer_label(item, piece, golden)._replace(places=places)
        for piece, places in zip(answer, _places(answer, said), strict=True)
        if places
    ]
    return Example(
        said.text, wanted.text, _apart(answer_labels), _apart(golden_labels), pair.is_english
    )
