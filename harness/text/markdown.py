"""Markdown as a document.

It is CommonMark with tables, struck-out text and footnotes. What people type for other reasons
stays literal: raw HTML, `$`, a single `~`, and `*` or `_` inside a word or a number.
"""

import re
from collections.abc import Sequence
from functools import cache, lru_cache

from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline, emphasis
from markdown_it.token import Token
from mdit_py_plugins.footnote import footnote_plugin

from harness.records.document import Block, BlockKind, Document, InlineSpan, SpanKind
from harness.records.evidence import Evidence
from harness.text.documents import build_document, is_json, text_of
from harness.text.plain_text import table_row

_HAN = re.compile(r"[\u3040-\u30ff\u3400-\u9fff]")
_DELIMITERS = re.compile(r"\*+|_+")
_DUNDER = re.compile(r"__[a-z][a-z_]*__")
_SPANS: dict[str, SpanKind] = {"link": "link", "s": "struck"}


@lru_cache(maxsize=256)
def read_markdown(text: str) -> Document:
    if is_json(text):
        return build_document([Block(kind="code", text=text.strip())])
    reader = _BlockReader()
    for token in _parser().parse(text):
        reader.take(token)
    if not reader.blocks:  # Such as "---" or "[a]: b", which Markdown draws as no text at all.
        return build_document([Block(text=text.strip())] if text.strip() else [])
    document = build_document(reader.blocks, [reader.footnotes] if reader.footnotes else [])
    if not reader.footnotes:
        return document
    shown = (*document.shown_beside, text_of(reader.footnotes))
    return document.model_copy(update={"shown_beside": shown})


@lru_cache(maxsize=4096)
def read_phrase(text: str) -> str:
    """A user's phrase as a page would show it: `**30** days` is "30 days".

    A phrase is a part of a line, so `> 5`, `# 1` and `[1]` mean nothing special in it.
    """
    tokens = _parser().parseInline(text)[0].children or []
    return _inline_block(tokens).text or text


def document_of(evidence: Evidence) -> Document:
    """The turn's document. A script's output is literal, and any other string is Markdown."""
    if evidence.document:
        return evidence.document
    if evidence.source == "script":
        return Document(blocks=(Block(kind="code", text=evidence.answer),))
    return read_markdown(evidence.answer)


@cache
def _parser() -> MarkdownIt:
    parser = MarkdownIt("commonmark", {"html": False, "maxNesting": 40})
    parser.enable(["table", "strikethrough"])
    parser.use(footnote_plugin, inline=False, move_to_end=False, always_match_refs=True)
    parser.inline.ruler.at("emphasis", _emphasis)
    return parser


def _emphasis(state: StateInline, silent: bool) -> bool:
    """CommonMark's rule, changed for products such as 30*20*15 and for Chinese, with no spaces."""
    run = _DELIMITERS.match(state.src, state.pos, state.posMax)
    if silent or not run:
        return False
    before, after = state.src[run.start() - 1 : run.start()], state.src[run.end() : run.end() + 1]
    in_word = (before.isalnum() or before == ")") and (after.isalnum() or after == "(")
    is_bold = run[0] == "**"
    literal = _DUNDER.match(state.src, state.pos, state.posMax) or (in_word and not is_bold and run)
    if literal:
        state.pending += literal[0]
        state.pos = literal.end()
        return True
    emphasis.tokenize(state, silent)
    for delimiter in state.delimiters[-2:] if is_bold else ():
        if _HAN.match(before) or _HAN.match(after):
            delimiter.open |= after != "" and after in '“「《（【"('
            delimiter.close |= before != "" and before in '”」》）】")：:。！？%'
        elif in_word:
            delimiter.open = False
    return True


