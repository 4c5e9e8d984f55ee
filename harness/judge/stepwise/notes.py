"""Looking facts up in the user's folder of reference notes."""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from harness.judge.language.words import content_words
from harness.records.errors import HarnessError
from harness.system.text_files import read_text, shown

_SUFFIXES = (".md", ".txt")
_PASSAGE_LENGTH = 800
_PASSAGES_SHOWN = 3
_SATURATION, _LENGTH_WEIGHT = 1.2, 0.75


@dataclass(frozen=True)
class NotePassage:
    file: str
    text: str


class Notes:
    """Passages ranked by BM25."""

    def __init__(self, folder: Path) -> None:
        files = [f for f in folder.rglob("*") if f.suffix.lower() in _SUFFIXES and f.is_file()]
        if not files:
            raise HarnessError(f"{shown(folder)}: has no .md or .txt file. Check llm_judge.notes.")
        self._passages = [
            NotePassage(file.relative_to(folder).as_posix(), text)
            for file in sorted(files)
            for text in _passages_of(read_text(file))
        ]
        self._counts: defaultdict[str, Counter[int]] = defaultdict(Counter)
        self._lengths: Counter[int] = Counter()
        for number, passage in enumerate(self._passages):
            for term in _terms(passage.text):
                self._counts[term][number] += 1
                self._lengths[number] += 1

    def search(self, query: str) -> list[NotePassage]:
        total = len(self._passages)
        mean_length = self._lengths.total() / max(total, 1)
        scores: defaultdict[int, float] = defaultdict(float)
        for term in sorted(self._counts.keys() & _terms(query)):
            counts = self._counts[term]
            rarity = math.log(1 + (total - len(counts) + 0.5) / (len(counts) + 0.5))
            for number, count in counts.items():
                length = 1 + _LENGTH_WEIGHT * (self._lengths[number] / mean_length - 1)
                scores[number] += rarity * count / (count + _SATURATION * length)
        best = sorted(scores, key=scores.__getitem__, reverse=True)[:_PASSAGES_SHOWN]
        return [self._passages[number] for number in best]


def _passages_of(text: str) -> Iterator[str]:
    """Paragraphs, each under its heading, which often holds the subject."""
    heading = ""
    for paragraph in map(str.strip, re.split(r"\n[ \t]*\n", text)):
        if paragraph.startswith("#"):
            heading, _, paragraph = paragraph.partition("\n")
        for start in range(0, len(paragraph), _PASSAGE_LENGTH * 3 // 4):
            yield f"{heading[:200]}\n{paragraph[start : start + _PASSAGE_LENGTH]}".strip()


def _terms(text: str) -> list[str]:
    return [word.text for word in content_words(text)] + re.findall(r"\d+", text)
