"""A line of page text as glyphs and words, each with its columns in the line's pixels."""

import unicodedata
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

_LONGEST_WORD = 14
_LONGEST_BATCH = 120
_WIDEST_GAP = 48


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
        wide = sum(unicodedata.east_asian_width(character) in "WF" for character in self.text)
        return len(self.text) + wide + self.spaced

    def halves(self) -> tuple["Word", "Word"]:
        middle = len(self.glyphs) // 2
        first, second = self.glyphs[:middle], self.glyphs[middle:]
        return Word(first, self.left, second[0].left), Word(second, second[0].left, self.right)


def glyphs_of(text: str, spans: Sequence[Sequence[int]], x: int) -> Iterator[Glyph]:
    """Code points with the same span are one glyph, such as a letter and its accent."""
    for (left, right), group in groupby(zip(text, spans, strict=True), key=lambda pair: pair[1]):
        characters = unicodedata.normalize("NFC", "".join(character for character, _ in group))
        yield Glyph(characters, max(0, left - x), max(0, right - x))


def batches_of(glyphs: Sequence[Glyph]) -> Iterator[list[Word]]:
    """Words that are near each other, and few enough for the model to take at once."""
    batch: list[Word] = []
    units = 0
    for word in _words(glyphs):
        if batch and (units > _LONGEST_BATCH or not 0 <= word.left - batch[-1].right < _WIDEST_GAP):
            yield batch
            batch, units = [], 0
        batch.append(word)
        units += word.units
    if batch:
        yield batch


def _words(glyphs: Sequence[Glyph]) -> Iterator[Word]:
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
