"""Finding the sources that an answer lists, and reading each one's title, address and excerpt."""

import logging
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from harness.records.document import Block, Source, links_in
from harness.text.citations import NAMED_MARK, PAGE_MARK, numbers_in, with_citations
from harness.text.plain_text import concatenated, covered, lines_of, parts_of
from harness.text.vocabulary import DOCUMENT_NAME, SOURCES_TITLE

log = logging.getLogger(__name__)

_TITLE = re.compile(
    rf"(?:<details>\s*)?(?:<summary>)?\W{{0,6}}(?:{SOURCES_TITLE}|参考|reference)"
    r"\W{0,6}?(?:</summary>)?",
    re.IGNORECASE,
)
_TITLE_AFTER_SENTENCE = re.compile(
    rf"(?:(?<=[.!?]) +|(?<=[。！？]) *)(?=(?:{SOURCES_TITLE})[:：])", re.I
)
_TITLE_BEFORE_ENTRIES = re.compile(
    rf"[^\w\[【(（]{{0,6}}(?:{SOURCES_TITLE})\**\s?[:：]\**\s*(?=\S)", re.IGNORECASE
)
_GOES_ON = re.compile(r"(?<!\bp)[.!?] +[A-Z]|[。！？].|[,;，；] ?\w+[:：](?!/)")
_LABEL = re.compile(
    r"\s*(?:[\[【]\^?(?:id:|doc|source )?(\d{1,3})[\]】][:：.]?|\^(\d{1,3})|([¹²³⁴-⁹]+))\s*", re.I
)
_TYPED_MARKER = re.compile(r"\s*(?:[-*•·]\s+|(\d{1,3})(?:[.)](?:\s+|(?=[^\x00-\x7f]))|、|$))")
_FIELD = re.compile(r"[^:：\n]{1,25}[:：]\s*[^\s/].{0,60}(?<![.。!?！？])")
_DOCUMENT_NAME = re.compile(DOCUMENT_NAME, re.IGNORECASE)
_CLOSING_WORDS = re.compile(
    r"(?:let me know|please|if you|i hope|hope (?:this|that)|feel free|is there|would you|do you"
    r"|anything else|note\b|however|如需|如果|如有|希望|请|还有|需要我|注意)",
    re.IGNORECASE,
)
_TITLE_ENDS = re.compile(r"\s+[-–—]\s+|:\s+|：|——|\s+(?=[\"“])")
_EDGES = " \t\n-–—:：,，;；↩\ufe0e"
_LONGEST_TITLE = 120
_WORDS_IN_A_NAME = 6


@dataclass
class _Entry:
    number: int | None
    lines: list[Block] = field(default_factory=list)


def split_off_sources(blocks: Sequence[Block]) -> tuple[list[Block], list[list[Block]]]:
    """The bot's own blocks, and each run of blocks that lists sources.

    Sources support something, so an answer that has nothing else keeps them as its words.
    """
    rest = [
        part
        for block in blocks
        for line in _split_in_line(block)
        for part in _split_at_titles(line)
    ]
    said: list[Block] = []
    sections: list[list[Block]] = []
    index = 0
    while index < len(rest):
        end = _end_of_section(rest, index)
        if end > index and (said or end < len(rest)):
            log.debug("%d blocks from block %d on are sources", end - index, index + 1)
            sections.append(rest[index:end])
        else:
            said.append(rest[index])
        index = max(end, index + 1)
    if start := _start_of_footnotes(said, has_sources=bool(sections)):
        end = len(said) - (not _continues(said[start], said[-1], loosely=True))
        log.debug("%d blocks at the end are footnotes", end - start)
        said, sections = said[:start] + said[end:], [*sections, said[start:end]]
    return said, sections


def _split_in_line(block: Block) -> list[Block]:
    """As in "You have 14 days. Source: Returns policy", if no sentence or field follows."""
    gap = _TITLE_AFTER_SENTENCE.search(block.text) if block.kind == "paragraph" else None
    if not gap or _GOES_ON.search(block.text[gap.end() :]):
        return [block]
    return [block.part(0, gap.start()), block.part(gap.end())]


