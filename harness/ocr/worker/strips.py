"""From the detector's outlines to strips of pixels that the recogniser reads well."""

from collections.abc import Iterator

import cv2
import numpy as np
from numpy.typing import NDArray

from .recogniser import Pixels

Corners = NDArray[np.float32]
"""Four points, clockwise from the top left."""

_INK = 40
_LONGEST = 30
"""The most that is read at once, in heights of the strip."""


def joined(outlines: list[Corners]) -> list[Corners]:
    """A line that crosses a tile's edge is found twice, or in two halves."""
    slanted = [corners for corners in outlines if not _level(corners)]
    boxes: list[Corners] = []
    for corners in sorted(filter(_level, outlines), key=lambda corners: float(corners[:, 0].min())):
        box = _upright(corners)
        for index, other in enumerate(boxes):
            if _one_line(box, other):
                boxes[index] = _upright(np.concatenate([box, other]))
                break
        else:
            boxes.append(box)
    return boxes + slanted


def with_sign(picture: Pixels, corners: Corners) -> Corners:
    """The detector often leaves a leading minus sign out of its outline."""
    if not _level(corners):
        return corners
    (left, top), (_, bottom) = corners[0].astype(int), corners[2].astype(int)
    height = bottom - top
    beside = picture[max(0, top) : bottom, max(0, left - height) : left + 1]
    if not beside.size:
        return corners
    ink = _ink(beside, picture[max(0, top) : bottom, left : left + height])
    rows, columns = np.flatnonzero(ink.any(axis=1)), np.flatnonzero(ink.any(axis=0))
    if not len(rows) or columns[0] == 0 or np.ptp(rows) > height / 5 or np.ptp(columns) < 2:
        return corners
    wider = corners.copy()
    wider[[0, 3], 0] -= ink.shape[1] - columns[0] + 2
    return wider


def straightened(picture: Pixels, corners: Corners) -> Pixels:
    width = max(1, round(float(np.linalg.norm(corners[1] - corners[0]))))
    height = max(1, round(float(np.linalg.norm(corners[3] - corners[0]))))
    upright = np.array([[0, 0], [width, 0], [width, height], [0, height]], np.float32)
    transform = cv2.getPerspectiveTransform(corners, upright)
    strip: Pixels = cv2.warpPerspective(
        picture, transform, (width, height), borderMode=cv2.BORDER_REPLICATE
    )
    return strip


def cut_at_gaps(strip: Pixels) -> Iterator[Pixels]:
    """A very long line is cut in the widest gap near its middle, which is a space if it has any."""
    height, width = strip.shape[:2]
    if width <= _LONGEST * height:
        yield strip
        return
    ink = _ink(strip[:, width // 3 : 2 * width // 3], strip).sum(axis=0)
    cut = width // 3 + int(
        np.convolve(ink, np.bartlett(height // 2 + 3), "same")[height:-height].argmin()
    )
    yield from cut_at_gaps(strip[:, : cut + height])
    yield from cut_at_gaps(strip[:, cut + height :])


def _ink(part: Pixels, around: Pixels) -> NDArray[np.bool_]:
    paper = np.median(around, axis=(0, 1))
    return np.asarray(np.abs(part - paper).max(axis=2) > _INK)


def _level(corners: Corners) -> bool:
    return bool(abs(corners[1, 1] - corners[0, 1]) <= abs(corners[3, 1] - corners[0, 1]) / 4)


def _upright(points: Corners) -> Corners:
    (left, top), (right, bottom) = points.min(axis=0).round(), points.max(axis=0).round()
    return np.array([[left, top], [right, top], [right, bottom], [left, bottom]], np.float32)


def _one_line(a: Corners, b: Corners) -> bool:
    across, down = np.minimum(a[2], b[2]) - np.maximum(a[0], b[0])
    (width_a, height_a), (width_b, height_b) = a[2] - a[0], b[2] - b[0]
    lower, narrower = min(height_a, height_b), min(width_a, width_b)
    return bool(down > lower * 0.6 and across > min(lower / 2, narrower * 0.6))
