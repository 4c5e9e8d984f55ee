"""Telling citation marks from the numbers, indexes and powers that look like them."""

import logging
import re
import unicodedata
from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass
from typing import Literal

from harness.records.document import Block, InlineSpan
from harness.text.plain_text import covered

log = logging.getLogger(__name__)

_NUMBERS = r"\d{1,3}(?: ?[-–,，、;] ?\d{1,3}){0,20}"
_LABEL = (
    r"id|doc(?:ument)?|sources?|src|ref(?:erence)?|citation|cite|chunk|web|passage"
    r"|来源|文档|引用|参考|资料|片段"
)
_NAMED = r"sources?|来源|资料来源|出处"
NAMED_MARK = re.compile(
    rf"[\[(（【](?:{_NAMED}) ?[:：] ?(?P<title>[^\[\]()（）【】\n]{{1,150}})[\])）】]", re.I
)
PAGE_MARK = re.compile(r"\[(?P<file>[^\[\]\n]{1,80}\.\w{2,4})#page=\d{1,4}\]")
_CERTAIN = re.compile(
    "|".join(
        (
            r"\[\^[\w-]{1,30}\^?\]",
            rf"\^\[{_NUMBERS}\]\^?",
            rf"[\[【] ?(?:{_LABEL})[ _:：#-]{{0,2}}\d{{1,3}}"
            rf"(?: ?[,，] ?(?:(?:{_LABEL})[ _:：#-]{{0,2}})?\d{{1,3}}){{0,20}}"
            r"(?:, ?(?:pp?\.|page) ?[\d–-]{1,9})? ?[\]】]",
            rf"[(（](?:{_NAMED}) ?{_NUMBERS}[)）]",
            PAGE_MARK.pattern,
            r"[\[【][\d:]{1,9}†[^\]】\n]{0,100}[\]】]",
            r"##\d{1,3}\$\$",
            r"\ue200cite\ue202[^\ue201\n]{1,200}\ue201",
            NAMED_MARK.pattern,
        )
    ),
    re.IGNORECASE,
)
_BRACKETED = re.compile(rf"\[\[{_NUMBERS}\]\]|[\[【［〔] ?{_NUMBERS} ?[\]】］〕]")
_RAISED = re.compile(rf"[⁰¹²³⁴-⁹]+(?:[,˒][⁰¹²³⁴-⁹]+)*|<sup>\[?{_NUMBERS}\]?</sup>")
_ONLY_NUMBERS = re.compile(rf"\^?[\[【(]{{0,2}}\^?{_NUMBERS}[\]】)]{{0,2}}")
_CONTEXT = 40

# After these words a sentence is not complete without the number.
_WANTS_A_VALUE = re.compile(
    r"(?:\b(?:is|are|was|were|be|equals?|(?:it|this|that|which|function|call|code|\w+\(\)) returns?"
    r"|prints?|outputs|yields|gives|becomes?|get|have|has|press|dial|choose|select|enter|type|reply"
    r"|option|index|array|vector|interval|between|the|an?|(?:evaluates|equal|sorts|set) to)"
    r"|[=:：→∈#+×*/]|是|为|等于|按|选择|选项|输入|回复|输出|返回|得到|数组|区间|第)\s*$",
    re.IGNORECASE,
)
_NAMES_A_NUMBER = re.compile(
    r"\b(?:page|step|section|chapter|ticket|order|issue|room|number|no\.|version|line|call|of|to|at"
    r"|in|on|for|and|or)\s+$",
    re.IGNORECASE,
)
_VARIABLE = re.compile(
    r"(?:(?<![\w'’])(?:[a-zA-Z]|arr|array|list|lst|args|argv|nums|row|matrix|vec|dp)"
    r"|[a-zA-Z]_\w+|\b[a-z]{2,}[A-Z][a-z]+|\w\(\)|\[(?:0|[a-z])\])$",
    re.ASCII,
)
_USED_AS_CODE = re.compile(r" ?(?:[-+*/]?=|\.[a-z_]+\()|\(\)|\[(?:0|[a-z])\]")
_BASE_OF_A_POWER = re.compile(
    r"(?:(?<![a-zA-Z'’])(?:[a-zA-Zα-ω]|[kcdmµμn]m|ft|in|yd|mi|sec|mc|[a-d][x-z]|πr|sin|cos|tan)"
    r"|米|[⁻⁺]|[\da-z][-+−][\da-z]+\)|[-+−] \w+\))$"
)
_LAST_NUMBER = re.compile(r"\d[\d,.]*(?<=\d)$")
_GOES_ON_AS_A_SUM = re.compile(r"\s*(?:[=+×*/÷≈−]|- |is\b|equals\b|等于|是)")


@dataclass(frozen=True)
class _Candidate:
    """A number that may be a citation mark, in its sentence."""

    form: Literal["bracketed", "raised", "badge", "link"]
    numbers: tuple[int, ...]
    before: str
    after: str
    has_source: bool
    """Whether the answer lists a source under this number."""
    is_linked: bool


