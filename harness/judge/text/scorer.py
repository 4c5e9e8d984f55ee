"""What tells whether one text follows from another. Users can supply their own."""

import runpy
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple, Protocol

from harness.records.errors import HarnessError


class Relation(NamedTuple):
    """Two probabilities. What is left of 1 is for "the premise does not say"."""

    entails: float
    contradicts: float


class Scorer(Protocol):
    def score(self, premise: str, hypothesis: str) -> tuple[float, float]:
        """The probabilities that the premise entails the hypothesis, and that it contradicts it."""


class FileScorer:
    """The function `score` of a user's Python file, which is run when it is first needed."""

    def __init__(self, file: Path) -> None:
        self._file = file

    @cached_property
    def _function(self) -> Any:
        function = runpy.run_path(str(self._file)).get("score")
        if not callable(function):
            raise ValueError("it has no function `score`")
        return function

    def score(self, premise: str, hypothesis: str) -> Relation:
        try:
            found = Relation(*map(float, self._function(premise, hypothesis)))
            if not all(0 <= probability <= 1 for probability in found):
                raise ValueError(f"it returned {tuple(found)}")
        except (Exception, SystemExit) as error:
            raise HarnessError(
                f"The scorer {self._file} failed: {type(error).__name__}: {error}\n"
                "It must define score(premise, hypothesis), which returns two probabilities: "
                "of entailment and of contradiction. Check scoring.scorer in harness.yaml."
            ) from error
        return found
