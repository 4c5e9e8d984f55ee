"""Taking harmless movement out of two images before they are compared."""

from itertools import product

import cv2
import numpy as np
from numpy.typing import NDArray

from harness.judge.visual.pixels import Pixels

_NEIGHBOURHOOD = 17
_NOISE = 2
_FAINT = 0.4


def best_shift(actual: Pixels, golden: Pixels, reach: int) -> tuple[int, int]:
    """How far right and down the actual image's content is from the golden's."""
    height, width = np.minimum(actual.shape[:2], golden.shape[:2])
    if min(height, width) <= 4 * reach:
        return 0, 0
    seen, wanted = (cv2.cvtColor(image, cv2.COLOR_RGB2GRAY) for image in (actual, golden))
    middle = wanted[reach : height - reach, reach : width - reach]

    def misfit(shift: tuple[int, int]) -> tuple[float, int]:
        x, y = shift
        part = seen[reach + y : height - reach + y, reach + x : width - reach + x]
        return cv2.norm(part, middle, cv2.NORM_L1), abs(x) + abs(y)

    steps = range(-reach, reach + 1)
    return min(((x, y) for x in steps for y in steps), key=misfit)


def shifted(image: Pixels, x: int, y: int, size: tuple[int, ...]) -> Pixels:
    """Moved right and down, and cut to a height and width. Edges are drawn out to fill gaps."""
    rows = np.clip(np.arange(size[0]) - y, 0, image.shape[0] - 1)
    columns = np.clip(np.arange(size[1]) - x, 0, image.shape[1] - 1)
    return image.take(rows, axis=0).take(columns, axis=1)


def fitted(source: Pixels, target: Pixels, reach: int) -> Pixels:
    """The source, made as like the target as moving its parts by `reach` pixels can make it.

    In each neighbourhood a pixel stays or takes one shared step, or a fraction of it. So a line
    may move across a grid, but a 3 cannot become an 8, whose strokes would need several steps.
    """
    best = source.copy()
    least = np.full(source.shape[:2], np.inf, np.float32)
    for x, y in product(range(-reach, reach + 1), repeat=2):
        other = shifted(source, x, y, source.shape)
        low = cv2.subtract(cv2.min(source, other), (_NOISE,) * 4)
        high = cv2.add(cv2.max(source, other), (_NOISE,) * 4)
        candidate = cv2.min(cv2.max(target, low), high)
        # An edge that moves uncovers whatever faint thing lay under it, such as a grid line.
        edge = cv2.dilate(_distance(source, other), None)
        uncovered = _distance(target, other) < np.minimum(edge * _FAINT, _distance(target, source))
        cv2.copyTo(target, uncovered.view(np.uint8), candidate)
        error = _distance(candidate, target)
        cost = cv2.blur(error * error, (_NEIGHBOURHOOD * reach,) * 2)
        cv2.copyTo(candidate, (cost < least).view(np.uint8), best)
        least = np.minimum(least, cost)
    return best


def _distance(a: Pixels, b: Pixels) -> NDArray[np.float32]:
    red, green, blue = cv2.split(cv2.absdiff(a, b))
    return np.asarray(cv2.max(cv2.max(red, green), blue), np.float32)
