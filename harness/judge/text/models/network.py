"""Running one model: through onnxruntime on a CPU, or sentence-transformers on a GPU."""

import shutil
import threading
from collections.abc import Callable, Sequence
from functools import cached_property, partial
from pathlib import Path
from typing import Any

from harness.judge.text.models.cache import OutputCache
from harness.judge.text.models.folder import (
    ADAPTERS,
    GRAPH,
    TOKENIZER,
    Manifest,
    Role,
    manifest_in,
    prepared,
)
from harness.judge.text.models.known_pairs import check_known_pairs
from harness.judge.text.models.pretrained import Pretrained
from harness.records.errors import HarnessError
from harness.records.settings.scoring import ModelSettings

Forward = Callable[[dict[str, list[int]]], Any]
Place = tuple[int, int, int]
"""Which of two texts, and a start and an end in it."""


def _device(setting: str) -> str:
    if setting != "auto":
        return setting
    # Asking torch takes seconds, which a machine with no NVIDIA driver need not spend.
    if not shutil.which("nvidia-smi"):
        return "cpu"
    import torch

    return "cuda" if torch.cuda.is_available() else "cpu"


def onnx_forward(folder: Path, threads: int = 1) -> Forward:
    import numpy
    import onnxruntime

    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = threads
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")
    options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_DISABLE_ALL
    session = onnxruntime.InferenceSession(
        folder / GRAPH, options, providers=["CPUExecutionProvider"]
    )
    names = [entry.name for entry in session.get_inputs()]

    def forward(inputs: dict[str, list[int]]) -> Any:
        arrays = {name: numpy.array([inputs[name]], dtype=numpy.int64) for name in names}
        return session.run(None, arrays)[0][0]

    return forward


def torch_forward(role: Role, source: str, device: str) -> Forward:
    import torch

    pretrained = Pretrained(role, source, device, download=False)
    names = pretrained.model.tokenizer.model_input_names

    def forward(inputs: dict[str, list[int]]) -> Any:
        with torch.inference_mode():
            tensors = {name: torch.tensor([inputs[name]], device=device) for name in names}
            return pretrained.forward(tensors)[0].cpu().numpy()

    return forward


def pooling(encoded: Any, places: Sequence[Place]) -> Any:
    """The matrix that takes the mean of the tokens that end in each place."""
    import numpy

    sides = numpy.array([-1 if side is None else side for side in encoded.sequence_ids])
    ends = numpy.array(encoded.offsets)[:, 1]
    side, start, end = numpy.array(places).T[..., None]
    is_inside = (sides == side) & (start < ends) & (ends <= end)
    return (is_inside / is_inside.sum(axis=1, keepdims=True).clip(1)).astype(numpy.float32)


def _output(
    tokenizer: Any, forward: Forward, *texts: str, places: Sequence[Place] = ()
) -> list[float]:
    """Outputs for each token are averaged over each place, or else over the last text."""
    encoded = tokenizer.encode(*texts)
    output = forward(
        {
            "input_ids": encoded.ids,
            "token_type_ids": encoded.type_ids,
            "attention_mask": encoded.attention_mask,
        }
    )
    if output.ndim > 1:
        output = pooling(encoded, places or [(1, 0, len(texts[-1]))]) @ output
    return list(output.ravel().tolist())


class Network:
    """Loads on first use, and may be shared by threads.

    Inputs go one at a time: padding in a batch would make a score depend on its neighbours.
    """

    def __init__(
        self, role: Role, settings: ModelSettings, cache: OutputCache, threads: int = 1
    ) -> None:
        self._role: Role = role
        self._source: str = getattr(settings, role)
        self.is_tuned = self._source in ADAPTERS
        self._device = settings.device
        self._cache = cache
        self._threads = threads
        self._loading = threading.Lock()
        self._loaded: tuple[Any, Forward] | None = None

    @cached_property
    def _folder(self) -> Path:
        return prepared(self._role, self._source)

    @cached_property
    def manifest(self) -> Manifest:
        return manifest_in(self._folder)

    def prepare(self) -> Manifest:
        """Download and convert it, if that is still to do."""
        return self.manifest

    def load(self) -> tuple[Any, Forward]:
        with self._loading:
            self._loaded = self._loaded or self._load()
            return self._loaded

    def _load(self) -> tuple[Any, Forward]:
        from tokenizers import Tokenizer

        folder, device = self._folder, _device(self._device)
        try:
            tokenizer = Tokenizer.from_file(str(folder / TOKENIZER))
            tokenizer.no_padding()
            tokenizer.no_truncation()
            if device == "cpu":
                forward = onnx_forward(folder, self._threads)
            else:
                forward = torch_forward(self._role, self._source, device)
        except Exception as error:
            raise HarnessError(
                f"The {self._role} model could not be loaded on {device}: {error}\n"
                "Check models.device in harness.yaml, or repair it with: harness doctor --fetch"
            ) from error
        run = partial(_output, tokenizer, forward)
        check_known_pairs(self._role, self._source, self.manifest.labels, run)
        return tokenizer, forward

    def _token_ends(self, text: str) -> list[int]:
        return [end for _, end in self.load()[0].encode(text, add_special_tokens=False).offsets]

    def pieces(self, text: str, tokens: int, overlap: int = 0) -> list[str]:
        """The whole text, in pieces of at most so many tokens."""
        if len(text.encode()) < tokens // 2:
            return [text]
        ends = [0, *self._token_ends(text)[:-1], len(text)]
        last = len(ends) - 1
        starts = range(0, max(1, last - overlap), tokens - overlap)
        return [text[ends[start] : ends[min(start + tokens, last)]] for start in starts]

    def run(self, *texts: str, places: Sequence[Place] = ()) -> list[float]:
        key = (self.manifest.digest, *texts, *map(str, places))
        return self._cache.get(key, lambda: _output(*self.load(), *texts, places=places))
