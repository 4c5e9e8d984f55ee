"""Texts as HTML with parts marked: the evidence for facts, and what differs between two answers."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from markupsafe import Markup

from harness.records.document import Block, Document
from harness.records.verdict import TextComparison
from harness.report.wording import clipped
from harness.text.printable import printable

LONGEST_TEXT = 6000

_TAGS = {
    "": Markup("{}"),
    "mark": Markup("<mark>{}</mark>"),
    "supported": Markup('<mark class="pass">{}</mark>'),
    "struck": Markup("<s>{}</s>"),
    "citation": Markup("<sup>{}</sup>"),
}
_LIST_MARKER = re.compile(r"^(•|\d+\.) ")
# Chinese has no spaces, so each of its characters is a token. Spaces and punctuation are none.
_TOKEN = re.compile(r"\d+(?:[.,:]\d+)*|[^\W\d\u2e80-\u9fff]+|[^\s.,;:!?，。；：！？、]")


class MarkedBlock(NamedTuple):
    block: Block
    parts: list[Markup]
    """The cells of a table row, or else the whole text."""


def marked(text: str, phrases: Iterable[str] = ()) -> Markup:
    """A text of bounded length, with each of the phrases in it marked."""
    shown = clipped(text, LONGEST_TEXT)
    styles = [""] * len(shown)
    for start, end in _places(shown, _pattern(phrases)):
        styles[start:end] = ["mark"] * (end - start)
    return _html(shown, styles)


def marked_answer(document: Document, compared: TextComparison | None) -> list[list[MarkedBlock]]:
    """The blocks of an answer with the evidence marked. The rows of one table are one list."""
    facts = compared.facts if compared else ()
    against = [fact.evidence for fact in facts if fact.outcome == "contradicted"]
    patterns = {
        "supported": _pattern(fact.evidence for fact in facts if fact.outcome == "supported"),
        "mark": _pattern([*against, *(compared.conflicting if compared else ())]),
    }
    return _marked_blocks(document, patterns)


def marked_golden(golden: str, compared: TextComparison | None) -> list[list[MarkedBlock]]:
    """As `marked_answer`, with what the answer lacks marked."""
    if "\n" in golden:
        from harness.text.markdown import read_markdown

        document = read_markdown(clipped(golden, 2 * LONGEST_TEXT))
    else:
        document = Document(blocks=(Block(text=golden),))
    return _marked_blocks(document, {"mark": _pattern(compared.missing if compared else ())})


def differences(old: str, new: str) -> tuple[Markup, Markup]:
    """Both texts, each with the words marked that the other lacks."""
    from rapidfuzz.distance import Indel

    texts = [clipped(text, LONGEST_TEXT) for text in (old, new)]
    tokens = [list(_TOKEN.finditer(text)) for text in texts]
    styles = [[""] * len(text) for text in texts]
    changes = Indel.opcodes(*([token[0] for token in each] for each in tokens)).as_list()
    for tag, *bounds in changes:
        for side, (first, last) in enumerate((bounds[:2], bounds[2:])):
            if tag != "equal" and first < last:
                start, end = tokens[side][first].start(), tokens[side][last - 1].end()
                styles[side][start:end] = ["mark"] * (end - start)
    return _html(texts[0], styles[0]), _html(texts[1], styles[1])


def _marked_blocks(
    document: Document, patterns: dict[str, re.Pattern[str]]
) -> list[list[MarkedBlock]]:
    blocks = (_marked_block(block, patterns) for block in _first_blocks(document))
    runs = groupby(blocks, lambda each: (each.block.kind, each.block.columns))
    return [list(run) for _, run in runs]


def _first_blocks(document: Document) -> Iterator[Block]:
    room = LONGEST_TEXT
    for index, block in enumerate(document.blocks):
        if len(block.text) >= room:
            yield block.part(0, room)
            rest = "".join(each.text for each in document.blocks[index:])[room:]
            if rest:
                yield Block(text=clipped(rest, 0))
            return
        room -= len(block.text) or 1
        yield block


def _marked_block(block: Block, patterns: dict[str, re.Pattern[str]]) -> MarkedBlock:
    text, words = block.text, block.words
    styles = [""] * len(text)
    place_in_text = _positions(words, text)
    for style, pattern in patterns.items():
        for start, end in _places(words, pattern):
            for index in place_in_text[start:end]:
                styles[index] = style
    for span in block.spans:
        if span.kind in ("struck", "citation"):
            styles[span.start : span.end] = [span.kind] * len(text[span.start : span.end])
    cells = [slice(span.start, span.end) for span in block.spans if span.kind == "cell"]
    return MarkedBlock(block, [_html(text[part], styles[part]) for part in cells or [slice(None)]])


def _positions(words: str, text: str) -> Sequence[int]:
    """For each character of a block's words, where it stands in the text as displayed."""
    if words == text:
        return range(len(text))
    from rapidfuzz.distance import Indel

    positions = [0] * len(words)
    for tag, start, end, at, _ in Indel.opcodes(words, text).as_list():
        for offset in range(end - start):
            positions[start + offset] = min(at + offset * (tag == "equal"), len(text) - 1)
    return positions


def _pattern(phrases: Iterable[str]) -> re.Pattern[str]:
    lines = {_LIST_MARKER.sub("", line).strip() for each in phrases for line in each.splitlines()}
    longest_first = sorted(filter(None, lines), key=len, reverse=True)
    return re.compile("|".join(map(_as_a_whole, longest_first)) or "(?!)", re.IGNORECASE)


def _places(text: str, pattern: re.Pattern[str]) -> Iterator[tuple[int, int]]:
    return (found.span() for found in pattern.finditer(text))


def _as_a_whole(phrase: str) -> str:
    """A pattern that finds 4 neither in 42 nor in 4.5, and "no" not in "north"."""
    before = r"(?<!\d)(?<!\d[.,])" if phrase[0].isdigit() else ""
    after = r"(?![.,]?\d)" if phrase[-1].isdigit() else ""
    if phrase[0].isascii() and phrase[0].isalpha():
        before = "(?<![a-z])"
    if phrase[-1].isascii() and phrase[-1].isalpha():
        after = "(?![a-z])"
    return before + re.escape(phrase) + after


def _html(text: str, styles: Sequence[str]) -> Markup:
    parts, start = [], 0
    for style, run in groupby(styles):
        end = start + len(list(run))
        parts.append(_TAGS[style].format(printable(text[start:end])))
        start = end
    return Markup().join(parts)
