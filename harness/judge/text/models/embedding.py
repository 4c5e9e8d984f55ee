"""Sentence-BERT embeddings of texts of any length."""

import math
from collections.abc import Sequence

from harness.judge.language.spelling import plain
from harness.judge.text.models.network import Network

_SPECIAL_TOKENS = 8


def _unit(vector: Sequence[float]) -> tuple[float, ...]:
    length = math.hypot(*vector) or 1
    return tuple(part / length for part in vector)


def embed(network: Network, text: str) -> tuple[float, ...]:
    """A unit vector. A text past the model's limit gives the mean of its pieces, by length."""
    pieces = network.pieces(plain(text), network.manifest.max_tokens - _SPECIAL_TOKENS)
    weighted = [
        [part * max(1, len(piece)) for part in _unit(network.run(piece))] for piece in pieces
    ]
    return _unit([sum(parts) for parts in zip(*weighted, strict=True)])


def cosine(one: Sequence[float], other: Sequence[float]) -> float:
    return round(sum(left * right for left, right in zip(one, other, strict=True)), 4)
