"""Text that came twice, or again and again."""

import re
from collections import Counter
from collections.abc import Iterator

from harness.judge.intact.sample import GAP, Sample
from harness.text.sentences import sentence_spans

_PAIR = re.compile(r"(.{1,16})\1")
_PAIRS = re.compile(r"(?:(.{1,16})\1){2,}")
_DOUBLED_STOP = re.compile(r"([.,。，])\1")
_REPEATS = re.compile(r"(\S.{0,79}?)(?:\s*\1){2,}", re.DOTALL)
_DRAWN_WITH = re.compile(r"[-=_*.·…—–~#+|:\s\d,\u2500-\u25ff★☆\ufffc]+")
_LONGEST_OPENING = 2000
_PERIOD_SAMPLE = 6


def _squeezed(text: str) -> str:
    return "".join(text.split())


def _size(text: str) -> int:
    """In letters. A Chinese character says about as much as two or three."""
    return sum(1 if character.isascii() else 2 for character in text if character.isalnum())


def doubled_tokens(sample: Sample, *, pairs: int) -> Iterator[str]:
    """Several different tokens in a row that each came twice.

    One pair is a figure of speech, and Chinese doubles single characters freely, as in 开开心心.
    """
    text = _squeezed(sample.running_text)
    for run in _PAIRS.finditer(text):
        units = set(_PAIR.findall(run[0]))
        words = [unit for unit in units if any(map(str.isalpha, unit))]
        weight = sum(1 if len(unit) > 1 else 0.25 for unit in words)
        has_doubled_stop = bool(_DOUBLED_STOP.search(run[0])) and "..." not in text
        is_everything = len(run[0]) == len(text) and (has_doubled_stop or weight >= pairs - 1)
        if words and (is_everything or weight + has_doubled_stop >= pairs):
            yield _as_shown(run[0], sample.running_text)


def growing_opening(sample: Sample) -> Iterator[str]:
    """All the text so far, added again with each token."""
    text = _squeezed(sample.running_text)
    pieces = _repeated_openings(text)
    rest = len(text) - sum(map(len, pieces))
    if len(pieces) >= 2:
        last = pieces[-1]
        is_nearly_all = _size(last) >= (12 if last.isascii() else 8) and rest < 3 * len(last)
        if is_nearly_all or (len(pieces) >= 3 and _size(last) >= 6):
            yield _as_shown("".join(pieces) + last, sample.running_text)


def repeated_opening(sample: Sample) -> Iterator[str]:
    """The whole answer twice, as when the final message is added to the streamed one."""
    text = _squeezed(sample.running_text)
    half = text[: len(text) // 2]
    is_twice = text == half * 2 and _size(half) >= 10 and not half[-1].isalnum()
    if is_twice or (text and _size(_next_piece(text, 0, "", shortest=60)) >= 50):
        yield _as_shown(text, sample.running_text)


def _repeated_openings(text: str) -> list[str]:
    pieces: list[str] = []
    start = 0
    while start < len(text) and (piece := _next_piece(text, start, "".join(pieces[-1:]))):
        pieces.append(piece)
        start += len(piece)
    return pieces


def _next_piece(text: str, start: int, previous: str, shortest: int = 1) -> str:
    """The shortest text from `start` that is longer than the last and at once comes again."""
    anchor = previous or text[0]
    end = text.find(anchor, start + len(previous) + shortest)
    while 0 < end <= start + _LONGEST_OPENING:
        if text.startswith(text[start:end], end):
            return text[start:end]
        end = text.find(anchor, end + 1)
    return ""


def repeated_sentence(sample: Sample) -> Iterator[str]:
    """A long sentence straight after itself in one paragraph, as when a chunk is sent again."""
    for line in sample.running_text.splitlines():
        previous = ""
        for start, end in sentence_spans(line):
            if line[start:end] == previous and _size(previous) >= 20:
                yield f"{previous} {previous}"
            previous = line[start:end]


def _has_a_period(text: str) -> bool:
    """Whether some characters come three times at equal distances. It spares a slow search."""
    seen: dict[str, tuple[int, int]] = {}
    for at in range(len(text) - _PERIOD_SAMPLE + 1):
        sample = text[at : at + _PERIOD_SAMPLE]
        last, gap = seen.get(sample, (at, -1))
        if at - last == gap:
            return True
        seen[sample] = (at, at - last)
    return False


def loops(sample: Sample) -> Iterator[str]:
    text = sample.running_text
    for found in _REPEATS.finditer(text) if _has_a_period(_squeezed(text)) else ():
        unit, size = found[1], _size(found[1])
        times = len(_squeezed(found[0])) // len(_squeezed(unit))
        is_a_word = size >= 3
        enough = 3 if size >= 20 else 6 if is_a_word else 15 if len(unit) > 1 else 30
        if times >= enough * (2 if "\n" in found[0] else 1) and not _DRAWN_WITH.fullmatch(unit):
            yield found[0]
    # A longer cycle, or one whose items are numbered.
    text = sample.prose
    counts = Counter(text[start:end] for start, end in sentence_spans(text))
    again = {one: n for one, n in counts.items() if n >= 4 and _size(one) >= 15 and GAP not in one}
    if sum(len(sentence) * times for sentence, times in again.items()) >= 0.6 * len(text) > 0:
        sentence = max(again, key=again.__getitem__)
        yield f"{sentence} {sentence}"


def _as_shown(squeezed: str, text: str) -> str:
    """The start of a passage that was found with its spaces removed."""
    found = re.search(r"\s*".join(map(re.escape, squeezed[:100])), text)
    return found[0] if found else squeezed
