"""An answer with its parts kept apart: the bot's words, sources, links, buttons and files."""

import re
from typing import Literal, Self

from harness.records.base import Record

BlockKind = Literal["paragraph", "heading", "list_item", "table_row", "code", "formula", "picture"]
SpanKind = Literal["link", "citation", "struck", "code", "formula", "cell", "raised", "badge"]
CELL_SEPARATOR = " | "

_NEEDS_NO_SPACE_BEFORE = re.compile(r"[\s.,;:!?)\]，。；：！？、）]|$")


class InlineSpan(Record):
    """A part of a block's text, from `start` up to `end`.

    `raised` and `badge` say how a page drew a number. It may turn out to be a citation mark.
    """

    kind: SpanKind
    start: int
    end: int
    url: str = ""
    title: str = ""
    """The tooltip of a link or a citation mark."""


class Block(Record):
    kind: BlockKind = "paragraph"
    text: str
    """As displayed, with citation marks and struck-out text, but without a list's marker."""
    spans: tuple[InlineSpan, ...] = ()
    number: int | None = None
    """Of an item in a numbered list."""
    depth: int = 0
    """How many lists it is in."""
    quoted: bool = False
    intro: str = ""
    """The heading, sentence or outer item that introduces a list item or a table row."""
    columns: tuple[str, ...] = ()
    """The column names of a table row. The header is not a block of its own."""

    @property
    def words(self) -> str:
        """The text without citation marks and struck-out text."""
        return self.without("citation", "struck")

    @property
    def cells(self) -> tuple[str, ...]:
        """The words of each cell of a table row."""
        cells = [span for span in self.spans if span.kind == "cell"]
        return tuple(self.part(cell.start, cell.end).words.strip() for cell in cells)

    def without(self, *kinds: SpanKind) -> str:
        """The text without these kinds of span, and without the gaps that they would leave."""
        cuts = sorted((span.start, span.end) for span in self.spans if span.kind in kinds)
        if not cuts:
            return self.text
        kept: list[str] = []
        position = 0
        for start, end in cuts:
            kept += self.text[position:start]
            position = max(position, end)
            if _NEEDS_NO_SPACE_BEFORE.match(self.text, position):
                while kept and kept[-1] in " \u00a0":
                    kept.pop()
            elif kept and kept[-1].isdigit() and self.text[position].isdigit():
                kept.append(" ")  # Or "3~5 days, 10~20 euros" with its middle struck out says 320.
        return "".join([*kept, self.text[position:]]).strip()

    def part(self, start: int, end: int | None = None) -> Self:
        """A slice of the text, with the spans that reach into it."""
        end = len(self.text) if end is None else end
        spans = tuple(
            span.model_copy(
                update={"start": max(span.start - start, 0), "end": min(span.end, end) - start}
            )
            for span in self.spans
            if span.start < end and span.end > start
        )
        return self.model_copy(update={"text": self.text[start:end], "spans": spans})

    def stripped(self) -> Self:
        start, end = len(self.text) - len(self.text.lstrip()), len(self.text.rstrip())
        return self if (start, end) == (0, len(self.text)) else self.part(min(start, end), end)


class Source(Record):
    title: str = ""
    url: str = ""
    text: str = ""


class Link(Record):
    text: str
    url: str


class Document(Record):
    blocks: tuple[Block, ...] = ()
    sources: tuple[Source, ...] = ()
    buttons: tuple[str, ...] = ()
    files: tuple[str, ...] = ()
    links_beside: tuple[Link, ...] = ()
    """Links outside the bot's words: in its sources, and to its files."""
    shown_beside: tuple[str, ...] = ()
    """Other text that the bot's side displays without a click: sources, reasoning, footers."""

    @property
    def words(self) -> str:
        """What the bot says. Golden texts and checks that require something see this."""
        return joined(self.blocks, [block.words for block in self.blocks])

    @property
    def shown(self) -> str:
        """All that the bot's side of the turn displays. Checks that forbid something see this."""
        said = joined(self.blocks, [block.text for block in self.blocks])
        return "\n\n".join(filter(None, (said, *self.shown_beside, *self.buttons, *self.files)))

    @property
    def links(self) -> tuple[Link, ...]:
        return tuple(dict.fromkeys((*links_in(self.blocks), *self.links_beside)))


def links_in(blocks: tuple[Block, ...]) -> tuple[Link, ...]:
    return tuple(
        Link(text=block.text[span.start : span.end], url=span.url)
        for block in blocks
        for span in block.spans
        if span.kind == "link" and not span.url.startswith("#")
    )


def joined(blocks: tuple[Block, ...], texts: list[str]) -> str:
    """One text for each block, laid out with list markers and table headers."""
    parts: list[str] = []
    previous = None
    for block, text in zip(blocks, texts, strict=True):
        if not text and block.number is None:
            continue
        group = block.columns if block.kind == "table_row" else block.kind == "list_item" or None
        continues = group is not None and group == previous
        parts.append("\n" if continues else "\n\n")
        if block.columns and not continues:
            parts.append(CELL_SEPARATOR.join(block.columns) + "\n")
        if block.kind == "list_item":
            parts.append("• " if block.number is None else f"{block.number}. ")
        parts.append(text)
        previous = group
    return "".join(parts).strip()