def _split_at_titles(block: Block) -> list[Block]:
    """A title, or the first footnote, may be one line of a paragraph or of a list's last item."""
    if block.kind not in ("paragraph", "list_item") or "\n" not in block.text:
        return [block]
    lines = lines_of(block)
    cited: set[int] = set()
    for index, (previous, line) in enumerate(pairwise(lines), 1):
        cited.update(_cited_numbers([previous]))
        is_field = _FIELD.fullmatch(previous.text) and not _names_a_document([line])
        is_footnote = _LABEL.match(line.text) and not _LABEL.match(previous.text)
        is_field_name = _is_field_name(line.text) and not _names_a_document(
            lines[index : index + 3]
        )
        if (
            (_TITLE.fullmatch(line.text) and not is_field_name)
            or (_TITLE_BEFORE_ENTRIES.match(line.text) and not is_field)
            or (is_footnote and _label_number(line) in cited)
        ):
            plain = {"kind": "paragraph", "number": None, "depth": 0}
            tail = concatenated(lines[index:], "\n").model_copy(update=plain)
            return [concatenated(lines[:index], "\n"), tail]
    return [block]


def _is_field_name(title: str) -> bool:
    """It may head a journey's start or a booking's number."""
    return title.lower() in ("source", "reference", "reference:")


def _names_a_document(blocks: Sequence[Block]) -> bool:
    return bool(links_in(tuple(blocks))) or any(
        _DOCUMENT_NAME.search(block.text) or _LABEL.match(block.text) for block in blocks
    )


def _end_of_section(blocks: Sequence[Block], start: int) -> int:
    """Where the sources under the title at `start` end. It is `start` if that is no such title."""
    title = blocks[start]
    if title.kind not in ("paragraph", "heading") or title.depth:
        return start
    first_line, _, more = title.text.partition("\n")
    if not _TITLE.fullmatch(first_line):
        if not _TITLE_BEFORE_ENTRIES.match(first_line):
            return start
        neighbours = [*blocks[start - 1 : start], *blocks[start + 1 : start + 2]]
        texts = [*(block.text for block in neighbours), *more.split("\n")[:1]]
        is_field = any(
            _FIELD.fullmatch(text) and not _TITLE_BEFORE_ENTRIES.match(text) for text in texts
        )
        if is_field and not _names_a_document([title]):
            return start  # As in "Source: Leeds", beside "Destination: Porto".
        more = first_line
    end = start + 1
    first = title if more else blocks[min(end, len(blocks) - 1)]
    while end < len(blocks) and _continues(first, blocks[end], loosely=not more):
        end += 1
    if end == start + 1 and not more:
        return start
    is_one_topic = end < len(blocks) and blocks[end].kind == title.kind == "heading"
    is_field_name = title.kind == "paragraph" and _is_field_name(first_line)
    is_doubtful = is_one_topic or is_field_name
    return start if is_doubtful and not _names_a_document(blocks[start:end]) else end


def _continues(first: Block, block: Block, *, loosely: bool) -> bool:
    """Whether a block is one more source, or an excerpt, in a list that begins with `first`."""
    if block is first or block.depth or block.quoted or _LABEL.match(block.text):
        return True
    if block.kind != "paragraph":
        return block.kind == first.kind or block.kind in ("code", "picture")
    if _CLOSING_WORDS.match(block.text) or _TITLE.fullmatch(block.text):
        return False
    is_quotation = block.text.startswith(('"', "“", "「"))
    has_excerpts = loosely or bool(_LABEL.match(first.text.rpartition("\n")[2]))
    return is_quotation or (has_excerpts and first.kind in ("paragraph", "heading"))


def _label_number(line: Block) -> int | None:
    label = _LABEL.match(line.text)
    return numbers_in(label[0])[0] if label else None