def _is_power(mark: _Candidate) -> bool:
    if mark.form != "raised" or mark.is_linked or len(mark.numbers) > 1:
        return False
    if not (base := _LAST_NUMBER.search(mark.before)):
        return bool(_BASE_OF_A_POWER.search(mark.before))
    if _GOES_ON_AS_A_SUM.match(mark.after):
        return True
    if mark.numbers == (1,):
        return False
    return base[0] in ("2", "10") or not (mark.has_source or len(base[0]) > 2)


def _is_index(mark: _Candidate) -> bool:
    is_glued = mark.form == "bracketed" and mark.before[-1:].strip() != "" and not mark.is_linked
    return is_glued and bool(_VARIABLE.search(mark.before) or _USED_AS_CODE.match(mark.after))


def _begins_line(mark: _Candidate) -> bool:
    line = mark.before.rpartition("\n")[2]
    in_own_cell = line.endswith("| ") and not mark.has_source and not mark.is_linked
    return in_own_cell or not line.strip()


def _is_data(mark: _Candidate) -> bool:
    if mark.has_source or mark.form == "raised":
        return False
    ascends = list(mark.numbers) == sorted(set(mark.numbers))
    return not ascends or mark.numbers[0] == 0 or mark.numbers[-1] > 99


def _completes_sentence(mark: _Candidate) -> bool:
    if mark.form == "raised" or (mark.has_source and mark.form == "bracketed"):
        return False
    if mark.form == "bracketed":
        return not mark.is_linked and bool(_WANTS_A_VALUE.search(mark.before))
    counts_next_word = mark.before.endswith(" ") and re.match(r" [a-z]", mark.after)
    return bool(
        _WANTS_A_VALUE.search(mark.before)
        or _NAMES_A_NUMBER.search(mark.before)
        or (mark.form == "link" and counts_next_word and not mark.has_source)
    )


_REASONS_TO_KEEP: dict[str, Callable[[_Candidate], bool]] = {
    "it begins its line": _begins_line,
    "it is a power": _is_power,
    "it is an index": _is_index,
    "it is a list of values": _is_data,
    "the sentence needs it": _completes_sentence,
}


def numbers_in(mark: str) -> tuple[int, ...]:
    return tuple(map(int, re.findall(r"\d{1,9}", unicodedata.normalize("NFKC", mark))))


def with_citations(block: Block, source_numbers: Collection[int] = ()) -> Block:
    """The block with a `citation` span on each of its citation marks."""
    if block.kind in ("code", "formula"):
        return block
    text = block.text
    taken = covered(block, "code", "formula", "citation")
    linked = {
        offset
        for span in block.spans
        if span.kind == "link" and _ONLY_NUMBERS.fullmatch(text[span.start : span.end].strip())
        for offset in range(span.start, span.end)
    }
    marks: list[tuple[int, int, str]] = []

    def take(start: int, end: int, title: str = "") -> None:
        taken[start:end] = b"\1" * (end - start)
        marks.append((start, end, title))

    for found in _CERTAIN.finditer(text):
        if not any(taken[found.start() : found.end()]):
            take(*found.span())
    for form, start, end, title in sorted(_candidates(block), key=lambda c: (c[1], -c[2])):
        if any(taken[start:end]):
            continue
        numbers = numbers_in(text[start:end])
        mark = _Candidate(
            form=form,
            numbers=numbers,
            before=text[max(0, start - _CONTEXT) : start],
            after=text[end : end + _CONTEXT],
            has_source=numbers[0] in source_numbers,
            is_linked=not linked.isdisjoint(range(start, end)),
        )
        if reason := next((why for why, holds in _REASONS_TO_KEEP.items() if holds(mark)), None):
            log.debug("%s is not a citation mark: %s", text[start:end], reason)
        else:
            take(start, end, title)
    spans = [span for span in block.spans if span.kind not in ("raised", "badge")]
    if not marks and len(spans) == len(block.spans):
        return block
    spans += _merged(text, sorted(marks))
    return block.model_copy(update={"spans": tuple(spans)})


def _candidates(
    block: Block,
) -> Iterator[tuple[Literal["bracketed", "raised", "badge", "link"], int, int, str]]:
    drawn = covered(block, "raised", "badge")
    for span in block.spans:
        shown = block.text[span.start : span.end].strip()
        if not _ONLY_NUMBERS.fullmatch(shown):
            continue
        if span.kind == "raised" or span.kind == "badge":
            yield span.kind, span.start, span.end, span.title
        elif span.kind == "link" and shown[0].isdigit() and not drawn[span.start]:
            yield "link", span.start, span.end, span.title
    for found in _BRACKETED.finditer(block.text):
        yield "bracketed", *found.span(), ""
    for found in _RAISED.finditer(block.text):
        yield "raised", *found.span(), ""


def _merged(text: str, marks: list[tuple[int, int, str]]) -> Iterator[InlineSpan]:
    """A comma between two marks, as in "[1], [2]", belongs to the first."""
    for (start, end, title), following in zip(marks, [*marks[1:], None], strict=False):
        joins = following and text[end : following[0]].strip() in (",", "，", "、")
        stop = following[0] if following and joins else end
        yield InlineSpan(kind="citation", start=start, end=stop, title=title)
