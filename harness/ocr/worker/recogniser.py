"""PaddleOCR's recogniser, run straight on onnxruntime, which starts and reads much faster."""

import runpy
from collections.abc import Sequence
from importlib.util import find_spec
from pathlib import Path
from typing import Any, NamedTuple

import cv2
import numpy as np
import onnxruntime
import yaml
from numpy.typing import NDArray

Pixels = NDArray[np.uint8]
"""Rows, columns, and blue, green and red."""

_USUAL_HEIGHT = 48
_LOW_HEIGHT = 32
_NARROWEST = 16
_WIDEST = 3200
_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


class BadModel(Exception):
    def __init__(self, folder: Path, cause: object) -> None:
        super().__init__(f"the model in {folder.name}/ cannot be loaded ({str(cause)[:300]})")


class Recognised(NamedTuple):
    text: str
    confidence: float


def session_for(model: bytes, *, keeps_memory: bool = True) -> Any:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    options.enable_mem_pattern = False  # No two inputs have the same size.
    options.enable_cpu_mem_arena = keeps_memory
    options.log_severity_level = 3
    return onnxruntime.InferenceSession(model, options, providers=["CPUExecutionProvider"])


class Recogniser:
    def __init__(self, folder: Path) -> None:
        try:
            config = yaml.load((folder / "inference.yml").read_bytes(), _LOADER)
            self._classes = ["", *map(str, config["PostProcess"]["character_dict"]), " "]
            model = _onnx_model((folder / "inference.onnx").read_bytes())
            self._input = model.graph.input[0].name
            rows = model.graph.input[0].type.tensor_type.shape.dim[2]
            self._height = rows.dim_value or _USUAL_HEIGHT
            self._low_height = _LOW_HEIGHT if _allow_low_strips(model.graph) else self._height
            self._session = session_for(model.SerializeToString())
            classes = self._frames(np.zeros((self._low_height, _NARROWEST, 3), np.uint8)).shape[1]
        except Exception as error:  # onnxruntime's errors have no common base.
            raise BadModel(folder, f"{type(error).__name__}: {error}") from error
        if classes not in (len(self._classes), len(self._classes) - 1):  # The space is optional.
            raise BadModel(folder, f"it has {classes} classes, which character_dict does not fit")
        self.alphabet = frozenset(self._classes)

    def read(self, strip: Pixels, stretch: float = 1) -> Recognised:
        """At the size that the model was trained on."""
        width = strip.shape[1] * self._height / strip.shape[0] * stretch
        frames = self._frames(_resized(strip, max(width, _NARROWEST), self._height))
        kept, classes = _characters_in(frames)
        return Recognised(
            text="".join(self._classes[index] for index in classes).strip(),
            confidence=float(frames[kept, classes].mean()) if len(kept) else 0,
        )

    def skim(self, strips: Sequence[tuple[Pixels, float]]) -> list[str]:
        """Each strip, with its stretch, at about a third of the cost and with a few more mistakes.

        They are read side by side, and a character belongs to the strip in which it was seen.
        """
        parts = [
            _resized(strip, max(strip.shape[1] * stretch, _NARROWEST), self._low_height)
            for strip, stretch in strips
        ]
        ends = np.cumsum([part.shape[1] for part in parts])
        frames = self._frames(np.hstack(parts))
        kept, classes = _characters_in(frames)
        texts = [""] * len(parts)
        owners = np.searchsorted(ends, (kept + 0.5) * ends[-1] / len(frames))
        for owner, index in zip(owners, classes, strict=True):
            texts[owner] += self._classes[index].strip()
        return texts

    def _frames(self, strip: Pixels) -> NDArray[np.float32]:
        batch = strip.transpose(2, 0, 1)[None].astype(np.float32) / 127.5 - 1
        frames: NDArray[np.float32] = self._session.run(None, {self._input: batch})[0][0]
        return frames


def _resized(strip: Pixels, width: float, height: int) -> Pixels:
    method = cv2.INTER_AREA if strip.shape[0] > height else cv2.INTER_CUBIC
    resized: Pixels = cv2.resize(strip, (min(round(width), _WIDEST), height), interpolation=method)
    return resized


def _characters_in(frames: NDArray[np.float32]) -> tuple[NDArray[np.intp], NDArray[np.intp]]:
    """The frame in which each character begins, and its class. Class 0 is CTC's blank."""
    best = frames.argmax(axis=1)
    kept = np.flatnonzero((best != 0) & (np.diff(best, prepend=0) != 0))
    return kept, best[kept]


def _onnx_model(data: bytes) -> Any:
    """With onnx's protobuf classes alone. Importing all of onnx would triple our start."""
    package = find_spec("onnx")
    assert package and package.origin
    classes = runpy.run_path(str(Path(package.origin).with_name("onnx_ml_pb2.py")))
    return classes["ModelProto"].FromString(data)


def _allow_low_strips(graph: Any) -> bool:
    """PP-OCR's backbone is convolutional, and only its closing pool insists on 48 rows.

    Padding that pool, with a row that does not count, changes nothing for a strip of 48.
    """
    pools = [node for node in graph.node if node.op_type == "AveragePool"]
    shapes = [{entry.name: list(entry.ints) for entry in pool.attribute} for pool in pools]
    if [(shape["kernel_shape"], shape.get("strides")) for shape in shapes] != [([3, 2], [3, 2])]:
        return False
    del pools[0].attribute[:]
    attributes = {"kernel_shape": [3, 2], "strides": [3, 2], "pads": [0, 0, 1, 0]}
    for name, numbers in attributes.items():
        pools[0].attribute.add(name=name, type="INTS", ints=numbers)
    graph.input[0].type.tensor_type.shape.dim[2].dim_param = "height"
    del graph.value_info[:]
    return True
