"""Reading lines of page text from their pixels.

A font draws a character with the same pixels each time. So a word is only given to the model if
it has a glyph whose very pixels have not yet been read as that character. Such words are skimmed,
and one that then differs from the page's is read again with more care. The page's text says where
to look again, and which of those readings to keep. It never supplies a character that was not read.
"""

import unicodedata
from collections.abc import Iterator, Sequence
from concurrent.futures import Executor
from difflib import SequenceMatcher
from functools import cached_property
from hashlib import blake2b
from itertools import pairwise
from typing import NamedTuple

import cv2
import numpy as np

from .recogniser import Pixels, Recogniser
from .wire import DIGEST_SIZE, Message
from .words import Word, glyphs_of, words_of

_SKIM_COLUMNS = 12
"""Given to the model for each narrow character."""
_SKIM_STRETCHES = (1, 1.3)
_LONGEST_BATCH = 120
_CLOSER_LOOKS = ((0.2, 1.0), (0.4, 1.3), (0.1, 0.8))
"""Margin, as a share of the height, and horizontal stretch."""
_SHORTEST_HALVED = 3
_INK = 24
_ROWS_TO_A_FRINGE = 16
"""A glyph's outermost columns hold the soft edges of its neighbours, and are not compared."""
_FIRST_PICTOGRAPH = 0x2300
_PLAIN_SIGNS = str.maketrans("‘’“”‐–—−", "''\"\"----")


