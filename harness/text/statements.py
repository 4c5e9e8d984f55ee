"""A document as statements: its sentences, list items and table cells."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Literal

from harness.records.document import CELL_SEPARATOR, Block, Document
from harness.text.pleasantries import is_pleasantry
from harness.text.sentences import sentence_spans

Role = Literal["claim", "pleasantry", "introduction", "source"]

_SOURCE_LINE = re.compile(
    r"\W*(?:sources?|references?|citations?|(?:资料|信息|数据)?来源|参考(?:资料|文档|来源)?|出处)\W{0,2}[:：]"
    r"|\[\d{1,2}\]",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Statement:
    text: str
    """Readable alone: a table cell has the names of its row and its column."""
    quote: str
    """Exactly as it stands in the bot's words. For a table cell, this is the whole row."""
    block: int
    start: int
    end: int
    """Its place in the words of that block."""
    role: Role = "claim"
    intro: str = ""
    """What introduces its list or table."""
    step: int | None = None
    """The number of its item in a numbered list."""
    cell: tuple[str, str, str] | None = None
    """The row name, the column name and the content of a table cell."""


def statements_of(document: Document) -> list[Statement]:
    """All of them, in order. Only those with the role `claim` say something."""
    found = [
        statement
        for index, block in enumerate(document.blocks)
        for statement in (_cells if block.kind == "table_row" else _sentences)(block, index)
    ]
    # Nothing follows the last one, so it introduces nothing.
    if found and found[-1].role == "introduction":
        found[-1] = replace(found[-1], role="claim")
    return found


def claims_of(document: Document) -> list[Statement]:
    """The statements that say something. If none does, as in a greeting, all of them."""
    found = statements_of(document)
    return [statement for statement in found if statement.role == "claim"] or found


def _sentences(block: Block, index: int) -> Iterator[Statement]:
    words = block.words
    for start, end in sentence_spans(words):
        text = words[start:end]
        yield Statement(
            text, text, index, start, end, _role(text, block), block.intro, block.number
        )


def _role(sentence: str, block: Block) -> Role:
    if block.kind in ("code", "formula"):
        return "claim"
    if _SOURCE_LINE.match(sentence):
        return "source"
    if is_pleasantry(sentence):
        return "pleasantry"
    introduces = block.kind == "heading" or sentence.endswith((":", "："))
    return "introduction" if introduces else "claim"


def _cells(block: Block, index: int) -> Iterator[Statement]:
    row = block.words
    contents = row.split(CELL_SEPARATOR)
    columns = [*block.columns, *[""] * len(contents)]
    # A column that only counts the rows does not name them.
    key = int(len(contents) > 2 and contents[0].strip(" .").isdigit() and len(contents[0]) < 3)
    name, start = contents[key].strip(), 0
    for position, content in enumerate(contents):
        if content.strip() and (position > key or len(contents) == 1):
            column = columns[position]
            label = ", ".join(filter(None, (name if position else "", column)))
            text = f"{label}: {content.strip()}" if label else content.strip()
            cell = name, column, content.strip()
            end = start + len(content)
            yield Statement(text, row.strip(), index, start, end, intro=block.intro, cell=cell)
        start += len(content) + len(CELL_SEPARATOR)
