"""A golden text as a list of facts, and edits to one fact. No model is needed."""

import re
from collections.abc import Mapping

from harness.records.document import Block, Document
from harness.records.errors import HarnessError
from harness.text.markdown import read_markdown
from harness.text.plain_text import table_row
from harness.text.statements import Statement, claims_of, statements_of

_MARKUP = re.compile(r"[*`]|(?<!\w)_|_(?!\w)|<(?=[A-Za-z/])|\\(?=\W)")


def facts_of(golden: str) -> list[str]:
    """Each fact once, spelled as in `TextComparison.facts`."""
    return list(dict.fromkeys(claim.text for claim in claims_of(read_markdown(golden))))


def drop_fact(golden: str, fact: str) -> str:
    """The golden text without one fact. Raises `HarnessError` if it is the only one."""
    if facts_of(golden) == [fact]:
        raise HarnessError("This is the only fact of the golden text. Reword it instead.")
    return reword_fact(golden, fact, "")


def reword_fact(golden: str, fact: str, wording: str) -> str:
    """The golden text with other words for one fact. Raises `HarnessError` if it is absent."""
    document = read_markdown(golden)
    edits = {claim: wording.strip() for claim in claims_of(document) if claim.text == fact}
    if not edits:
        raise HarnessError(f'The golden text no longer has the fact "{fact}". Run the case again.')
    return edited(document, edits)


def without_pleasantries(document: Document) -> str:
    """The bot's words as a golden text: Markdown, with no pleasantries and no source lines."""
    claims = set(claims_of(document))
    idle = (one for one in statements_of(document) if one.role != "introduction")
    return edited(document, {statement: "" for statement in idle if statement not in claims})


def edited(document: Document, edits: Mapping[Statement, str]) -> str:
    """The bot's words as Markdown, with some statements replaced. An empty text removes one."""
    blocks, added = list(document.blocks), []
    for statement in sorted(edits, key=lambda one: -one.start):
        new, block = edits[statement], blocks[statement.block]
        if statement.cell:
            label = statement.text.removesuffix(statement.cell.content)
            # Words that no longer name the row and the column cannot stay in the cell.
            if not new.startswith(label):
                added.append(Block(text=new))
            cells = list(block.cells)
            cells[statement.start] = new.removeprefix(label) if new.startswith(label) else ""
            block = table_row([Block(text=cell) for cell in cells], block.columns)
        else:
            before, after = block.words[: statement.start], block.words[statement.end :]
            text = before + new + (after if new else after.lstrip())
            block = block.model_copy(update={"text": text, "spans": ()})
        blocks[statement.block] = block
    return _markdown(_without_empty_parts([*blocks, *added]))


def _without_empty_parts(blocks: list[Block]) -> list[Block]:
    """An introduction goes too, once nothing is left of its list or table."""
    kept: list[Block] = []
    lost_its_items = False
    for block in reversed(blocks):
        is_item = block.kind in ("list_item", "table_row")
        content = block.cells[1:] or block.cells if block.kind == "table_row" else [block.words]
        if not any(part.strip(" |\n") for part in content):
            items_follow = bool(kept) and kept[-1].kind == block.kind
            lost_its_items = lost_its_items or (is_item and not items_follow)
            continue
        found = statements_of(Document(blocks=(block, Block(text="."))))
        if not (lost_its_items and found[0].role == "introduction"):
            kept.append(block)
        lost_its_items = False
    return kept[::-1]


def _markdown(blocks: list[Block]) -> str:
    parts: list[str] = []
    depth = 0
    for previous, block in zip([None, *blocks], blocks, strict=False):
        continues = previous and (previous.kind, previous.columns) == (block.kind, block.columns)
        parts.append("\n" if continues and block.kind in ("list_item", "table_row") else "\n\n")
        text = _MARKUP.sub(r"\\\g<0>", block.words.strip())
        if block.kind == "table_row":
            if not continues:
                columns = block.columns or ("",) * len(block.cells)
                parts.append(f"| {' | '.join(columns)} |\n{'|---' * len(columns)}|\n")
            cells = (cell.replace("|", r"\|") for cell in block.cells)
            text = f"| {' | '.join(cells)} |"
        elif block.kind == "list_item":
            marker = "-" if block.number is None else f"{block.number}."
            text = f"{'   ' * min(block.depth - 1, depth)}{marker} {text}"
        elif block.kind == "code":
            text = f"```\n{block.text}\n```"
        elif block.kind == "heading":
            text = f"## {text}"
        parts.append(text)
        depth = min(block.depth, depth + 1) if block.kind == "list_item" else 0
    return "".join(parts).strip()
