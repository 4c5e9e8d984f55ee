"""Reading one line of page text from its pixels.

The line is skimmed, and a word that then differs from the page's is read again with more care.
The page's text says where to look again, and which of those readings to keep. It never supplies
a character. The very same pixels of a word are not read twice.
"""

import unicodedata
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from hashlib import blake2b
from itertools import groupby

import cv2
import numpy as np

from .recogniser import Pixels, Recogniser
from .wire import Message
from .words import Word, batches_of, glyphs_of

_SKIM_COLUMNS = 12
"""Given to the model for each narrow character."""
_CLOSER_LOOKS = ((0.2, 1.0), (0.4, 1.3), (0.1, 0.8))
"""Margin, as a share of the height, and horizontal stretch."""
_SHORTEST_HALVED = 3
_INK = 24
_FIRST_PICTOGRAPH = 0x2300

Confirmed = dict[bytes, str]
"""What was read in the pixels of words that agreed with the page, by a digest of both."""


def read_line(
    recogniser: Recogniser, confirmed: Confirmed, image: Pixels, line: Message
) -> tuple[Message, Confirmed]:
    """The reading, and the words that it confirms."""
    x, y, width, height = line["box"]
    pixels = image[y : y + height, x : x + width].copy()
    paper = np.median(pixels[:, :: max(1, width // 40)], axis=(0, 1)).astype(np.uint8)
    glyphs, unreadable = [], []
    for glyph in glyphs_of(line["text"], line["spans"], x):
        if _readable(glyph.text, recogniser):
            glyphs.append(glyph)
        else:
            # The model would make something up for it, and misread its neighbours.
            pixels[:, glyph.left : glyph.right] = paper
            glyphs.append(glyph._replace(text=" "))
            unreadable.append(glyph.text)
    strip = _Strip(recogniser, pixels, paper)
    text = "".join(part for words in batches_of(glyphs) for part in strip.read(words, confirmed))
    reading = {"text": " ".join(text.split()), "unreadable": "".join(dict.fromkeys(unreadable))}
    return reading, strip.confirmed


class _Strip:
    def __init__(self, recogniser: Recogniser, pixels: Pixels, paper: Pixels) -> None:
        # Fonts leave very different amounts of room above and below their letters.
        inked = np.flatnonzero(np.abs(pixels.astype(np.int16) - paper).max(axis=(1, 2)) > _INK)
        top, bottom = int(len(pixels) * 0.22), int(len(pixels) * 0.8)
        self._pixels = pixels[inked.min(initial=top) : inked.max(initial=bottom) + 1]
        self.confirmed: Confirmed = {}
        self._uncropped = pixels
        self._paper = paper.tolist()
        self._recogniser = recogniser

    def read(self, words: Sequence[Word], confirmed: Confirmed) -> Iterator[str]:
        digests = [self._digest(word) for word in words]
        known = [confirmed.get(digest) for digest in digests]
        stretches = groupby(zip(words, known, strict=True), key=lambda pair: pair[1] is None)
        skimmed = self._skim([[word for word, _ in pairs] for is_new, pairs in stretches if is_new])
        for word, digest, earlier in zip(words, digests, known, strict=True):
            read = next(skimmed) if earlier is None else earlier
            if _likeness(read, word.text) < 1:
                read = self._read_closely(word, [read], _CLOSER_LOOKS)
            if _likeness(read, word.text) == 1:
                self.confirmed[digest] = read
            # Out of context, a minus sign is the Chinese for one.
            yield (read if "一" in word.text or read != "一" else "−") + " " * word.spaced

    def _digest(self, word: Word) -> bytes:
        pixels = self._uncropped[:, word.left : word.right]
        return blake2b(ascii((word.text, pixels.shape)).encode() + pixels.tobytes()).digest()

    def _skim(self, runs: Sequence[Sequence[Word]]) -> Iterator[str]:
        """A reading of each word in these runs of neighbours, which are laid side by side."""
        words = [word for run in runs for word in run]
        strip = np.hstack([self._framed(run[0].left, run[-1].right, 0.15) for run in runs])
        width = (sum(word.units for word in words) + 1) * _SKIM_COLUMNS
        yield from _split_like(self._recogniser.skim(strip, width).text, words)

    def _read_closely(
        self, word: Word, readings: list[str], looks: Sequence[tuple[float, float]]
    ) -> str:
        for margin, stretch in looks:
            read = self._recogniser.read(self._framed(word.left, word.right, margin), stretch)
            readings.append(read.text.replace(" ", ""))
            if _likeness(readings[-1], word.text) == 1:
                return readings[-1]
        if len(word.glyphs) >= _SHORTEST_HALVED:  # The model loses count in a run such as 0000000.
            readings.append("".join(self._read_closely(w, [], looks[:1]) for w in word.halves()))
        return max(readings, key=lambda read: _likeness(read, word.text))

    def _framed(self, left: int, right: int, margin: float) -> Pixels:
        above, beside = round(len(self._pixels) * margin), len(self._pixels) // 4
        part = self._pixels[:, min(left, self._pixels.shape[1] - 1) : max(right, left + 1)]
        framed: Pixels = cv2.copyMakeBorder(
            part, above, above, beside, beside, cv2.BORDER_CONSTANT, value=self._paper
        )
        return framed


def _readable(text: str, recogniser: Recogniser) -> bool:
    """The dictionary has emoji, but the model does not read them."""
    return all(
        character in recogniser.alphabet
        and not (ord(character) >= _FIRST_PICTOGRAPH and unicodedata.category(character) == "So")
        for character in text
    )


def _split_like(read: str, words: Sequence[Word]) -> list[str]:
    read = read.replace(" ", "")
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
