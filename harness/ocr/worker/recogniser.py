"""PaddleOCR's recogniser, run straight on onnxruntime: it starts and reads twice as fast."""

from pathlib import Path
from typing import NamedTuple

import cv2
import numpy as np
import onnxruntime
import yaml
from numpy.typing import NDArray

Pixels = NDArray[np.uint8]
"""Rows, columns, and blue, green and red."""


class BadModel(Exception):
    def __init__(self, part: str, cause: object) -> None:
        super().__init__(f"the model in {part}/ cannot be loaded ({str(cause)[:300]})")


class Recognised(NamedTuple):
    text: str
    confidence: float


class Recogniser:
    def __init__(self, folder: Path) -> None:
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        options.log_severity_level = 3
        try:
            config = yaml.load((folder / "inference.yml").read_bytes(), yaml.CSafeLoader)
            characters = [str(entry) for entry in config["PostProcess"]["character_dict"]]
            self._session = onnxruntime.InferenceSession(
                folder / "inference.onnx", options, providers=["CPUExecutionProvider"]
            )
        except Exception as error:  # onnxruntime's errors have no common base.
            raise BadModel(folder.name, repr(error)) from error
        self._classes = ["", *characters, " "]
        self.alphabet = frozenset(self._classes)
        self._input = self._session.get_inputs()[0]

    def read(self, strip: Pixels, stretch: float = 1) -> Recognised:
        height = 48
        width = max(16, round(strip.shape[1] * height / strip.shape[0] * stretch))
        resized = cv2.resize(strip, (width, height), interpolation=cv2.INTER_LINEAR)
        batch = resized.transpose(2, 0, 1)[None].astype(np.float32) / 127.5 - 1
        frames = self._session.run(None, {self._input.name: batch})[0][0]
        best = frames.argmax(axis=1)
        kept = np.flatnonzero((best != 0) & (np.diff(best, prepend=0) != 0))
        text = "".join(self._classes[index] for index in best[kept])
        return Recognised(text.strip(), float(frames[kept, best[kept]].mean()) if len(kept) else 0)
