"""Finding and reading text in pixels that have no page text: images, canvases, charts."""

from collections.abc import Iterator, Sequence
from pathlib import Path

import cv2
import numpy as np
import yaml
from numpy.typing import NDArray

from .recogniser import BadModel, Pixels, Recognised, Recogniser
from .wire import Message

Corners = NDArray[np.float32]
"""Four points, clockwise from the top left."""

_TILE = 1280
_OVERLAP = 160
_MARGIN = 16
_LEAST_CONFIDENCE = 0.6


class PictureReader:
    def __init__(self, folder: Path, recogniser: Recogniser) -> None:
        from paddleocr import TextDetection

        self._recogniser = recogniser
        try:
            self._detector = TextDetection(
                model_name=yaml.safe_load((folder / "inference.yml").read_bytes())["Global"][
                    "model_name"
                ],
                model_dir=str(folder),
                device="cpu",
                engine="onnxruntime",
                engine_config={"intra_op_num_threads": 1, "enable_cpu_mem_arena": False},
                limit_type="max",
                limit_side_len=_TILE,
            )
        except Exception as error:  # PaddleOCR raises bare Exception too.
            raise BadModel(folder, f"{type(error).__name__}: {error}") from error

    def read(self, image: Pixels, box: Sequence[int]) -> list[Message]:
        x, y, width, height = box
        picture = cv2.copyMakeBorder(
            image[y : y + height, x : x + width], *[_MARGIN] * 4, cv2.BORDER_REPLICATE
        )
        found = []
        for corners in _joined(list(self._detect(picture))):
            read = self._recognise(picture, corners)
            if read.text and read.confidence >= _LEAST_CONFIDENCE:
                left, top, across, down = cv2.boundingRect(corners)
                place = [max(x, x + left - _MARGIN), max(y, y + top - _MARGIN), across, down]
                found.append({"text": read.text, "box": place})
        return found

    def _detect(self, picture: Pixels) -> Iterator[Corners]:
        for top in _tile_starts(picture.shape[0]):
            for left in _tile_starts(picture.shape[1]):
                tile = picture[top : top + _TILE, left : left + _TILE]
                if np.ptp(tile, axis=(0, 1)).max() > 0:
                    for corners in self._detector.predict(tile)[0]["dt_polys"]:
                        yield (corners + np.array([left, top])).astype(np.float32)

    def _recognise(self, picture: Pixels, corners: Corners) -> Recognised:
        strip = _straightened(picture, corners)
        turns = (0, 1, 3) if strip.shape[0] > 1.5 * strip.shape[1] else (0,)
        readings = [self._recogniser.read(np.rot90(strip, turn).copy()) for turn in turns]
        return max(readings, key=lambda reading: reading.confidence)


def _tile_starts(length: int) -> range:
    return range(0, max(1, length - _OVERLAP), _TILE - _OVERLAP)


def _joined(found: list[Corners]) -> list[Corners]:
    return found


def _straightened(picture: Pixels, corners: Corners) -> Pixels:
    width = max(1, round(float(np.linalg.norm(corners[1] - corners[0]))))
    height = max(1, round(float(np.linalg.norm(corners[3] - corners[0]))))
    upright = np.array([[0, 0], [width, 0], [width, height], [0, height]], np.float32)
    transform = cv2.getPerspectiveTransform(corners, upright)
    strip: Pixels = cv2.warpPerspective(
        picture, transform, (width, height), borderMode=cv2.BORDER_REPLICATE
    )
    return strip