def _cited_numbers(blocks: Sequence[Block]) -> set[int]:
    return {
        number
        for block in map(with_citations, blocks)
        for span in block.spans
        if span.kind == "citation"
        for number in numbers_in(block.text[span.start : span.end])
    }


def _start_of_footnotes(blocks: Sequence[Block], *, has_sources: bool) -> int | None:
    """Untitled lines such as "[1] Returns policy" at the end, which marks in the text point to."""
    for start, (previous, block) in enumerate(pairwise(blocks), 1):
        if block.kind not in ("paragraph", "list_item"):
            continue
        is_free = not (has_sources or previous.text.endswith((":", "：")))
        if _LABEL.match(block.text):
            number = _label_number(block)
        elif is_free and _leading_badge(block):
            number = numbers_in(_leading_badge(block))[0]
        elif is_free and previous.kind == "paragraph" and _are_unlabelled_sources(blocks[start:]):
            number = block.number or 1
        else:
            continue
        is_last = all(_continues(block, other, loosely=True) for other in blocks[start:-1])
        return start if is_last and number in _cited_numbers(blocks[:start]) else None
    return None


def _are_unlabelled_sources(blocks: Sequence[Block]) -> bool:
    """A numbered list of links or documents, or a document's name above its excerpt."""

    def is_titled(block: Block) -> bool:
        title = _TITLE_ENDS.split(block.text.partition("\n")[0], maxsplit=1)[0]
        is_name = len(title.split()) <= _WORDS_IN_A_NAME and not _is_excerpt(title)
        links = ((span.start, span.end) for span in block.spans if span.kind == "link")
        return bool(is_name and _DOCUMENT_NAME.search(title)) or (0, len(title)) in links

    first = blocks[0]
    if not is_titled(first):
        return False
    if first.number is None:
        return "\n" in first.text
    return all(is_titled(block) for block in blocks if block.number is not None)


def _leading_badge(block: Block) -> str:
    texts = (block.text[: s.end] for s in block.spans if s.kind == "badge" and s.start == 0)
    return next(texts, "")


def read_sources(blocks: Sequence[Block]) -> list[tuple[int, Source]]:
    """The sources in one list of them, each with the number by which it is cited."""
    lines = [line for block in blocks for line in _lines_to_read(block) if line.text]
    if lines and _TITLE.fullmatch(lines[0].text):
        lines = lines[1:]
    elif lines and (title := _TITLE_BEFORE_ENTRIES.match(lines[0].text)):
        lines = [*_entries_in_line(lines[0].part(title.end())), *lines[1:]]
    entries = [entry for entry in _entries(lines) if entry.lines]
    return [
        (place if entry.number is None else entry.number, source_of(entry.lines))
        for place, entry in enumerate(entries, 1)
    ]


def _lines_to_read(block: Block) -> Iterator[Block]:
    for index, line in enumerate(lines_of(block)):
        is_rest_of_item = index and block.kind == "list_item"
        yield (
            line.model_copy(update={"kind": "paragraph"}) if is_rest_of_item else line
        ).stripped()


def _entries_in_line(line: Block) -> list[Block]:
    """ "Sources: a.pdf, b.pdf" names two. "Source: Handbook, page 4" names one."""
    linked = covered(line, "link")
    gaps = [
        gap.span()
        for gap in re.finditer(
            r"[,，]\s*(?!\s|p+\.|pages?\b|section|第|\d)|[;；、]\s*|\s(?=\[\d)", line.text
        )
        if not linked[gap.start()]
    ]
    links = sorted((span.start, span.end) for span in line.spans if span.kind == "link")
    between = ((end, start) for (_, end), (start, _) in pairwise(links))
    gaps = sorted({*gaps, *(gap for gap in between if not line.text[gap[0] : gap[1]].strip())})
    starts, ends = [0, *(end for _, end in gaps)], [*(start for start, _ in gaps), len(line.text)]
    parts = parts_of(line, list(zip(starts, ends, strict=True)))
    return [part.model_copy(update={"kind": "list_item", "depth": 1}) for part in parts]


