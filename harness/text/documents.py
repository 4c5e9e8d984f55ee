"""From blocks to a document. Markdown and the page both come through here, so their rules agree."""

import json
import re
from collections.abc import Iterable, Iterator, Sequence

from harness.records.document import Block, Document, Source, joined, links_in
from harness.text.citations import with_citations
from harness.text.plain_text import typed_blocks, with_typed_links
from harness.text.sources import read_sources, sources_in_marks, split_off_sources

_FILE_NAME = re.compile(
    r"[^\s/\\:][^/\\:\n]{0,100}\.(?:pdf|docx?|xlsx?|pptx?|csv|tsv|txt|json|zip|ics|png|jpe?g)",
    re.IGNORECASE,
)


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
    numbers = {number for number, _ in listed if number is not None}
    numbers.update(range(1, len(sources) + 1))
    said = list(_introduced(with_citations(block, numbers) for block in said))
    names = (link.text for link in links_in(tuple(said)))
    return Document(
        blocks=tuple(said),
        sources=_distinct([*(source for _, source in listed), *sources], sources_in_marks(said)),
        files=tuple(dict.fromkeys(filter(_FILE_NAME.fullmatch, names))),
        links_beside=tuple(link for section in lists for link in links_in(tuple(section))),
        shown_beside=tuple(map(text_of, sections)),
    )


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
    return [with_typed_links(part) for block in blocks for part in typed_blocks(block)]


def _introduced(blocks: Iterable[Block]) -> Iterator[Block]:
    intros = {0: ""}
    for block in blocks:
        if block.kind in ("list_item", "table_row"):
            outer = block.depth - (block.kind == "list_item")
            intro = next(intros[depth] for depth in range(outer, -1, -1) if depth in intros)
            yield block.model_copy(update={"intro": intro}) if intro else block
        else:
            yield block
        if block.kind == "list_item" or (
            block.kind in ("paragraph", "heading") and not block.depth
        ):
            intros = {depth: intro for depth, intro in intros.items() if depth < block.depth}
            intros[block.depth] = block.words.rpartition("\n")[2]


def _distinct(listed: list[Source], in_marks: Iterable[Source]) -> tuple[Source, ...]:
    known = {name for source in listed for name in (source.url, source.title) if name}
    others = (source for source in in_marks if (source.url or source.title) not in known)
    return tuple(source for source in dict.fromkeys((*listed, *others)) if source != Source())
