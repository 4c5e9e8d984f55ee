"""A document cut into segments and clauses, each with its values and words picked out."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from textwrap import wrap
from typing import NamedTuple

from rapidfuzz import fuzz, process

from harness.judge.language import cues
from harness.judge.language.spelling import folded
from harness.judge.language.value import Identifier, Moment, Quantity, Value, is_article
from harness.judge.language.values import values_in
from harness.judge.language.words import TextSpan, content_words, is_unspaced, split_after
from harness.text.statements import Statement

_SEGMENT_END = re.compile(r";(?![^()]*\))")
_CLAUSE_END = re.compile(
    r"、|,(?!\d| \d{4}\b)|(?=\()|\)|—| - |和|以及"
    r"|(?= (?:and|but|unless|except|only if|if|because|while|whereas|although|so) )"
)
_ITEM_END = re.compile("[,、]")
_MISSPELT = 82
_LONGEST_INTRO = 120
_LONGEST_SEGMENT = 500


class NumberStyle(NamedTuple):
    """How the numbers of one conversation are to be read."""

    decimal_comma: bool = False
    scale: float = 1


class ParsedText:
    def __init__(self, text: str, style: NumberStyle) -> None:
        self.text = text
        self.style = style

    @cached_property
    def all_values(self) -> list[Value]:
        return values_in(self.text, decimal_comma=self.style.decimal_comma, scale=self.style.scale)

    @cached_property
    def values(self) -> list[Value]:
        """In a sentence, "one", "a year" and 一个 may count nothing, so they are left out."""
        is_bare = len(self.text) < 6
        return [one for one in self.all_values if is_bare or not is_article(one)]

    @cached_property
    def words(self) -> list[TextSpan]:
        """The content words outside the values."""
        letters = list(self.text)
        for value in self.values:
            letters[value.start : value.end] = " " * (value.end - value.start)
        return content_words("".join(letters))

    @cached_property
    def stems(self) -> frozenset[str]:
        """Chinese has single characters too, as a paraphrase keeps more of them than of pairs."""
        words = {word.text for word in self.words}
        return frozenset(words.union(*filter(is_unspaced, words)))

    @cached_property
    def terms(self) -> frozenset[str]:
        """Its stems, and a key for each value."""
        return self.stems | {key_of(value) for value in self.values}

    @cached_property
    def is_negated(self) -> bool:
        return bool(cues.NEGATION.search(self.text))

    @cached_property
    def declines(self) -> bool:
        """Whether it says that the question has no answer."""
        return bool(cues.NO_SUCH_THING.search(self.text))

    @cached_property
    def refuses(self) -> bool:
        return bool(cues.REFUSAL.search(self.text))

    @cached_property
    def is_unspaced(self) -> bool:
        return sum(map(is_unspaced, self.stems)) * 2 > len(self.stems)

    @property
    def only_value(self) -> Value | None:
        """The value, if the text is nothing else."""
        if len(self.text) > _LONGEST_INTRO or len(self.all_values) != 1:
            return None
        (value,) = self.all_values
        return value if self.text.strip(' ."。!') == value.spelled else None

    def states(self, value: Value) -> bool:
        return any(value.match(own) == "same" for own in self.all_values)


def key_of(value: Value) -> str:
    """Equal for most values that match. It only guides the alignment."""
    match value:
        case Quantity():
            return f"#{value.amount:g}"
        case Moment():
            return f"#{value.readings[0][-2:]}"
        case Identifier():
            return f"#{value.key}"
    return value.spelled


def has_term(terms: frozenset[str], term: str) -> bool:
    """Allows for a slip or another ending in a long word."""
    if term in terms or len(term) < 5 or term[0] == "#":
        return term in terms
    alike = [own for own in terms if own[:2] == term[:2]]
    return bool(process.extractOne(term, alike, scorer=fuzz.ratio, score_cutoff=_MISSPELT))


def share_in(wanted: frozenset[str], terms: frozenset[str]) -> float:
    """The share of the wanted terms that are there. It is 1 if none is wanted."""
    return sum(has_term(terms, term) for term in wanted) / len(wanted) if wanted else 1


@dataclass(frozen=True, eq=False)
class Segment:
    """A statement, or its part between semicolons. Segments are what gets aligned."""

    own: ParsedText
    statement: Statement
    index: int
    setting: ParsedText
    """What it may lean on: the introduction of its list, or the segment before it."""

    @property
    def text(self) -> str:
        return self.own.text

    @property
    def intro(self) -> str:
        """The introduction of its list, if that is a label and not a statement of its own."""
        intro = folded(self.statement.intro)
        is_heading = 0 < len(intro) <= _LONGEST_INTRO and not intro.endswith((".", "。", "!", "?"))
        is_label = is_heading or intro.endswith(":")
        return f"{intro[-_LONGEST_SEGMENT:].rstrip(':')}:" if is_label else ""

    @cached_property
    def clauses(self) -> list[TextSpan]:
        """An opening such as "However," stays with the clause after it."""
        if self.statement.cell and self.statement.cell.row in self.text:
            start = len(folded(self.statement.text)) - len(folded(self.statement.cell.content))
        else:
            start = 0
        ends = [0]
        for part in split_after(_CLAUSE_END, self.text):
            words = ParsedText(self.text[ends[-1] : part.end], self.own.style)
            is_item = self.is_enumeration and ends[-1] > 0
            size = len(words.words) / (2 if words.is_unspaced else 1) + len(words.values)
            is_aside = part.text.startswith("(") or self.text.startswith("(", part.end)
            if part.end > start and size >= (
                0.5 if is_item or is_aside or ends[-1] else 2.5 - self.is_enumeration
            ):
                ends.append(part.end)
        ends[max(1, len(ends) - 1) :] = [len(self.text)]
        return [TextSpan(self.text[a:b], a, b) for a, b in pairwise(ends)]

    @cached_property
    def is_enumeration(self) -> bool:
        items = _ITEM_END.split(self.text)
        short = sum(len(item.encode()) < 22 for item in items[1:])
        return "、" in self.text or short >= 2


def segments_of(statements: list[Statement], style: NumberStyle) -> list[Segment]:
    found: list[Segment] = []
    for statement, text in _pieces(statements):
        follows = found and found[-1].statement.block == statement.block and not statement.cell
        setting = f"{folded(statement.intro)[:_LONGEST_INTRO]} {found[-1].text if follows else ''}"
        own = ParsedText(text, style)
        found.append(Segment(own, statement, len(found), ParsedText(setting, style)))
    return found


def _pieces(statements: list[Statement]) -> Iterator[tuple[Statement, str]]:
    for statement in statements:
        text = folded(statement.text)
        parts = [text] if statement.cell else [one.text for one in split_after(_SEGMENT_END, text)]
        for part in parts or [text]:
            # A model must take a segment whole, so a very long one is cut.
            lines = wrap(part, _LONGEST_SEGMENT) if len(part) > _LONGEST_SEGMENT else [part]
            yield from ((statement, line.strip("; ") or line) for line in lines)