def _entries(lines: Sequence[Block]) -> list[_Entry]:
    """The first kind of sign that the list has tells where each of its entries begins."""
    top = min((line.depth for line in lines if line.kind == "list_item"), default=0)
    signs = (
        lambda line: line.kind == "table_row" or (line.kind == "list_item" and line.depth == top),
        lambda line: _LABEL.match(line.text) or _TYPED_MARKER.match(line.text),
        _leading_badge,
        lambda line: line.kind == "heading",
        lambda line: any(span.kind == "link" and span.start == 0 for span in line.spans),
        lambda line: not line.quoted and not _is_excerpt(line.text),
    )
    begins = next((sign for sign in signs if lines and sign(lines[0])), signs[-1])
    entries: list[_Entry] = []
    for line in lines:
        is_address = line.text.startswith("http") and entries and not _url_of(entries[-1].lines)
        if not entries or (begins(line) and not (is_address and line.kind == "paragraph")):
            label = _LABEL.match(line.text) or _TYPED_MARKER.match(line.text)
            written = label[0] if label else _leading_badge(line)
            numbers = numbers_in(written)
            entries.append(_Entry(numbers[0] if numbers else line.number))
            line = line.part(len(written)).stripped()
        if line.text:
            entries[-1].lines.append(line)
    return entries


def _is_excerpt(text: str) -> bool:
    is_sentence = text.endswith((".", "。", "…", "!", "！")) and len(text) > 15
    return is_sentence or len(text) > _LONGEST_TITLE or text.startswith(('"', "“"))


def _url_of(lines: Sequence[Block]) -> str:
    urls = (link.url for link in links_in(tuple(lines)))
    return next((url for url in urls if not url.startswith("#")), "")


def source_of(lines: Sequence[Block]) -> Source:
    """One source. Its title is its first link, or else the start of its first line."""
    head, url = lines[0], _url_of(lines)
    link = next((span for span in head.spans if span.kind == "link" and span.url == url), None)
    linked = head.text[link.start : link.end] if link else ""
    if head.kind == "table_row":
        title, *others = [cell for cell in head.cells if cell and not cell.isdigit()] or [""]
        rest = "\n".join(others)
    elif link and link.start == 0 and not linked.startswith("http"):
        title, rest = linked, head.text[link.end :]
    else:
        text = head.text.replace(f"({url})", "").replace(url, "") if url else head.text
        title, rest, *_ = (*_TITLE_ENDS.split(text.strip(_EDGES), maxsplit=1), "")
        if len(title) > _LONGEST_TITLE or (not rest and _is_excerpt(title)):
            rest = text
    excerpt = (rest.strip(_EDGES), *(line.text for line in lines[1:] if line.text != url))
    return Source(
        title=title.strip(_EDGES)[:_LONGEST_TITLE] if len(title) <= _LONGEST_TITLE else "",
        url=url,
        text="\n".join(filter(None, excerpt)).strip(_EDGES),
    )


def sources_in_marks(blocks: Iterable[Block]) -> Iterator[Source]:
    """A citation mark may name its source itself: by its address, its tooltip or its words."""
    for block in blocks:
        links = {
            offset: span
            for span in block.spans
            if span.kind == "link" and not span.url.startswith("#")
            for offset in range(span.start, min(span.end, span.start + 3))
        }
        for mark in (span for span in block.spans if span.kind == "citation"):
            link = next((links[at] for at in range(mark.start, mark.end) if at in links), None)
            shown = block.text[mark.start : mark.end]
            named = NAMED_MARK.match(shown) or PAGE_MARK.match(shown)
            title = named[1] if named else shown.partition("†")[2].rstrip("]】")
            title = mark.title or (link.title if link else "") or title
            if link or title not in ("", "source"):
                yield Source(title=title, url=link.url if link else "")
