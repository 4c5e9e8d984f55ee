"""SSIM that means something on screenshots: aligned, in colour, and taken at the worst region.

Mean SSIM will not do: it gives a blank bubble 0.94, and a harmless shift of one pixel 0.83.
"""

from collections.abc import Callable, Sequence
from itertools import product

import cv2
import numpy as np
from numpy.typing import NDArray
from skimage.metrics import structural_similarity

from harness.judge.visual.alignment import best_shift, fitted, shifted
from harness.judge.visual.pixels import Pixels, area
from harness.records.capture import Box

Scores = NDArray[np.float32]
"""For each pixel, how alike the region around it is, from 0 to 1."""

# In CSS pixels.
_SIZE_TOLERANCE = 2
_LARGEST_SHIFT = 3
_WINDOW = 7

_TILE = 256
_HALO = 24
_COLOUR_RANGE = 100
"""A flat colour that is off by this many levels of 255 scores 0, and by a tenth of it 0.9."""


def likeness(
    actual: Pixels,
    golden: Pixels,
    masks: Sequence[Box],
    scale: float,
    degrade: Callable[[Pixels], Pixels],
) -> Scores | None:
    """None if masks hide everything. `degrade` loses what the golden image's format lost."""
    unit = max(1, int(np.ceil(scale)))
    x, y = best_shift(actual, golden, _LARGEST_SHIFT * unit)
    seen = degrade(shifted(actual, -x, -y, golden.shape))
    wanted = shifted(golden, x, y, actual.shape)
    seen = shifted(seen, x, y, actual.shape)

    # Only where both images have pixels, less a rim that a moving part may have crossed.
    compared = np.zeros(actual.shape[:2], bool)
    bottom, right = np.minimum(actual.shape[:2], np.add(golden.shape[:2], (y, x)))
    rim = unit if min(bottom, right) > 8 * unit else 0
    compared[max(0, y) + rim : bottom - rim, max(0, x) + rim : right - rim] = True
    for mask in masks:
        compared[area(_grown(mask, _SIZE_TOLERANCE * unit))] = False
    if not compared.any():
        return None
    np.copyto(wanted, seen, where=~compared[..., None])

    if scale % 1:  # A move by one CSS pixel then falls between pixels, and changes their shades.
        seen, wanted = (cv2.GaussianBlur(image, (0, 0), 0.8) for image in (seen, wanted))
    scores = _tiled_scores(seen, wanted, unit)
    tolerance = _SIZE_TOLERANCE * unit
    if abs(actual.shape[0] - golden.shape[0]) > tolerance:
        scores[max(0, min(actual.shape[0], golden.shape[0]) - tolerance) :] = 0
    if abs(actual.shape[1] - golden.shape[1]) > tolerance:
        scores[:, max(0, min(actual.shape[1], golden.shape[1]) - tolerance) :] = 0
    return scores


def heat_map(actual: Pixels, scores: Scores) -> bytes:
    """The screenshot in pale grey, and red where it differs."""
    pale = cv2.cvtColor(cv2.cvtColor(actual, cv2.COLOR_RGB2GRAY) // 3 + 170, cv2.COLOR_GRAY2BGR)
    heat = np.clip((1 - scores) * 4, 0, 0.85)
    blended = cv2.blendLinear(pale, np.full_like(pale, (30, 30, 220)), 1 - heat, heat)
    return bytes(cv2.imencode(".png", blended)[1])


def _grown(box: Box, by: int) -> Box:
    x, y = max(0, box.x - by), max(0, box.y - by)
    return Box(x=x, y=y, width=box.x + box.width + by - x, height=box.y + box.height + by - y)


def _tiled_scores(seen: Pixels, wanted: Pixels, unit: int) -> Scores:
    """Tiles keep the memory small, and those that are the same cost nothing."""
    height, width = seen.shape[:2]
    scores = np.ones((height, width), np.float32)
    for top, left in product(range(0, height, _TILE), range(0, width, _TILE)):
        tile = Box(x=left, y=top, width=_TILE, height=_TILE)
        wider = _grown(tile, _HALO * unit)
        a, b = seen[area(wider)], wanted[area(wider)]
        if not np.array_equal(a, b):
            both = np.minimum(
                _scores(a, fitted(b, a, unit), unit), _scores(b, fitted(a, b, unit), unit)
            )
            scores[area(tile)] = both[top - wider.y :, left - wider.x :][:_TILE, :_TILE]
    return scores


def _scores(a: Pixels, b: Pixels, unit: int) -> Scores:
    if np.array_equal(a, b):
        return np.ones(a.shape[:2], np.float32)
    window = _WINDOW * unit | 1
    # The margin makes room for the window in the smallest image. The lift keeps SSIM from seeing
    # more in a small change of a dark colour than a person does.
    first, second = (
        cv2.copyMakeBorder(image, *[window] * 4, cv2.BORDER_REFLECT).astype(np.float32) + 64
        for image in (a, b)
    )
    _, ssim = structural_similarity(
        first, second, win_size=window, data_range=255, channel_axis=2, full=True
    )
    # SSIM hardly sees a bar or a line change its colour.
    colour = 1 - np.abs(cv2.blur(first - second, (3 * unit, 3 * unit))) / _COLOUR_RANGE
    worst: Scores = np.minimum.reduce(cv2.split(np.minimum(ssim, colour)))
    return np.clip(worst[window:-window, window:-window], 0, 1)
