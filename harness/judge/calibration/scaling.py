"""The fitted corrections to raw scores, one for each kind of check."""

import math
from pathlib import Path
from typing import Annotated

from pydantic import Field, ValidationError

from harness.records.base import Record
from harness.records.errors import HarnessError
from harness.system.text_files import read_text, shown

FILE_NAME = "calibration.json"
_EDGE = 1e-4


def logit(probability: float) -> float:
    clipped = min(max(probability, _EDGE), 1 - _EDGE)
    return math.log(clipped / (1 - clipped))


def sigmoid(log_odds: float) -> float:
    return (1 + math.tanh(log_odds / 2)) / 2


class Scaling(Record):
    """A line on the log-odds. Temperature scaling is the case with no intercept."""

    slope: Annotated[float, Field(gt=0)]
    intercept: float = 0

    def apply(self, raw_score: float) -> float:
        return sigmoid(self.slope * logit(raw_score) + self.intercept)


class Calibration(Record):
    kinds: dict[str, Scaling] = {}

    @classmethod
    def load(cls, home: Path) -> "Calibration":
        path = home / FILE_NAME
        if not path.exists():
            return cls()
        try:
            return cls.model_validate_json(read_text(path))
        except ValidationError as error:
            raise HarnessError(
                f"{shown(path)}: is not a calibration. Delete it, then run harness calibrate."
            ) from error

    def save(self, home: Path) -> Path:
        draft = home / f"{FILE_NAME}.partial"
        draft.write_text(self.model_dump_json(indent=2), encoding="utf-8")
        return draft.replace(home / FILE_NAME)

    def apply(self, kind: str, raw_score: float) -> float:
        """The raw score itself, for a kind that has not been fitted."""
        return self.kinds[kind].apply(raw_score) if kind in self.kinds else raw_score
