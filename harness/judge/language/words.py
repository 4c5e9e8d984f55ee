"""Clauses, and the words that carry their content."""

import re
import unicodedata
from functools import lru_cache
from typing import NamedTuple

from harness.judge.language.spelling import UNSPACED

_CLAUSE_END = re.compile(r"[\n。!?;—]|[,.](?! ?\d{4}\b|\d)| - |(?= (?:but|while|whereas) |但|而是)")
_WORD = re.compile(rf"[{UNSPACED}]+|[^\W\d_{UNSPACED}]+")
_IS_UNSPACED = re.compile(f"[{UNSPACED}]")
_EMPTY_HAN = re.compile(
    "什么|多少|哪[个些里一]?|怎么样?|[的了是吗呢吧啊呀和与及为在这那您你我它请由]"
)
_STOP_WORDS = frozenset(
    re.findall(
        r"\w+",
        """a an the of in on at to for from by with as and or but if than then so is are was were
        be been being am do does did has have had it its this that these those there here he she
        they them his her their you your i we our my me s t what which who whom whose when where
        why how many much will would can could shall should may might must also about into per
        yes no not ll re ve d m us just
        """,
    )
)


class TextSpan(NamedTuple):
    text: str
    start: int
    end: int


def split_after(boundary: re.Pattern[str], text: str) -> list[TextSpan]:
    ends = [found.end() for found in boundary.finditer(text)]
    spans = zip([0, *ends], [*ends, len(text)], strict=True)
    parts = (TextSpan(text[start:end], start, end) for start, end in spans)
    return [part for part in parts if any(map(str.isalnum, part.text))]


def clauses(text: str) -> list[TextSpan]:
    return split_after(_CLAUSE_END, text)


def clause_around(text: str, start: int, end: int, reach: int = 120) -> tuple[str, str]:
    """What stands before and after a span, within its clause."""
    before = _CLAUSE_END.split(text[max(0, start - reach) : start])[-1]
    return before, _CLAUSE_END.split(text[end : end + reach], maxsplit=1)[0]


@lru_cache(maxsize=8192)
def stem(word: str) -> str:
    letters = unicodedata.normalize("NFD", word.casefold())
    bare = "".join(letter for letter in letters if not unicodedata.combining(letter))
    return re.sub(r"(?<=...)(?:ies|ied|ing|ed|en|es|(?<!s)s|e|y)$", "", bare)


def is_unspaced(word: str) -> bool:
    return bool(_IS_UNSPACED.match(word))


def is_stop_word(word: str) -> bool:
    return word.casefold() in _STOP_WORDS or bool(_EMPTY_HAN.fullmatch(word))


def content_words(text: str) -> list[TextSpan]:
    """Word stems, in order. Chinese gives overlapping pairs of characters."""
    words: list[TextSpan] = []
    for run in _WORD.finditer(_EMPTY_HAN.sub(lambda empty: " " * len(empty[0]), text)):
        start, end = run.span()
        if is_unspaced(run[0]):
            pairs = ((at, min(at + 2, end)) for at in range(start, max(start + 1, end - 1)))
            words += [TextSpan(text[left:right], left, right) for left, right in pairs]
        elif not is_stop_word(run[0]) or (run[0] == "A" and is_unspaced(text[end : end + 1])):
            words.append(TextSpan(stem(run[0]), start, end))
    return words


def vocabulary(text: str) -> set[str]:
    return {word.text for word in content_words(text)}
