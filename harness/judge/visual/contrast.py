"""Whether each character left ink that a person can tell from its background."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import groupby
from typing import Literal

import numpy as np
import regex
from numpy.typing import NDArray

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
    if min(ratios.values(), default=_FAINT_BELOW) >= _FAINT_BELOW:
        return []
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
    spans = enumerate(zip(line.text, line.character_spans, strict=True))
    measured = []
    for index, (character, (left, right)) in spans:
        if (kind := _kind_of(character)) == "no sure ink":
            continue
        trim = (right - left - 1) // _NARROW if kind == "letter" else 0
        start, end = max(0, left + trim - box.x), min(right - trim - box.x, strip.shape[1])
        if right > left and end > start:
            measured.append((index, start, end, kind == "letter", trim > 0))
    if not measured:
        return
    indexes, starts, ends, is_letter, is_wide = map(np.array, zip(*measured, strict=True))
    edges = np.stack([starts, ends], axis=1).ravel()
    ratios = np.where(
        is_letter, _ratios(strip[inset : box.height - inset], edges), _ratios(strip, edges)
    )
    least = np.where(is_wide, _ALONE_BELOW, _THIN_BELOW)
    yield from zip(indexes.tolist(), ratios.tolist(), least.tolist(), strict=True)


@lru_cache(maxsize=8192)
def _kind_of(character: str) -> Literal["no sure ink", "letter", "sign"]:
    if _NO_SURE_INK.match(character):
        return "no sure ink"
    return "letter" if _LETTER.match(character) else "sign"


def _ratios(strip: Pixels, edges: NDArray[np.intp]) -> NDArray[np.float32]:
    """One for each pair of edges.

    It is taken from each channel's extremes, so that red on an equally bright green counts.
    """

    def luminance(extreme: np.ufunc) -> NDArray[np.float32]:
        columns = extreme.reduce(strip, axis=0)
        # `reduceat` takes no index past the last column, and also reduces between the pairs.
        between = extreme.reduceat(np.vstack([columns, columns[-1:]]), edges)[::2]
        found: NDArray[np.float32] = _LINEAR[between] @ _WEIGHTS + 0.05
        return found

    return luminance(np.maximum) / luminance(np.minimum)
