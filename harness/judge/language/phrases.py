"""Finding a phrase in a text the way a reader would."""

import re
from collections.abc import Iterator
from itertools import pairwise

from harness.judge.language.spelling import UNSPACED, folded, plain

_GROUPED = re.compile(r"(?<![\d.])(?<!\d,)[1-9]\d{0,2}(?:,\d{3}){1,6}(?!,?\d)")
_LETTERS = re.compile(rf"[^\W\d_{UNSPACED}]{{0,4}}")
_NUMBER_BEFORE = re.compile(r"(?:\d\.?|(?<![^\s(:=])\.)\Z")
_MINUS_BEFORE = re.compile(r"(?<![A-Za-z\d%)-])(?<![\d%] )(?<![年月日点时])-[$€£¥]?\Z")
_NUMBER_AFTER = re.compile(r"\d|\.(?!0{1,8}(?!\.?\d))\d")
_NUMERALS = "零〇一二两三四五六七八九十百千万亿"
_MARKUP = re.compile(r"[*_`#>|\[\]~\\<]|^\s*(?:[-+•]|\d+[.)、])(?:\s|$)|---")


class Searchable:
    """A text in which case, width, spacing and thousands separators do not count."""

    def __init__(self, text: str) -> None:
        self._text = _GROUPED.sub(lambda number: number[0].replace(",", ""), text)
        kept = [
            (place, letter)
            for place, character in enumerate(self._text)
            if not character.isspace()
            for letter in character.casefold()
        ]
        self._places = [place for place, _ in kept]
        self._squeezed = "".join(letter for _, letter in kept)

    def has(self, phrase: str) -> bool:
        """Whether the phrase is there, other than as a part of a longer word or number."""
        wanted = Searchable(phrase.strip())
        return any(
            self._starts_cleanly(self._places[at])
            and self._ends_cleanly(self._places[at + len(wanted._squeezed) - 1] + 1, wanted._text)
            and self._digit_gaps(at, len(wanted._squeezed)) <= wanted._digit_gaps(0, None)
            for at in self._occurrences(wanted._squeezed)
        )

    def _occurrences(self, squeezed: str) -> Iterator[int]:
        at = self._squeezed.find(squeezed) if squeezed else -1
        while at >= 0:
            yield at
            at = self._squeezed.find(squeezed, at + 1)

    def _digit_gaps(self, at: int, length: int | None) -> set[int]:
        """Where a space parts two numbers, so that "1 7" is not taken for 17."""
        places = self._places[at : None if length is None else at + length]
        return {
            index
            for index, (left, right) in enumerate(pairwise(places))
            if right - left > 1
            and self._text[right].isdigit()
            and (self._text[left].isdigit() or self._text[left] in ".-")
            and not re.fullmatch(r"\d \d{3,4}\D?", self._text[left : right + 4])
        }

    def _starts_cleanly(self, start: int) -> bool:
        first, before = self._text[start], self._text[max(0, start - 4) : start]
        if first.isdigit() or first in "$€£¥":
            near = (self._text, max(0, start - 2), start)
            joined = first.isdigit() and _NUMBER_BEFORE.search(*near)
            return not (joined or _MINUS_BEFORE.search(*near))
        if first in _NUMERALS and first not in "百千万亿":
            return not before.endswith(tuple(_NUMERALS))
        return not (_letters(first) and _letters(before[-1:]))

    def _ends_cleanly(self, end: int, phrase: str) -> bool:
        last, after = self._text[end - 1], self._text[end : end + 12]
        if last.isdigit():
            return not _NUMBER_AFTER.match(after)
        if last in _NUMERALS:
            return not after.startswith(tuple(_NUMERALS))
        ending = _letters(after)
        if not (_letters(last) and ending):
            return True
        word = phrase.split()[-1]
        is_name = word.istitle() and self._text[max(0, end - len(word))].isupper()
        return not is_name and ending.lower() in _endings(word.lower())


def _letters(text: str) -> str:
    found = _LETTERS.match(text)
    return found[0] if found else ""


def _endings(word: str) -> tuple[str, ...]:
    if len(word) < 4:
        return ("s",) if len(word) == 3 else ()
    if word.endswith("e"):
        return ("s", "d")
    return ("es" if word.endswith(("s", "x", "ch", "sh", "o")) else "s", "ed", "ing")


def phrases_in(text: str, phrases: tuple[str, ...], markdown: str = "") -> list[str]:
    """Those of the phrases that the text has.

    A phrase is literal. If it has a sign that Markdown uses, it may also match the text with its
    signs left in, or the `markdown` that the text was rendered from.
    """
    if not text or not phrases:
        return []
    rendered = Searchable(plain(text))
    has_signs = any(map(_MARKUP.search, phrases))
    with_signs = Searchable(folded(f"{text}\0{markdown}")) if has_signs else rendered
    return [
        phrase
        for phrase in phrases
        if rendered.has(folded(phrase))
        or (_MARKUP.search(phrase) and with_signs.has(folded(phrase)))
    ]
