"""One request: the lines that the browser located, and the text inside pictures."""

import os
from collections import OrderedDict
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import cached_property, partial
from pathlib import Path

import cv2
import numpy as np

from .lines import Confirmed, read_line
from .pictures import PictureReader
from .recogniser import Pixels, Recogniser
from .wire import Message

_MOST_THREADS = 4
_LINES_AT_ONCE = 8
_MOST_CONFIRMED = 20_000


class Reader:
    def __init__(self, models: Path) -> None:
        self._models = models
        self._confirmed: OrderedDict[bytes, str] = OrderedDict()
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
        lines = list(self._read_lines(image, request["lines"]))
        pictures = [
            self._pictures.read(image, box, request["scale"]) for box in request["pictures"]
        ]
        return {"lines": lines, "pictures": pictures}

    def _read_lines(self, image: Pixels, lines: list[Message]) -> Iterator[Message]:
        """Words are remembered between groups, so the threads' timing changes no reading."""
        read = partial(read_line, self._recogniser, self._confirmed, image)
        for start in range(0, len(lines), _LINES_AT_ONCE):
            group = list(self._threads.map(read, lines[start : start + _LINES_AT_ONCE]))
            for line, confirmed in group:
                self._remember(confirmed)
                yield line

    def _remember(self, words: Confirmed) -> None:
        """Those that have gone unseen for longest make room."""
        for digest, text in words.items():
            self._confirmed[digest] = text
            self._confirmed.move_to_end(digest)
        while len(self._confirmed) > _MOST_CONFIRMED:
            self._confirmed.popitem(last=False)
