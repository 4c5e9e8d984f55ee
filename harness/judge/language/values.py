"""All the values that a text states: dates, times, identifiers and quantities."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import pairwise

from harness.judge.language.detection import language_of
from harness.judge.language.moments import moments_in
from harness.judge.language.numerals import SCALES, quantities_in
from harness.judge.language.value import Identifier, Value

_TOKEN = re.compile(r"https?://[!-'*-~]+|[A-Za-z\d]+(?:[-_.@/][A-Za-z\d]+)*")
_IS_IDENTIFIER = re.compile(
    r"""https?:|[\w.-]{1,64}@
      | (?!(?:USD|EUR|GBP|CNY|RMB|JPY|HKD|CHF|INR|x)\d|(?:in|on|of|by|is|was|to|about|from)\d
          |(?i:under|over|top|mid|pre|post)-\d)
        [A-Za-z][A-Za-z_-]{0,20}\d
      | (?!\d{1,3}(?:\.\d{3})+\Z)\d+(?:\.\d+){2} | \d+(?:-\d+){2} | 0\d{3} | \d+[A-Z]{1,9}\d""",
    re.VERBOSE,
)
_NO_PART_OF_KEY = re.compile(r"(?<!\d)-|-(?!\d)|^v(?=\d)|^https?://")
_RANGE_JOINT = re.compile(r" ?(?:-|~|—|to|到|至) ?")
_SEPARATED_DIGITS = re.compile(r"\d[.,]\d")
_DECIMAL_COMMA = frozenset(
    re.findall("[a-z]+", "cs da de el es fi fr hu id it nl no pl pt ro ru sv tr uk vi")
)
_SCALE_ASKED = re.compile(
    r"\bin (?:[$€£]|[a-z]{3} )? ?(thousand|million|billion)s\b"
    r"|\((?:[$€£]|[a-z]{3}) ?(million|billion)s?\)"
    r"|(?:多少|几|单位[:为是]? ?|以|\()(万|百万|亿)",
    re.IGNORECASE,
)


def _identifiers_in(text: str) -> Iterator[Identifier]:
    for found in _TOKEN.finditer(text):
        if _IS_IDENTIFIER.match(found[0]):
            key = _NO_PART_OF_KEY.sub("", found[0].lower().rstrip("./,").replace("_", "-"))
            yield Identifier(start=found.start(), end=found.end(), spelled=found[0], key=key or "/")


def writes_decimal_comma(text: str) -> bool:
    """Whether the text has a number with a separator, in a language such as German."""
    return bool(_SEPARATED_DIGITS.search(text)) and language_of(text[:2000]) in _DECIMAL_COMMA


def scale_asked_for(question: str) -> float:
    """A million for a question that asks for an amount "in USD millions". Usually 1."""
    found = _SCALE_ASKED.search(question)
    return 10.0 ** SCALES[found[found.lastindex or 0].lower()] if found else 1


def values_in(text: str, *, decimal_comma: bool = False, scale: float = 1) -> list[Value]:
    """The values of a plain text, in order. The digits of a date or code are not numbers too.

    With `decimal_comma`, as in German, 1.250 is 1250. An amount that has no scale of its own may
    be meant in the given `scale`.
    """
    values: list[Value] = []
    rest = list(text)

    def claim(candidates: Iterable[Value]) -> None:
        for value in candidates:
            if "\0" not in rest[value.start : value.end]:
                rest[value.start : value.end] = "\0" * (value.end - value.start)
                values.append(value)

    claim(moments_in(text))
    claim(_identifiers_in("".join(rest)))
    claim(
        replace(one, implied_scale=scale) if one.scale == 1 != scale else one
        for one in quantities_in("".join(rest), decimal_comma)
    )
    values.sort(key=lambda value: value.start)
    for index, (first, second) in enumerate(pairwise(values)):
        if type(first) is type(second) and _RANGE_JOINT.fullmatch(text, first.end, second.start):
            values[index] = replace(first, starts_range=True)
    return values
