"""PaddleOCR's text detector, run straight on onnxruntime. Importing PaddleOCR takes seconds."""

from collections.abc import Iterator
from pathlib import Path

import cv2
import numpy as np
from numpy.typing import NDArray

from .recogniser import BadModel, Pixels, session_for
from .strips import Corners

_STRIDE = 32
_MEAN = np.array([0.485, 0.456, 0.406], np.float32)
_DEVIATION = np.array([0.229, 0.224, 0.225], np.float32)
# PaddleOCR calls these thresh, box_thresh, unclip_ratio and min_size.
_TEXT_FROM = 0.3
_LEAST_SCORE = 0.6
_GROWTH = 1.5
_THINNEST = 3


class Detector:
    def __init__(self, folder: Path) -> None:
        try:
            model = (folder / "inference.onnx").read_bytes()
            self._session = session_for(model, keeps_memory=False)
            self._input = self._session.get_inputs()[0].name
            self._chances(np.zeros((_STRIDE, _STRIDE, 3), np.uint8))
        except Exception as error:  # onnxruntime's errors have no common base.
            raise BadModel(folder, f"{type(error).__name__}: {error}") from error

    def outlines(self, picture: Pixels) -> Iterator[Corners]:
        """The model marks the core of each line of text, which is then grown to its full size."""
        size = np.array(picture.shape[1::-1])
        fitted = np.maximum(np.round(size / _STRIDE), 1).astype(int) * _STRIDE
        chances = self._chances(cv2.resize(picture, fitted.tolist()))
        cores = (chances > _TEXT_FROM).astype(np.uint8)
        for contour in cv2.findContours(cores, cv2.RETR_LIST, cv2.CHAIN_APPROX_SIMPLE)[0]:
            middle, (width, height), angle = core = cv2.minAreaRect(contour)
            if min(width, height) < _THINNEST or _score(chances, core) < _LEAST_SCORE:
                continue
            more = _GROWTH * width * height / (width + height)
            corners = cv2.boxPoints((middle, (width + more, height + more), angle))
            yield np.clip(_clockwise(corners) * size / fitted, 0, size).round().astype(np.float32)

    def _chances(self, picture: Pixels) -> NDArray[np.float32]:
        """For each pixel, that it is in the core of a line."""
        batch = ((picture.astype(np.float32) / 255 - _MEAN) / _DEVIATION).transpose(2, 0, 1)[None]
        chances: NDArray[np.float32] = self._session.run(None, {self._input: batch})[0][0, 0]
        if chances.shape != picture.shape[:2]:
            raise ValueError("it does not give a score for each pixel")
        return chances


def _score(chances: NDArray[np.float32], core: cv2.typing.RotatedRect) -> float:
    corners = cv2.boxPoints(core).astype(np.int32)
    left, top = np.maximum(corners.min(axis=0), 0)
    right, bottom = corners.max(axis=0) + 1
    around = chances[top:bottom, left:right]
    inside = cv2.fillPoly(np.zeros(around.shape, np.uint8), [corners - (left, top)], 1)
    return float(cv2.mean(around, inside)[0])


def _clockwise(corners: Corners) -> Corners:
    """From the top left."""
    across = corners[np.argsort(corners[:, 0], kind="stable")]
    left, right = (pair[np.argsort(pair[:, 1])] for pair in (across[:2], across[2:]))
    return np.array([left[0], right[0], right[1], left[1]])
