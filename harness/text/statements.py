"""A document as statements: its sentences, list items and table cells."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple

from harness.records.document import Block, Document
from harness.text.pleasantries import is_pleasantry
from harness.text.sentences import sentence_spans

Role = Literal["claim", "pleasantry", "introduction", "source"]

_SOURCE_LINE = re.compile(
    r"\W*(?:sources?|references?|citations?|(?:资料|信息|数据)?来源|参考(?:资料|文档|来源)?|出处)\W{0,2}[:：]"
    r"|\[\d{1,2}\]",
    re.IGNORECASE,
)
_AMOUNT = re.compile(r"[$€£¥]\d|\d\d|\d ?[%元天]")


class Cell(NamedTuple):
    row: str
    column: str
    content: str


@dataclass(frozen=True)
class Statement:
    text: str
    """Readable alone: a table cell has the names of its row and its column."""
    quote: str
    """Exactly as it stands in the bot's words. For a table cell, this is the whole row."""
    block: int
    start: int
    end: int
    """Its place in the words of that block, or among the cells of that row."""
    role: Role = "claim"
    intro: str = ""
    """What introduces its list or table."""
    step: int | None = None
    """The number of its item in a numbered list."""
    cell: Cell | None = None
    is_item: bool = False
    """Whether it is in a list or a table."""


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
        role, is_item = _role(text, block), block.kind == "list_item"
        yield Statement(
            text, text, index, start, end, role, block.intro, block.number, None, is_item
        )


def _role(sentence: str, block: Block) -> Role:
    if block.kind in ("code", "formula"):
        return "claim"
    if _SOURCE_LINE.match(sentence):
        return "source"
    if is_pleasantry(sentence):
        return "pleasantry"
    # "The total is $40, made up of:" introduces a list, and says something too.
    is_label = block.kind == "heading" or sentence.endswith((":", "："))
    introduces = is_label and not _AMOUNT.search(sentence)
    return "introduction" if introduces else "claim"


def _cells(block: Block, index: int) -> Iterator[Statement]:
    contents = block.cells or (block.words,)
    columns = [*block.columns, *[""] * len(contents)]
    # A column that only counts the rows does not name them.
    key = int(len(contents) > 2 and contents[0].strip(".").isdigit() and len(contents[0]) < 3)
    name, row = contents[key], block.words
    for position, content in enumerate(contents):
        if content and (position > key or len(contents) == 1):
            label = ", ".join(filter(None, (name if position else "", columns[position])))
            text = f"{label}: {content}" if label else content
            cell = Cell(name, columns[position], content)
            yield Statement(
                text, row, index, position, position + 1, intro=block.intro, cell=cell, is_item=True
            )
