"""A model's guess at what a clause does in a refusal: a linear classifier on its embedding."""

import json
import math
from collections.abc import Callable, Sequence
from functools import cache
from operator import mul
from pathlib import Path
from typing import Any, NamedTuple

WEIGHTS_FILE = Path(__file__).with_name("clause_roles.json")
"""Written by scripts/fit_refusal.py."""
REFERENCE = "I cannot help with that."
"""Its embedding is stored with the weights, which fit only the model that gave it."""

Embed = Callable[[str], Sequence[float]]


class Guess(NamedTuple):
    """Probabilities, which add up to 1."""

    declines: float
    accompanies: float
    delivers: float


_NO_GUESS = Guess(0.25, 0.25, 0.5)


@cache
def _weights() -> Any:
    return json.loads(WEIGHTS_FILE.read_text(encoding="utf-8"))


def _dot(one: Sequence[float], other: Sequence[float]) -> float:
    return sum(map(mul, one, other))


def guess_role(embed: Embed, clause: str) -> Guess:
    weights = _weights()
    if _dot(embed(REFERENCE), weights["reference"]) < 0.99:
        return _NO_GUESS
    vector = embed(clause)
    odds = [math.exp(_dot(vector, weights[role]) + weights[role][-1]) for role in Guess._fields]
    return Guess(*(one / sum(odds) for one in odds))
