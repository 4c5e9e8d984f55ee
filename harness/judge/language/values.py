"""All the values that a text states: dates, times, identifiers and quantities."""

import re
from collections.abc import Iterable, Iterator

from harness.judge.language.moments import moments_in
from harness.judge.language.numerals import quantities_in
from harness.judge.language.value import Code, Value

_TOKEN = re.compile(r"https?://[!-'*-~]+|[A-Za-z\d]+(?:[-_.@/][A-Za-z\d]+)*")
_IS_CODE = re.compile(
    r"""https?:|[\w.-]{1,64}@
      | (?!(?:USD|EUR|GBP|CNY|RMB|JPY|HKD|CHF|INR|x)\d|(?:in|on|of|by|is|was|to|about|from)\d)
        [A-Za-z][A-Za-z_-]{0,20}\d
      | \d+(?:\.\d+){2} | \d+(?:-\d+){2} | 0\d{3} | \d+[A-Z]{1,9}\d""",
    re.VERBOSE,
)


def _codes_in(text: str) -> Iterator[Code]:
    for found in _TOKEN.finditer(text):
        if _IS_CODE.match(found[0]):
            key = re.sub(r"[-_]|^v(?=\d)|^https?://", "", found[0].lower().rstrip("./,"))
            yield Code(start=found.start(), end=found.end(), spelled=found[0], key=key or "/")


def values_in(text: str) -> list[Value]:
    """The values of a plain text, in order. The digits of a date or code are not numbers too."""
    values: list[Value] = []
    rest = list(text)

    def claim(candidates: Iterable[Value]) -> None:
        for value in candidates:
            if "\0" not in rest[value.start : value.end]:
                rest[value.start : value.end] = "\0" * (value.end - value.start)
                values.append(value)

    claim(moments_in(text))
    claim(_codes_in("".join(rest)))
    claim(quantities_in("".join(rest)))
    return sorted(values, key=lambda value: value.start)
