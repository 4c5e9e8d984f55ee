"""Whether what OCR read in a line's pixels is the text that the page holds.

One wrong digit is a fault. OCR slips on single letters and on punctuation, so those are not.
"""

import unicodedata
from collections.abc import Iterator
from itertools import pairwise
from typing import Literal, NamedTuple

import regex
from rapidfuzz.distance import Editop, Levenshtein

Weight = Literal["digit", "letter", "none"]

_LOOKALIKES = {
    **dict.fromkeys("oOØøθΘ〇○", "0"),
    **dict.fromkeys("liI|ı丨", "1"),
    **dict.fromkeys("-–—−_ー", "一"),
    "ニ": "二",
    "ハ": "八",
}
_DIGIT = regex.compile("[0-9二三四五六七八九十百千万亿两]")
_SURE_LETTER = regex.compile(
    r"[\p{L}&&[\p{Latin}\p{Han}\p{Hiragana}\p{Katakana}\p{Hangul}\p{Cyrillic}\p{Thai}]]", regex.V1
)
_WORD = regex.compile(r"(?:[\p{L}--\p{Han}]\p{M}*)+(?![\p{M}])|\X", regex.V1)
_STROKES = frozenset("1'\"’”‘“`!/\\[]j")
"""After folding, what OCR makes of the plain upright strokes in words such as "I'll"."""
_TWO_STROKES = frozenset("unh")
_NEAR = 6
"""Two slips within this many characters are no longer slips."""


class OcrAgreement(NamedTuple):
    agrees: bool
    unread: str
    """Words and signs that OCR could not confirm, through no fault of the page."""


def agreement(written: str, read: str, unreadable: str) -> OcrAgreement:
    if not unreadable and written.split() == read.split():
        return OcrAgreement(True, "")
    unknown = {character for character in unreadable if not character.isascii()}
    parts = _WORD.findall(unicodedata.normalize("NFC", written))
    expected = [entry for part in parts for entry in _weighed(part, unknown)]
    seen = _folded(read)
    edits = Levenshtein.editops([character for character, _ in expected], seen)
    weights = [(edit.src_pos, _weight_of(edit, expected, seen)) for edit in edits]
    slips = [position for position, weight in weights if weight == "letter"]
    agrees = all(weight != "digit" for _, weight in weights) and all(
        b - a >= _NEAR for a, b in pairwise(slips)
    )
    unread = [
        part for part in parts if unknown & set(part) or (_foreign(part) and part not in read)
    ]
    return OcrAgreement(agrees, " ".join(dict.fromkeys(unread)))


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


def _weight_of(edit: Editop, expected: list[tuple[str, Weight]], seen: list[str]) -> Weight:
    place = edit.src_pos
    if edit.tag == "insert":
        extra = seen[edit.dest_pos]
        around = [weight for _, weight in expected[max(0, place - 1) : place + 1]]
        # Beside punctuation or an unread sign, it is likely to be a misreading of that.
        if "none" in around or not extra.isalnum():
            return "none"
        return "digit" if "digit" in around and extra.isdigit() else "letter"
    character, weight = expected[place]
    if weight == "digit" and edit.tag == "replace" and _DIGIT.match(seen[edit.dest_pos]):
        return "digit"
    if weight == "letter" and character == "1" and _is_read_as_stroke(edit, expected, seen):
        return "none"
    # OCR loses count in a run such as 00000. The contrast check sees if each has its ink.
    near = "".join(other for other, _ in expected[max(0, place - 2) : place + 3])
    if character * 3 in near:
        return "none"
    return "letter" if weight == "digit" and edit.tag == "replace" else weight


def _is_read_as_stroke(edit: Editop, expected: list[tuple[str, Weight]], seen: list[str]) -> bool:
    """Whether an I, i or l was read as another stroke, or merged with the stroke beside it."""
    start = edit.dest_pos if edit.tag == "replace" else max(0, edit.dest_pos - 1)
    is_pair = expected[max(0, edit.src_pos - 1) : edit.src_pos + 2].count(("1", "letter")) > 1
    likenesses = _STROKES | _TWO_STROKES if is_pair else _STROKES
    return not likenesses.isdisjoint(seen[start : edit.dest_pos + 1])