def _inline_block(tokens: Sequence[Token]) -> Block:
    parts: list[str] = []
    spans: list[InlineSpan] = []
    opened: list[tuple[int, Token]] = []
    length = 0
    for token in tokens:
        name, _, edge = token.type.rpartition("_")
        text = ""
        if name in _SPANS and edge == "open":
            opened.append((length, token))
        elif name in _SPANS:
            start, opening = opened.pop()
            url, title = (str(opening.attrs.get(key, "")) for key in ("href", "title"))
            spans.append(
                InlineSpan(kind=_SPANS[name], start=start, end=length, url=url, title=title)
            )
        elif token.type in ("softbreak", "hardbreak"):
            text = "\n"
        elif token.type == "footnote_ref":
            text = f"[^{token.meta['label']}]"
        elif token.type != "image":
            text = token.content
        if token.type == "code_inline":
            spans.append(InlineSpan(kind="code", start=length, end=length + len(text)))
        parts.append(text)
        length += len(text)
    return Block(text="".join(parts), spans=tuple(spans))


class _BlockReader:
    """Turns the parser's flat list of tokens into blocks."""

    def __init__(self) -> None:
        self.blocks: list[Block] = []
        self.footnotes: list[Block] = []
        self._into = self.blocks
        self._next_numbers: list[int | None] = []
        """One for each open list."""
        self._item_is_empty = False
        self._number: int | None = None
        self._quotes = 0
        self._kind: BlockKind = "paragraph"
        self._cells: list[Block] | None = None
        self._header: list[Block] = []
        self._columns: tuple[str, ...] = ()

    def take(self, token: Token) -> None:
        match token.type:
            case "inline":
                self._take_inline(token.children or [])
            case "fence" | "code_block":
                self._add(Block(kind="code", text=token.content.strip("\n")))
            case "heading_open" | "heading_close":
                self._kind = "heading" if token.nesting > 0 else "paragraph"
            case "blockquote_open" | "blockquote_close":
                self._quotes += token.nesting
            case "bullet_list_open" | "ordered_list_open":
                self._end_item()
                first = int(token.attrs.get("start", 1)) if token.tag == "ol" else None
                self._next_numbers.append(first)
            case "list_item_open":
                self._item_is_empty, self._number = True, self._next_numbers[-1]
                self._next_numbers[-1] = None if self._number is None else self._number + 1
            case "list_item_close":
                self._end_item()
            case "bullet_list_close" | "ordered_list_close":
                self._next_numbers.pop()
            case "footnote_reference_open":
                label = token.meta["label"]
                self._into, self._item_is_empty = self.footnotes, True
                self._number = int(label) if re.fullmatch(r"\d{1,9}", label) else None
                self._next_numbers.append(None)
            case "footnote_reference_close":
                self._into, self._item_is_empty = self.blocks, False
                self._next_numbers.pop()
            case "tr_open" | "tr_close" | "table_close":
                self._take_table_edge(token.type)

    def _take_inline(self, tokens: Sequence[Token]) -> None:
        block = _inline_block(tokens).stripped()
        if self._cells is not None:
            self._cells.append(block)
        elif block.text:
            self._add(block.model_copy(update={"kind": self._kind}))
        for token in tokens:
            if token.type == "image" and self._cells is None:
                self._add(Block(kind="picture", text=""))

    def _take_table_edge(self, edge: str) -> None:
        if edge == "tr_open":
            self._cells = []
            return
        cells, self._cells = self._cells or [], None
        if edge == "table_close":
            if self._header:
                self._add(table_row(self._header))
            self._header, self._columns = [], ()
        elif self._columns:
            self._header = []
            self._add(table_row(cells, self._columns))
        else:
            self._header, self._columns = cells, tuple(cell.words for cell in cells)

    def _end_item(self) -> None:
        """An empty item still shows its number: Markdown reads the answer "116." as one."""
        if self._item_is_empty and self._number is not None:
            self._add(Block(text=""))
        self._item_is_empty = False

    def _add(self, block: Block) -> None:
        place: dict[str, object] = {"depth": len(self._next_numbers), "quoted": self._quotes > 0}
        if self._item_is_empty and block.kind in ("paragraph", "heading"):
            place |= {"kind": "list_item", "number": self._number}
            self._item_is_empty = False
        else:
            self._end_item()
        self._into.append(block.model_copy(update=place))