class _Line:
    def __init__(self, image: Pixels, line: Message, recogniser: Recogniser) -> None:
        x, y, width, height = line["box"]
        self._pixels = image[y : y + height, x : x + width].copy()
        sample = self._pixels[:, :: max(1, width // 40)]
        self._paper = np.median(sample, axis=(0, 1)).astype(np.uint8)
        glyphs = list(glyphs_of(line["text"], line["spans"], x))
        texts = dict.fromkeys(glyph.text for glyph in glyphs)
        self.unreadable = [text for text in texts if not _readable(text, recogniser)]
        for place, glyph in enumerate(glyphs):
            if glyph.text in self.unreadable:
                # The model would make something up for it, and misread its neighbours.
                self._pixels[:, glyph.left : glyph.right] = self._paper
                glyphs[place] = glyph._replace(text=" ")
        self.words = list(words_of(glyphs))
        self._by_column = self._pixels.transpose(1, 0, 2).tobytes()

    def digests(self, word: Word) -> list[bytes]:
        """Of each glyph's character and pixels.

        There are none if the glyphs overlap, or do not run from left to right.
        """
        height = len(self._pixels)
        fringe = max(1, height // _ROWS_TO_A_FRINGE)
        digests = []
        for glyph, (left, right) in zip(word.glyphs, pairwise(word.edges), strict=True):
            if right <= left:
                return []
            if right - left >= fringe * (6 if glyph.text.isdigit() else 4):
                left, right = left + fringe, right - fringe
            pixels = self._by_column[left * height * 3 : right * height * 3]
            named = f"{height} {glyph.text}\0".encode() + pixels
            digests.append(blake2b(named, digest_size=DIGEST_SIZE).digest())
        return digests

    def framed(self, word: Word, margin: float) -> Pixels:
        rows = self._inked_rows
        above, beside = round(len(rows) * margin), len(rows) // 4
        part = rows[:, min(word.left, rows.shape[1] - 1) : max(word.right, word.left + 1)]
        framed: Pixels = cv2.copyMakeBorder(
            part, above, above, beside, beside, cv2.BORDER_CONSTANT, value=self._paper.tolist()
        )
        return framed

    @cached_property
    def skim_stretch(self) -> float:
        units = sum(word.units for word in self.words)
        return _SKIM_COLUMNS * units / sum(word.right - word.left for word in self.words)

    @cached_property
    def _inked_rows(self) -> Pixels:
        """Fonts leave very different amounts of room above and below their letters."""
        contrast = np.abs(self._pixels.astype(np.int16) - self._paper).max(axis=(1, 2))
        inked = np.flatnonzero(contrast > _INK)
        top, bottom = int(len(self._pixels) * 0.22), int(len(self._pixels) * 0.8)
        return self._pixels[inked.min(initial=top) : inked.max(initial=bottom) + 1]


class _Piece(NamedTuple):
    """A word, or a part of one."""

    line: _Line
    word: Word
    digests: list[bytes]


class LineReader:
    def __init__(self, recogniser: Recogniser, threads: Executor, confirmed: set[bytes]) -> None:
        """`confirmed` has the digests of the glyphs that were read as their own character."""
        self._recogniser = recogniser
        self._threads = threads
        self._confirmed = confirmed
        self.newly_confirmed: set[bytes] = set()

    def read(self, image: Pixels, described: Sequence[Message]) -> list[Message]:
        lines = [_Line(image, line, self._recogniser) for line in described]
        words = [[_Piece(line, word, line.digests(word)) for word in line.words] for line in lines]
        readings = iter(self._read_words([word for row in words for word in row]))
        return [
            {
                "text": "".join(next(readings) + " " * word.spaced for word in line.words).strip(),
                "unreadable": "".join(line.unreadable),
            }
            for line in lines
        ]

    def _read_words(self, words: Sequence[_Piece]) -> list[str]:
        for stretch in _SKIM_STRETCHES:
            self._skim(list(self._covering(words)), stretch)
        doubtful = [word for word in words if not self._is_confirmed(word)]
        readings: dict[int, str] = {}
        # Glyphs are confirmed between batches, so the threads' timing changes no reading.
        for batch in _batches(doubtful):
            batch = [word for word in batch if not self._is_confirmed(word)]
            for word, read in zip(batch, self._threads.map(self._read_closely, batch), strict=True):
                self._confirm(word, read)
                readings[id(word)] = read
        return [
            word.word.text if self._is_confirmed(word) else readings[id(word)] for word in words
        ]

    def _covering(self, words: Sequence[_Piece]) -> Iterator[_Piece]:
        """Few pieces, which between them have every glyph that is not confirmed."""
        covered: set[bytes] = set()
        for piece in words:
            is_new = [not (each in self._confirmed or each in covered) for each in piece.digests]
            covered.update(piece.digests)
            for start, end in piece.word.parts_with(is_new):
                yield _Piece(piece.line, piece.word.part(start, end), piece.digests[start:end])

    def _skim(self, pieces: Sequence[_Piece], stretch: float) -> None:
        def skimmed(batch: Sequence[_Piece]) -> list[str]:
            return self._recogniser.skim(
                [(line.framed(word, 0.15), line.skim_stretch * stretch) for line, word, _ in batch]
            )

        batches = list(_batches(pieces))
        for batch, readings in zip(batches, self._threads.map(skimmed, batches), strict=True):
            for piece, read in zip(batch, readings, strict=True):
                self._confirm(piece, read)

    def _read_closely(self, piece: _Piece) -> str:
        read = self._best_reading(piece.line, piece.word, _CLOSER_LOOKS)
        # Out of context, a minus sign is the Chinese for one.
        return "−" if read == "一" and "一" not in piece.word.text else read

    def _best_reading(self, line: _Line, word: Word, looks: Sequence[tuple[float, float]]) -> str:
        readings = []
        for margin, stretch in looks:
            read = self._recogniser.read(line.framed(word, margin), stretch)
            readings.append(read.text.replace(" ", ""))
            if _likeness(readings[-1], word.text) == 1:
                return word.text
        if len(word.glyphs) >= _SHORTEST_HALVED:  # The model loses count in a run such as 0000000.
            readings.append("".join(self._best_reading(line, w, looks[:1]) for w in word.halves()))
        return max(readings, key=lambda read: _likeness(read, word.text))

    def _confirm(self, piece: _Piece, read: str) -> None:
        if _likeness(read, piece.word.text) == 1:
            self.newly_confirmed.update(set(piece.digests) - self._confirmed)
            self._confirmed.update(piece.digests)

    def _is_confirmed(self, piece: _Piece) -> bool:
        return bool(piece.digests) and self._confirmed.issuperset(piece.digests)


def _batches(pieces: Sequence[_Piece]) -> Iterator[list[_Piece]]:
    """Each has few enough characters for the model to take at once."""
    batch: list[_Piece] = []
    units = 0
    for piece in pieces:
        if units > _LONGEST_BATCH:
            yield batch
            batch, units = [], 0
        batch.append(piece)
        units += piece.word.units + 1
    if batch:
        yield batch


def _readable(text: str, recogniser: Recogniser) -> bool:
    """The dictionary has emoji, but the model does not read them."""
    return all(
        character in recogniser.alphabet
        and not (ord(character) >= _FIRST_PICTOGRAPH and unicodedata.category(character) == "So")
        for character in text
    )


def _likeness(read: str, written: str) -> float:
    a, b = (unicodedata.normalize("NFKC", text).translate(_PLAIN_SIGNS) for text in (read, written))
    return 1 if a == b else SequenceMatcher(None, a, b).ratio()
