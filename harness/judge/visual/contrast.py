"""Whether each character left ink that a person can tell from its background."""

from collections.abc import Iterator
from itertools import groupby

import numpy as np
import regex

from harness.judge.visual.pixels import Pixels
from harness.records.capture import Line

_FAINT_BELOW = 1.5
"""As a WCAG contrast ratio. Thin strokes measure less than their colour would give."""
_ALONE_BELOW = 1.35
"""For one letter or digit among others that are clear."""
_THIN_BELOW = 1.15
"""For punctuation and narrow letters, which may not fill a single pixel."""
_NARROW = 6
_SHORTEST_FAINT_RUN = 4
_WEIGHTS = np.array([0.2126, 0.7152, 0.0722], np.float32)
_LEVELS = np.arange(256, dtype=np.float32) / 255
_LINEAR = np.where(_LEVELS <= 0.04045, _LEVELS / 12.92, ((_LEVELS + 0.055) / 1.055) ** 2.4)
_LETTER = regex.compile(r"[\p{L}\p{Nd}--\p{Lm}]", regex.V1)
# These may have all their ink outside their own box, or be pale by design.
_NO_SURE_INK = regex.compile(r"[\s_\p{M}\p{C}\p{Sk}\p{Lm}\p{So}\p{Extended_Pictographic}]")


def faint_characters(image: Pixels, line: Line) -> list[int]:
    """The positions in the line's text of what is too faint to read."""
    measured = list(_contrasts(image, line))
    ratios = {index: ratio for index, ratio, _ in measured}
    faint = {index for index, ratio, least in measured if ratio < least}
    for word in regex.finditer(r"\S+", line.text):
        letters = [n for n in range(*word.span()) if n in ratios and line.text[n].isalnum()]
        for is_faint, group in groupby(letters, key=lambda index: ratios[index] < _FAINT_BELOW):
            run = list(group)
            if is_faint and len(run) >= min(len(letters), _SHORTEST_FAINT_RUN):
                faint.update(run)
    return sorted(faint)


def _contrasts(image: Pixels, line: Line) -> Iterator[tuple[int, float, float]]:
    """Each character's position, its contrast, and the least that it must have."""
    box = line.box
    strip = image[box.y : box.y + box.height, box.x : box.x + box.width]
    if not strip.size:
        return
    # Letters are measured in the middle, clear of underlines, borders and their neighbours.
    inset = box.height // 5
    whole, middle = _extremes(strip), _extremes(strip[inset : box.height - inset])
    spans = line.character_spans
    for index, (character, (left, right)) in enumerate(zip(line.text, spans, strict=True)):
        if _NO_SURE_INK.match(character) or right <= left:
            continue
        is_letter = _LETTER.match(character)
        trim = (right - left - 1) // _NARROW if is_letter else 0
        columns = slice(max(0, left + trim - box.x), right - trim - box.x)
        darkest, lightest = middle if is_letter else whole
        if darkest[columns].size:
            ratio = _ratio(darkest[columns].min(axis=0), lightest[columns].max(axis=0))
            yield index, ratio, _ALONE_BELOW if trim else _THIN_BELOW


def _extremes(strip: Pixels) -> tuple[Pixels, Pixels]:
    return strip.min(axis=0), strip.max(axis=0)


def _ratio(darkest: Pixels, lightest: Pixels) -> float:
    """Taken from each channel's extremes, so that red on an equally bright green counts."""
    return float((_LINEAR[lightest] @ _WEIGHTS + 0.05) / (_LINEAR[darkest] @ _WEIGHTS + 0.05))
