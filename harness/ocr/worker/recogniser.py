"""PaddleOCR's recogniser, run straight on onnxruntime, which starts and reads much faster."""

import runpy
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


class BadModel(Exception):
    def __init__(self, folder: Path, cause: object) -> None:
        super().__init__(f"the model in {folder.name}/ cannot be loaded ({str(cause)[:300]})")


class Recognised(NamedTuple):
    text: str
    confidence: float


class Recogniser:
    def __init__(self, folder: Path) -> None:
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        options.enable_mem_pattern = False  # No two strips have the same width.
        options.log_severity_level = 3
        try:
            config = yaml.load((folder / "inference.yml").read_bytes(), yaml.CSafeLoader)
            self._classes = ["", *map(str, config["PostProcess"]["character_dict"]), " "]
            model = _onnx_model((folder / "inference.onnx").read_bytes())
            self._input = model.graph.input[0].name
            rows = model.graph.input[0].type.tensor_type.shape.dim[2]
            self._height = rows.dim_value or _USUAL_HEIGHT
            self._low_height = _LOW_HEIGHT if _allow_low_strips(model.graph) else self._height
            self._session = onnxruntime.InferenceSession(
                model.SerializeToString(), options, providers=["CPUExecutionProvider"]
            )
            classes = self._frames(np.zeros((self._low_height, _NARROWEST, 3), np.uint8)).shape[1]
        except Exception as error:  # onnxruntime's errors have no common base.
            raise BadModel(folder, f"{type(error).__name__}: {error}") from error
        if classes not in (len(self._classes), len(self._classes) - 1):  # The space is optional.
            raise BadModel(folder, f"it has {classes} classes, which character_dict does not fit")
        self.alphabet = frozenset(self._classes)

    def read(self, strip: Pixels, stretch: float = 1) -> Recognised:
        """At the size that the model was trained on."""
        width = strip.shape[1] * self._height / strip.shape[0] * stretch
        return self._decode(strip, round(width), self._height)

    def skim(self, strip: Pixels, width: int) -> Recognised:
        """At about a third of the cost, with a few more mistakes."""
        return self._decode(strip, width, self._low_height)

    def _decode(self, strip: Pixels, width: int, height: int) -> Recognised:
        size = (min(max(width, _NARROWEST), _WIDEST), height)
        method = cv2.INTER_AREA if strip.shape[0] > height else cv2.INTER_CUBIC
        frames = self._frames(cv2.resize(strip, size, interpolation=method))
        best = frames.argmax(axis=1)
        kept = np.flatnonzero((best != 0) & (np.diff(best, prepend=0) != 0))
        return Recognised(
            text="".join(self._classes[index] for index in best[kept]).strip(),
            confidence=float(frames[kept, best[kept]].mean()) if len(kept) else 0,
        )

    def _frames(self, strip: Pixels) -> NDArray[np.float32]:
        batch = strip.transpose(2, 0, 1)[None].astype(np.float32) / 127.5 - 1
        frames: NDArray[np.float32] = self._session.run(None, {self._input: batch})[0][0]
        return frames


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
