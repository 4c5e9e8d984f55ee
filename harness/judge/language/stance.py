"""Whether a text stands by what it mentions."""

import re

from harness.judge.language.words import clause_around

_DENIED_BEFORE = re.compile(
    r"(?:\bnot|n't|\bno longer|\brather than|\binstead of|\bnever)"
    r"(?: (?:be|been|actually|really|exactly|the|a|an|on|in|at|by|equal|to|cost))* ?\Z"
    r"|(?:不是|并非|不再是|而非|不等于|不为)[^\d]{0,4}\Z",
    re.IGNORECASE,
)
_DENIED_AFTER = re.compile(
    r" ?(?:\w+ ){0,2}(?:is|was|would be) (?:wrong|incorrect|a mistake|a typo|outdated|not (?:right|correct))"
    r"|.{0,4}(?:是错的|是错误的|不对|有误|不正确)",
    re.IGNORECASE,
)


def is_denied(text: str, start: int, end: int) -> bool:
    """Whether a span is named only to be denied, as 93% is in "it wasn't 93%"."""
    before, after = clause_around(text, start, end)
    return bool(_DENIED_BEFORE.search(before) or _DENIED_AFTER.match(after))
