"""One request: the lines that the browser located, and the text inside pictures."""

import os
from concurrent.futures import ThreadPoolExecutor
from functools import cached_property
from pathlib import Path

import cv2
import numpy as np

from .lines import LineReader
from .pictures import PictureReader
from .recogniser import Recogniser
from .wire import MOST_DIGESTS, Message, digests_in

_MOST_THREADS = 4


class Reader:
    def __init__(self, models: Path) -> None:
        self._models = models
        self._confirmed: set[bytes] = set()
        self._threads = ThreadPoolExecutor(min(_MOST_THREADS, os.cpu_count() or 1))
        cv2.setNumThreads(1)

    @cached_property
    def _recogniser(self) -> Recogniser:
        return Recogniser(self._models / "rec")

    @cached_property
    def _pictures(self) -> PictureReader:
        return PictureReader(self._models / "det", self._recogniser)

    def warm_up(self) -> None:
        _ = self._recogniser

    def read(self, request: Message, png: bytes) -> Message:
        image = cv2.imdecode(np.frombuffer(png, np.uint8), cv2.IMREAD_COLOR)
        if len(self._confirmed) > MOST_DIGESTS:
            self._confirmed.clear()
        self._confirmed |= digests_in(bytes.fromhex(request.get("confirmed", "")))
        reader = LineReader(self._recogniser, self._threads, self._confirmed)
        return {
            "lines": reader.read(image, request["lines"]),
            "pictures": [
                self._pictures.read(image, box, request["scale"]) for box in request["pictures"]
            ],
            "confirmed": b"".join(reader.newly_confirmed).hex(),
        }
