"""Structure that is only typed, and not marked up: paragraphs, lists, tables and addresses."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise

from harness.records.document import CELL_SEPARATOR, Block, InlineSpan

_MARKER = re.compile(
    r"(?P<indent>[ \t]*)(?:[-*•·][ \t]+|(?P<number>\d{1,3})(?:[.)][ \t]+|、))(?=\S)"
)
_TABLE_RULE = re.compile(r"(?=.*\|)(?=.*--)[ |:-]+")
_ADDRESS = re.compile(r"https?://[^\s<>\"`\u3000-\u303f\uff00-\uffef\u4e00-\u9fff]+", re.IGNORECASE)


def lines_of(block: Block) -> list[Block]:
    ends = [-1, *(found.start() for found in re.finditer("\n", block.text)), len(block.text)]
    return parts_of(block, [(before + 1, end) for before, end in pairwise(ends)])


def parts_of(block: Block, ranges: Sequence[tuple[int, int]]) -> list[Block]:
    """`Block.part` for ranges in order, in time that does not grow with ranges times spans."""
    waiting = sorted(block.spans, key=lambda span: -span.start)
    near: list[InlineSpan] = []
    parts = []
    for start, end in ranges:
        while waiting and waiting[-1].start < end:
            near.append(waiting.pop())
        near = [span for span in near if span.end > start]
        parts.append(block.model_copy(update={"spans": tuple(near)}).part(start, end))
    return parts


def concatenated(blocks: Sequence[Block], separator: str) -> Block:
    """One block of the first one's kind."""
    spans: list[InlineSpan] = []
    offset = 0
    for block in blocks:
        spans += (
            span.model_copy(update={"start": span.start + offset, "end": span.end + offset})
            for span in block.spans
        )
        offset += len(block.text) + len(separator)
    text = separator.join(block.text for block in blocks)
    return blocks[0].model_copy(update={"text": text, "spans": tuple(spans)})


def table_row(cells: Sequence[Block], columns: tuple[str, ...] = ()) -> Block:
    def as_cell(cell: Block) -> Block:
        span = InlineSpan(kind="cell", start=0, end=len(cell.text))
        return cell.model_copy(update={"spans": (span, *cell.spans)})

    row = concatenated([as_cell(cell.stripped()) for cell in cells], CELL_SEPARATOR)
    return row.model_copy(update={"kind": "table_row", "columns": columns})


def typed_blocks(block: Block) -> Iterator[Block]:
    """Split a paragraph at its blank lines, and read its typed lists and tables."""
    if block.kind != "paragraph" or "\n" not in block.text:
        yield block
        return
    lines = lines_of(block)
    has_list = sum(bool(_MARKER.match(line.text)) for line in lines) > 1
    for is_blank, group in groupby(lines, key=lambda line: not line.text.strip()):
        if not is_blank:
            yield from _blocks_in(list(group), has_list)


def _blocks_in(lines: list[Block], has_list: bool) -> Iterator[Block]:
    for is_table, group in groupby(lines, key=lambda line: "|" in line.text):
        rows = list(group)
        if is_table and len(rows) > 2 and _TABLE_RULE.fullmatch(rows[1].text):
            start = next(index for index, line in enumerate(lines) if line is rows[0])
            yield from _list_items(lines[:start], has_list)
            columns = tuple(cell.words.strip() for cell in _cells(rows[0]))
            yield from (table_row(_cells(row), columns) for row in rows[2:])
            yield from _list_items(lines[start + len(rows) :], has_list)
            return
    yield from _list_items(lines, has_list)


def _cells(line: Block) -> list[Block]:
    line = line.stripped()
    bars = [found.start() for found in re.finditer(r"\|", line.text)]
    edges = sorted({*bars, *([] if bars[0] == 0 else [-1])})
    if not line.text.endswith("|"):
        edges.append(len(line.text))
    return parts_of(line, [(before + 1, end) for before, end in pairwise(edges)]) or [line]


def _list_items(lines: list[Block], has_list: bool) -> Iterator[Block]:
    groups: list[list[Block]] = []
    for line in lines:
        if has_list and (marker := _MARKER.match(line.text)):
            item = {
                "kind": "list_item",
                "number": int(marker["number"]) if marker["number"] else None,
                "depth": line.depth + 1 + bool(marker["indent"]),
            }
            groups.append([line.part(marker.end()).model_copy(update=item)])
        elif groups and (groups[-1][0].kind == "paragraph" or line.text[0].isspace()):
            groups[-1].append(line)
        else:
            groups.append([line])
    return (concatenated(group, "\n").stripped() for group in groups)


def with_typed_links(block: Block) -> Block:
    """An address that is written out is a link, whether or not the page made it one."""
    if block.kind == "code" or "://" not in block.text:
        return block
    taken = covered(block, "link", "code")
    links = []
    for found in _ADDRESS.finditer(block.text):
        url = found[0].rstrip(".,;:!?'*]")
        if url.count(")") > url.count("("):
            url = url[: url.rindex(")")].rstrip(".,;:!?")
        if not taken[found.start()]:
            end = found.start() + len(url)
            links.append(InlineSpan(kind="link", start=found.start(), end=end, url=url))
    return block.model_copy(update={"spans": (*block.spans, *links)})


def with_typed_strikes(block: Block) -> Block:
    """Text is also struck out by a combining stroke after each of its characters."""
    if "\u0336" not in block.text:
        return block
    runs = re.finditer("(?:.\u0336)+", block.text)
    struck = (InlineSpan(kind="struck", start=run.start(), end=run.end()) for run in runs)
    return block.model_copy(update={"spans": (*block.spans, *struck)})


def covered(block: Block, *kinds: str) -> bytearray:
    """For each character of a block, whether it is in one of these kinds of span."""
    flags = bytearray(len(block.text))
    for span in block.spans:
        if span.kind in kinds:
            flags[span.start : span.end] = b"\1" * (span.end - span.start)
    return flags
