"""Making a YAML or JSON text hold new data, by touching only the characters that must change."""

import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from harness.review.editing.notation import Notation
from harness.review.editing.spans import ValueSpan, spans_of

_LINE_BREAK = re.compile(r"\r\n|\n|\r")
_REST_OF_LINE = re.compile(r"[^\r\n]*")
_COMMA_AND_COMMENT = re.compile(r"[ \t]*(?P<comma>,?)[ \t]*(#[^\r\n]*)?(?=[\r\n])")


class _Splice(NamedTuple):
    start: int
    end: int
    text: str


def spliced(text: str, old: dict[str, Any], new: dict[str, Any], notation: Notation) -> str:
    """`old` is the data that `text` holds."""
    pieces, position = [], 0
    for splice in sorted(_Splicer(text, notation).root(old, new), key=lambda splice: splice[:2]):
        pieces += [text[position : splice.start], splice.text]
        position = splice.end
    return "".join([*pieces, text[position:]])


class _Splicer:
    def __init__(self, text: str, notation: Notation) -> None:
        self._text = text
        self._notation = notation
        self._newline = found[0] if (found := _LINE_BREAK.search(text)) else "\n"

    def root(self, old: dict[str, Any], new: dict[str, Any]) -> Iterator[_Splice]:
        root = spans_of(self._text, self._notation.is_json)
        if root is None:
            lines = [line for entry in new.items() for line in self._notation.block_entry(*entry)]
            opening = self._newline if self._text[-1:] not in "\r\n" else ""
            end = len(self._text)
            yield _Splice(end, end, opening + "".join(line + self._newline for line in lines))
        else:
            yield from self._value(root, old, new, None)

    def _value(
        self, span: ValueSpan, old: Any, new: Any, key: ValueSpan | None
    ) -> Iterator[_Splice]:
        if old == new:
            return
        if span.kind == "mapping" and isinstance(new, dict) and _can_stay(span, old, new):
            yield from self._mapping(span, old, new)
        elif span.kind == "sequence" and isinstance(new, list) and 0 < len(old) <= len(new):
            for item, before, after in zip(span.values, old, new, strict=False):
                yield from self._value(item, before, after, None)
            yield from self._added_items(span, new[len(old) :])
        elif span.kind == "sequence" and new and new == old[: len(new)]:
            yield _Splice(span.values[len(new) - 1].end, span.values[-1].end, "")
        elif key and (span.block or span.start == span.end):
            yield _Splice(key.end, span.end, f": {self._notation.inline(new)}")
        else:
            yield _Splice(span.start, span.end, self._notation.inline(new))

    def _mapping(
        self, span: ValueSpan, old: dict[str, Any], new: dict[str, Any]
    ) -> Iterator[_Splice]:
        kept_one = False
        for index, (key, value) in enumerate(zip(span.keys, span.values, strict=True)):
            if key.text in old and key.text not in new:
                yield self._removal(span, index, kept_one)
                continue
            kept_one = True
            if key.text in old:
                yield from self._value(value, old[key.text], new[key.text], key)
        written = {key.text for key in span.keys}
        added = [(k, v) for k, v in new.items() if k not in written and (k, v) not in old.items()]
        if span.block:
            lines = [line for entry in added for line in self._notation.block_entry(*entry)]
            yield from self._added_lines(span, span.keys[0].start, lines)
        else:
            entries = [self._notation.inline_entry(*entry) for entry in added]
            yield from self._added_in_brackets(span, span.keys[0].start, entries)

    def _removal(self, span: ValueSpan, index: int, follows_one_that_stays: bool) -> _Splice:
        key, value = span.keys[index], span.values[index]
        if not follows_one_that_stays:
            between = self._text[value.end : span.keys[index + 1].start]
            own_line = self._line_end(value.end) - value.end if _LINE_BREAK.search(between) else 0
            comments = between[own_line:].lstrip(", \t\r\n")
            return _Splice(key.start, span.keys[index + 1].start, comments)
        if not span.block:
            return _Splice(span.values[index - 1].end, value.end, "")
        above = self._text[: self._line_start(key.start)].removesuffix("\n").removesuffix("\r")
        return _Splice(len(above), self._line_end(value.end), "")

    def _added_items(self, span: ValueSpan, items: list[Any]) -> Iterator[_Splice]:
        written = [self._notation.inline(item) for item in items]
        if span.block:
            dash = self._text.rindex("-", 0, span.values[0].start)
            yield from self._added_lines(span, dash, [f"- {item}" for item in written])
        else:
            yield from self._added_in_brackets(span, span.values[0].start, written)

    def _added_lines(self, span: ValueSpan, first: int, lines: list[str]) -> Iterator[_Splice]:
        indent = " " * (first - self._line_start(first))
        end = self._line_end(span.end)
        yield _Splice(end, end, "".join(self._newline + indent + line for line in lines))

    def _added_in_brackets(
        self, span: ValueSpan, first: int, entries: list[str]
    ) -> Iterator[_Splice]:
        end = span.values[-1].end
        indent = self._text[self._line_start(first) : first]
        rest = _COMMA_AND_COMMENT.match(self._text, end)
        if not entries or indent.strip() or not rest:
            yield _Splice(end, end, "".join(f", {entry}" for entry in entries))
            return
        yield _Splice(end, end, "" if rest["comma"] else ",")
        lines = ",".join(self._newline + indent + entry for entry in entries)
        yield _Splice(rest.end(), rest.end(), lines)

    def _line_start(self, position: int) -> int:
        line_feed = self._text.rfind("\n", 0, position)
        return max(line_feed, self._text.rfind("\r", line_feed + 1, position)) + 1

    def _line_end(self, position: int) -> int:
        rest = _REST_OF_LINE.match(self._text, position)
        return rest.end() if rest else position


def _can_stay(span: ValueSpan, old: dict[str, Any], new: dict[str, Any]) -> bool:
    """Whether an entry of the mapping remains, and all that goes is its own, not from a `<<`."""
    written = {key.text for key in span.keys}
    removed = old.keys() - new.keys()
    return removed < written
