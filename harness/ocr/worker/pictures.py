"""Finding and reading text in pixels that have no page text: images, canvases, charts."""

import re
from collections.abc import Iterator, Sequence
from itertools import product
from pathlib import Path

import cv2
import numpy as np

from .detector import Detector
from .recogniser import Pixels, Recognised, Recogniser
from .strips import Corners, cut_at_gaps, joined, straightened, with_sign
from .wire import Message

_TILE = 1280
_OVERLAP = 160
_MARGIN = 16
_LEAST_CONFIDENCE = 0.6
_LEAST_CONTRAST = 36
"""In levels of 255. The model reads text that is too faint for a person."""
_DETECTION_SCALE = 1.25
_STRETCH = 1.1
_MINUS = re.compile(r"(?<!\w)[−–—](?=[$€£¥]?\.?\d)")


class PictureReader:
    def __init__(self, folder: Path, recogniser: Recogniser) -> None:
        self._recogniser = recogniser
        self._detector = Detector(folder)

    def read(self, image: Pixels, box: Sequence[int], scale: float) -> list[Message]:
        x, y, width, height = box
        picture = cv2.copyMakeBorder(
            image[y : y + height, x : x + width], *[_MARGIN] * 4, cv2.BORDER_REPLICATE
        )
        found = []
        for corners in joined(list(self._detect(picture, scale))):
            read = self._recognise(picture, corners)
            if read.text and read.confidence >= _LEAST_CONFIDENCE:
                left, top, across, down = cv2.boundingRect(corners)
                place = [max(x, x + left - _MARGIN), max(y, y + top - _MARGIN), across, down]
                found.append({"text": _MINUS.sub("-", read.text), "box": place})
        return found

    def _detect(self, picture: Pixels, scale: float) -> Iterator[Corners]:
        """At the size in CSS pixels, since a dense screen adds cost and no text."""
        shrink = max(1, scale / _DETECTION_SCALE)
        small = cv2.resize(
            picture, None, fx=1 / shrink, fy=1 / shrink, interpolation=cv2.INTER_AREA
        )
        for top, left in product(*map(_tile_starts, small.shape[:2])):
            tile = small[top : top + _TILE, left : left + _TILE]
            if (tile != tile[0, 0]).any():
                for corners in self._detector.outlines(tile):
                    yield ((corners + np.array([left, top])) * shrink).astype(np.float32)

    def _recognise(self, picture: Pixels, corners: Corners) -> Recognised:
        strip = straightened(picture, corners)
        if np.ptp(strip, axis=(0, 1)).max() < _LEAST_CONTRAST:
            return Recognised("", 0)
        if strip.shape[0] > 1.8 * strip.shape[1]:  # An axis title, or a narrow digit.
            readings = [self._read_strip(np.rot90(strip, turn).copy()) for turn in (0, 1, 3)]
            return max(readings, key=lambda read: read.confidence * min(len(read.text), 3))
        return self._read_strip(straightened(picture, with_sign(picture, corners)))

    def _read_strip(self, strip: Pixels) -> Recognised:
        parts = [self._recogniser.read(part, _STRETCH) for part in cut_at_gaps(strip)]
        text = " ".join(part.text for part in parts if part.text)
        return Recognised(text, max(part.confidence for part in parts))


def _tile_starts(length: int) -> range:
    return range(0, max(1, length - _OVERLAP), _TILE - _OVERLAP)
