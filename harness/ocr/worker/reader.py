"""One request: the lines that the browser located, and the text inside pictures."""

from functools import cached_property
from pathlib import Path

import cv2
import numpy as np

from .lines import Confirmed, read_line
from .pictures import PictureReader
from .recogniser import Recogniser
from .wire import Message


class Reader:
    def __init__(self, models: Path) -> None:
        self._models = models
        self._confirmed = Confirmed()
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
        lines = [
            read_line(self._recogniser, self._confirmed, image, line) for line in request["lines"]
        ]
        pictures = [
            self._pictures.read(image, box, request["scale"]) for box in request["pictures"]
        ]
        return {"lines": lines, "pictures": pictures}
