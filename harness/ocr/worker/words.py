"""A line of page text as glyphs and words, each with its columns in the line's pixels."""

import unicodedata
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

_LONGEST_WORD = 14


class Glyph(NamedTuple):
    text: str
    left: int
    right: int


class Word(NamedTuple):
    glyphs: Sequence[Glyph]
    left: int
    right: int
    spaced: bool = False
    """Whether a space follows. Chinese is cut into words at a fixed length."""

    @property
    def text(self) -> str:
        return "".join(glyph.text for glyph in self.glyphs)

    @property
    def units(self) -> int:
        """Its width in narrow characters."""
        return len(self.text) + sum(map(_is_wide, self.text))

    @property
    def edges(self) -> list[int]:
        """Where each glyph's columns begin, and where those of the last one end."""
        return [self.left, *(glyph.left for glyph in self.glyphs[1:]), self.right]

    def part(self, start: int, end: int) -> "Word":
        return Word(self.glyphs[start:end], self.edges[start], self.edges[end])

    def parts_with(self, wanted: Sequence[bool]) -> Iterator[tuple[int, int]]:
        """The least that must be read for these glyphs. Only an ideograph can be read by itself."""
        if not any(wanted):
            return
        is_ideograph = [_is_wide(glyph.text[0]) and glyph.text.isalpha() for glyph in self.glyphs]
        needed = [
            is_wanted or not alone for is_wanted, alone in zip(wanted, is_ideograph, strict=True)
        ]
        for is_needed, group in groupby(range(len(needed)), key=needed.__getitem__):
            places = list(group)
            if is_needed and any(wanted[place] for place in places):
                yield places[0], places[-1] + 1

    def halves(self) -> tuple["Word", "Word"]:
        middle = len(self.glyphs) // 2
        return self.part(0, middle), self.part(middle, len(self.glyphs))


def _is_wide(character: str) -> bool:
    return unicodedata.east_asian_width(character) in "WF"


def glyphs_of(text: str, spans: Sequence[Sequence[int]], x: int) -> Iterator[Glyph]:
    """Code points with the same span are one glyph, such as a letter and its accent."""
    for (left, right), group in groupby(zip(text, spans, strict=True), key=lambda pair: pair[1]):
        characters = unicodedata.normalize("NFC", "".join(character for character, _ in group))
        yield Glyph(characters, max(0, left - x), max(0, right - x))


def words_of(glyphs: Sequence[Glyph]) -> Iterator[Word]:
    start = 0
    for end in range(1, len(glyphs) + 1):
        if glyphs[start].text == " ":
            start = end
            continue
        spaced = end == len(glyphs) or glyphs[end].text == " "
        if spaced or end - start >= _LONGEST_WORD:
            part = glyphs[start:end]
            # Up to its neighbours, since a style sheet may have drawn more in between.
            left = min(*(glyph.left for glyph in part), glyphs[max(0, start - 1)].right)
            right = max(*(glyph.right for glyph in part), glyphs[min(end, len(glyphs) - 1)].left)
            if right > left:
                yield Word(part, left, right, spaced)
            start = end
