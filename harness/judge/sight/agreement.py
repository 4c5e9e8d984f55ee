"""Whether what OCR read in a line's pixels is the text that the page holds.

One wrong digit is a fault. OCR slips on single letters and on punctuation, so those are not.
"""

import unicodedata
from collections.abc import Iterator
from itertools import pairwise
from typing import Literal, NamedTuple

import regex
from rapidfuzz.distance import Levenshtein

Weight = Literal["digit", "letter", "none"]

_LOOKALIKES = {
    **dict.fromkeys("oOØøθΘ〇○", "0"),
    **dict.fromkeys("liI|ı丨", "1"),
    **dict.fromkeys("-–—−_", "一"),
}
_DIGIT = regex.compile("[0-9二三四五六七八九十百千万亿两]")
_SURE_LETTER = regex.compile(
    r"[\p{L}&&[\p{Latin}\p{Han}\p{Hiragana}\p{Katakana}\p{Hangul}\p{Cyrillic}\p{Thai}]]", regex.V1
)
_WORD = regex.compile(r"(?:[\p{L}--\p{Han}]\p{M}*)+(?![\p{M}])|\X", regex.V1)
_NEAR = 6
"""Two slips within this many characters are no longer slips."""


class Agreement(NamedTuple):
    agrees: bool
    unread: str
    """Words and signs that OCR could not confirm, through no fault of the page."""


def agreement(written: str, read: str, unreadable: str) -> Agreement:
    unknown = {character for character in unreadable if not character.isascii()}
    parts = _WORD.findall(unicodedata.normalize("NFC", written))
    expected = [entry for part in parts for entry in _weighed(part, unknown)]
    seen = _folded(read)
    edits = Levenshtein.editops([character for character, _ in expected], seen)
    slips = []
    agrees = True
    for edit in edits:
        if edit.tag == "insert":
            weight = _weight_of_extra(seen[edit.dest_pos], expected, edit.src_pos)
        else:
            weight = expected[edit.src_pos][1]
        if weight == "digit" and edit.tag == "replace" and not seen[edit.dest_pos].isnumeric():
            weight = "letter"
        agrees &= weight != "digit"
        if weight == "letter":
            slips.append(edit.src_pos)
    agrees &= not any(b - a < _NEAR for a, b in pairwise(slips))
    unread = [
        part for part in parts if unknown & set(part) or (_foreign(part) and part not in read)
    ]
    return Agreement(agrees, " ".join(dict.fromkeys(unread)))


def _folded(text: str) -> list[str]:
    return [
        _LOOKALIKES.get(character) or _LOOKALIKES.get(character.lower(), character.lower())
        for character in unicodedata.normalize("NFKD", text)
        if not character.isspace() and not unicodedata.combining(character)
    ]


def _foreign(part: str) -> bool:
    return any(character.isalpha() and not _SURE_LETTER.match(character) for character in part)


def _weighed(part: str, unknown: set[str]) -> Iterator[tuple[str, Weight]]:
    judged = not unknown & set(part) and not _foreign(part)
    for character in part:
        weight: Weight = "none"
        if judged and _DIGIT.match(character):
            weight = "digit"
        elif judged and _SURE_LETTER.match(character):
            weight = "letter"
        for folded in _folded(character):
            yield folded, weight


def _weight_of_extra(extra: str, expected: list[tuple[str, Weight]], position: int) -> Weight:
    """A character beside punctuation or an unread sign is likely to be a misreading of that."""
    around = [weight for _, weight in expected[max(0, position - 1) : position + 1]]
    if "none" in around or not extra.isalnum():
        return "none"
    return "digit" if "digit" in around and extra.isdigit() else "letter"
