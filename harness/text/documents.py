"""From blocks to a document. Markdown and the page both come through here, so their rules agree."""

import json
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence

from harness.records.document import Block, Document, Source, joined, links_in
from harness.text.citations import with_citations
from harness.text.plain_text import (
    concatenated,
    covered,
    typed_blocks,
    with_typed_links,
    with_typed_strikes,
)
from harness.text.reasoning import reasoning_ranges
from harness.text.sources import read_sources, sources_in_marks, split_off_sources

_FILE_NAME = re.compile(
    r"[^\s/\\:][^/\\:\n]{0,100}\.(?:pdf|docx?|xlsx?|pptx?|csv|tsv|txt|json|zip|ics|png|jpe?g)",
    re.IGNORECASE,
)
_MOST_PASSAGES = 20


def build_document(
    blocks: Sequence[Block],
    source_lists: Sequence[Sequence[Block]] = (),
    sources: Sequence[Source] = (),
) -> Document:
    """Find the sources, citation marks and introductions among an answer's blocks.

    `source_lists` are blocks that are already known to list sources, and `sources` are known
    one by one. It is for the caller to say whether those are shown.
    """
    if len(blocks) == 1 and is_json(blocks[0].text):
        blocks = [Block(kind="code", text=blocks[0].text)]
    said, sections = split_off_sources(_with_typed_structure(blocks))
    lists = [*sections, *map(_with_typed_structure, source_lists)]
    listed = [entry for section in lists for entry in read_sources(section)]
    known = _merged([*(source for _, source in listed), *sources])
    numbers = {*(number for number, _ in listed), *range(1, len(known) + 1)}
    said = list(_introduced(with_citations(block, numbers) for block in said))
    names = (link.text for link in links_in(tuple(said)))
    return Document(
        blocks=tuple(said),
        sources=tuple(_merged([*known, *sources_in_marks(said)])),
        files=tuple(dict.fromkeys(filter(_FILE_NAME.fullmatch, names))),
        links_beside=tuple(link for section in lists for link in links_in(tuple(section))),
        shown_beside=tuple(map(text_of, sections)),
    )


def without_reasoning(blocks: list[Block]) -> tuple[str, list[Block]]:
    """The reasoning that a page shows between tags such as <think>, and the other blocks."""
    prose = "\n".join(map(_without_code, blocks))
    thoughts, said = reasoning_ranges(prose)
    if not thoughts:
        return "", blocks
    text = "\n".join(block.text for block in blocks)
    kept, offset = [], 0
    for block in blocks:
        size = len(block.text)
        ranges = [(max(a - offset, 0), min(b - offset, size)) for a, b in said]
        if parts := [block.part(a, b) for a, b in ranges if a < b or a == b == size == 0]:
            kept.append(concatenated(parts, "").stripped())
        offset += size + 1
    reasoning = "\n".join(filter(None, (text[start:end].strip() for start, end in thoughts)))
    return reasoning, [block for block in kept if block.text or block.kind == "picture"]


def _without_code(block: Block) -> str:
    """The text at the same length, with its code blanked out."""
    if block.kind == "code":
        return "x" * len(block.text)
    if not block.spans:
        return block.text
    in_code = covered(block, "code")
    return "".join("x" if flag else each for each, flag in zip(block.text, in_code, strict=True))


def text_of(blocks: Sequence[Block]) -> str:
    """All that some blocks display."""
    return joined(tuple(blocks), [block.text for block in blocks])


def is_json(text: str) -> bool:
    """Brackets, backslashes and indentation in JSON are data, and are read as they stand."""
    if not text.lstrip().startswith(("{", "[")):
        return False
    try:
        json.loads(text)
    except (ValueError, RecursionError):
        return False
    return True


def _with_typed_structure(blocks: Sequence[Block]) -> list[Block]:
    parts = (part for block in blocks for part in typed_blocks(block))
    return [with_typed_strikes(with_typed_links(part)) for part in parts]


def _introduced(blocks: Iterable[Block]) -> Iterator[Block]:
    intros = {0: ""}
    for block in blocks:
        if block.kind in ("list_item", "table_row"):
            outer = block.depth - (block.kind == "list_item")
            intro = next(intros[depth] for depth in range(outer, -1, -1) if depth in intros)
            yield block.model_copy(update={"intro": f"{intro} {block.intro}".strip()})
        else:
            yield block
        if block.kind == "list_item" or (
            block.kind in ("paragraph", "heading") and not block.depth
        ):
            intros = {depth: intro for depth, intro in intros.items() if depth < block.depth}
            intros[block.depth] = block.words.rpartition("\n")[2]


def _merged(sources: Iterable[Source]) -> list[Source]:
    """A source may be named in a list and in a mark, and have its text in a panel."""
    merged: list[Source] = []
    places: dict[str, list[int]] = defaultdict(list)
    for source in sources:
        names = [name for name in (source.url, source.title) if name] or [source.text]
        candidates = (place for name in names for place in places[name][-_MOST_PASSAGES:])
        place = next((place for place in candidates if _is_same(merged[place], source)), None)
        if place is None:
            place = len(merged)
            merged.append(source)
        else:
            fields = {name: value or getattr(source, name) for name, value in merged[place]}
            merged[place] = Source(**fields)
        for name in names:
            places[name].append(place)
    return [source for source in merged if source != Source()]


def _is_same(first: Source, second: Source) -> bool:
    """Two passages of one document are two sources."""
    pairs = ((first.url, second.url), (first.text, second.text))
    return all(one == other or not (one and other) for one, other in pairs)
