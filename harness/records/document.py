"""An answer with its parts kept apart: the bot's words, sources, links, buttons and files."""

from typing import Literal

from harness.records.base import Record

BlockKind = Literal["paragraph", "heading", "list_item", "table_row", "code", "formula", "picture"]
CELL_SEPARATOR = " | "


class InlineSpan(Record):
    """A part of a block's text, from `start` up to `end`."""

    kind: Literal["link", "citation", "struck", "code"]
    start: int
    end: int
    url: str = ""


class Block(Record):
    kind: BlockKind = "paragraph"
    text: str
    """As displayed, with citation marks and struck-out text, but without a list's marker."""
    spans: tuple[InlineSpan, ...] = ()
    number: int | None = None
    """Of an item in a numbered list."""
    intro: str = ""
    """The heading, sentence or outer item that introduces a list item or a table row."""
    columns: tuple[str, ...] = ()
    """The column names of a table row. The header is not a block of its own."""

    @property
    def words(self) -> str:
        """The text without citation marks and struck-out text."""
        kept, position = [], 0
        for span in sorted(self.spans, key=lambda span: span.start):
            if span.kind in ("citation", "struck"):
                kept.append(self.text[position : span.start])
                position = max(position, span.end)
        return "".join([*kept, self.text[position:]])

    @property
    def cells(self) -> tuple[str, ...]:
        """The words of each cell of a table row."""
        return tuple(cell.strip() for cell in self.words.split(CELL_SEPARATOR))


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
    shown_beside: tuple[str, ...] = ()
    """Other text that the bot's side displays without a click: sources, reasoning, footers."""

    @property
    def words(self) -> str:
        """What the bot says. Golden texts and checks that require something see this."""
        return self._joined([block.words for block in self.blocks])

    @property
    def shown(self) -> str:
        """All that the bot's side of the turn displays. Checks that forbid something see this."""
        said = self._joined([block.text for block in self.blocks])
        return "\n\n".join(filter(None, (said, *self.shown_beside, *self.buttons, *self.files)))

    @property
    def links(self) -> tuple[Link, ...]:
        return tuple(
            Link(text=block.text[span.start : span.end], url=span.url)
            for block in self.blocks
            for span in block.spans
            if span.url
        )

    def _joined(self, texts: list[str]) -> str:
        parts: list[str] = []
        previous = None
        for block, text in zip(self.blocks, texts, strict=True):
            kind = block.kind, block.columns
            continues = kind == previous and block.kind in ("list_item", "table_row")
            parts.append("\n" if continues else "\n\n")
            if block.columns and not continues:
                parts.append(CELL_SEPARATOR.join(block.columns) + "\n")
            if block.kind == "list_item":
                parts.append("• " if block.number is None else f"{block.number}. ")
            parts.append(text)
            previous = kind
        return "".join(parts).strip()
