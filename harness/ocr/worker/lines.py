"""Reading one line of page text from its pixels.

The line is skimmed, and a word that then differs from the page's is read again with more care.
The page's text decides only where to look again: every character returned was read in pixels.
"""

import unicodedata
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from itertools import groupby
from typing import NamedTuple

import cv2
import numpy as np

from .recogniser import Pixels, Recogniser
from .wire import Message

_SKIM_COLUMNS = 12
"""Given to the model for each narrow character. A Chinese one gets twice as many."""
_CLOSER_LOOKS = ((0.2, 1.0), (0.4, 1.3), (0.1, 0.8))
"""Margin, as a share of the height, and horizontal stretch."""
_LONGEST_WORD = 14
_LONGEST_SKIM = 120
_INK = 24
_FIRST_PICTOGRAPH = 0x2300


class Glyph(NamedTuple):
    text: str
    left: int
    right: int


class Word(NamedTuple):
    text: str
    left: int
    right: int
    spaced: bool
    """Whether a space follows. Chinese is cut into words at a fixed length."""


def read_line(recogniser: Recogniser, image: Pixels, line: Message) -> Message:
    x, y, width, height = line["box"]
    strip = image[y : y + height, x : x + width].copy()
    paper = np.median(strip[:, :: max(1, width // 40)], axis=(0, 1)).astype(np.uint8)
    glyphs, unreadable = [], []
    for glyph in _glyphs(line["text"], line["spans"], x, width):
        if _readable(glyph.text, recogniser):
            glyphs.append(glyph)
        else:
            # The model would make something up for it, and misread its neighbours.
            strip[:, glyph.left : glyph.right] = paper
            glyphs.append(glyph._replace(text=" "))
            unreadable.append(glyph.text)
    strip = _trimmed(strip, paper)
    text = "".join(
        read + " " * word.spaced
        for words in _batches(list(_words(glyphs)))
        for word, read in zip(words, _read_words(recogniser, strip, paper, words), strict=True)
    )
    return {"text": " ".join(text.split()), "unreadable": "".join(dict.fromkeys(unreadable))}


def _glyphs(text: str, spans: Sequence[Sequence[int]], x: int, width: int) -> Iterator[Glyph]:
    """Code points with the same span are one glyph, such as a letter and its accent."""
    if not spans:
        yield Glyph(text, 0, width)
        return
    for (left, right), group in groupby(zip(text, spans, strict=True), key=lambda pair: pair[1]):
        characters = unicodedata.normalize("NFC", "".join(character for character, _ in group))
        yield Glyph(characters, max(0, left - x), max(0, right - x))


def _readable(text: str, recogniser: Recogniser) -> bool:
    """The dictionary has emoji, but the model does not read them."""
    return all(
        character in recogniser.alphabet
        and not (ord(character) >= _FIRST_PICTOGRAPH and unicodedata.category(character) == "So")
        for character in text
    )


def _trimmed(strip: Pixels, paper: Pixels) -> Pixels:
    """Fonts leave very different amounts of room above and below their letters."""
    inked = np.flatnonzero(np.abs(strip.astype(np.int16) - paper).max(axis=(1, 2)) > _INK)
    top, bottom = int(len(strip) * 0.22), int(len(strip) * 0.8)
    return strip[inked.min(initial=top) : inked.max(initial=bottom) + 1]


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
                yield Word("".join(glyph.text for glyph in part), left, right, spaced)
            start = end


def _units(text: str) -> int:
    return sum(2 if unicodedata.east_asian_width(character) in "WF" else 1 for character in text)


def _batches(words: Sequence[Word]) -> Iterator[list[Word]]:
    """Words that are near each other, and few enough for the model to take at once."""
    batch: list[Word] = []
    units = 0
    for word in words:
        if batch and (units > _LONGEST_SKIM or not 0 <= word.left - batch[-1].right < 48):
            yield batch
            batch, units = [], 0
        batch.append(word)
        units += _units(word.text) + 1
    if batch:
        yield batch


def _framed(strip: Pixels, paper: Pixels, margin: float) -> Pixels:
    above, beside = round(len(strip) * margin), len(strip) // 4
    sides = (above, above, beside, beside)
    framed: Pixels = cv2.copyMakeBorder(strip, *sides, cv2.BORDER_CONSTANT, value=paper.tolist())
    return framed


def _read_words(
    recogniser: Recogniser, strip: Pixels, paper: Pixels, words: Sequence[Word]
) -> Iterator[str]:
    units = sum(_units(word.text) + word.spaced for word in words)
    framed = _framed(strip[:, words[0].left : words[-1].right], paper, 0.15)
    skimmed = recogniser.skim(framed, (units + 1) * _SKIM_COLUMNS).text.replace(" ", "")
    for word, read in zip(words, _split_like(skimmed, words), strict=True):
        yield _looked_at_again(recogniser, strip[:, word.left : word.right], paper, word.text, read)


def _split_like(read: str, words: Sequence[Word]) -> list[str]:
    owners = [number for number, word in enumerate(words) for _ in word.text]
    parts = [""] * len(words)
    matcher = SequenceMatcher(None, "".join(word.text for word in words), read, autojunk=False)
    for _, start, end, read_start, read_end in matcher.get_opcodes():
        for step, character in enumerate(read[read_start:read_end]):
            parts[owners[max(0, min(start + step, end - 1))]] += character
    return parts


def _likeness(read: str, written: str) -> float:
    a, b = (unicodedata.normalize("NFKC", text) for text in (read, written))
    return 1 if a == b else SequenceMatcher(None, a, b).ratio()


def _looked_at_again(
    recogniser: Recogniser, strip: Pixels, paper: Pixels, written: str, skimmed: str
) -> str:
    readings = [skimmed]
    for margin, stretch in _CLOSER_LOOKS:
        if _likeness(readings[-1], written) == 1 or not strip.size:
            break
        read = recogniser.read(_framed(strip, paper, margin), stretch)
        readings.append(read.text.replace(" ", ""))
    return max(readings, key=lambda read: _likeness(read, written))
