"""The seam for checks. Other packages add theirs as entry points in `harness.checks`."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Literal, Protocol

from harness.records.base import Record
from harness.records.document import Document
from harness.records.evidence import Evidence
from harness.records.registry import Plugin, Registry
from harness.records.verdict import ClaimStep

Need = Literal["ocr", "embedding", "entailment", "llm"]


class Finding(Record):
    outcome: Literal["pass", "fail", "unsure", "cannot_run"]
    detail: str = ""
    claim_steps: tuple[ClaimStep, ...] = ()

    @classmethod
    def of(cls, passed: bool, detail: str) -> "Finding":
        return cls(outcome="pass" if passed else "fail", detail=detail)


class Subject(Protocol):
    """What a check may look at."""

    @property
    def text(self) -> str:
        """The bot's words, with the text in its pictures.

        A check that only forbids gets all that the bot's side of the turn displays.
        """

    @property
    def document(self) -> Document:
        """The answer with its parts kept apart: blocks, sources, links, buttons and files."""

    @property
    def evidence(self) -> Evidence: ...

    def cosine(self) -> float | None:
        """Similarity to the nearest golden text. None if there is none."""

    def embedding(self, text: str) -> tuple[float, ...]:
        """A unit vector from the Sentence-BERT model."""

    def entailment(self, premise: str, claim: str) -> tuple[float, float]:
        """The probabilities that the premise entails the claim, and that it contradicts it."""

    def meets(self, rubric: str) -> Finding:
        """Ask the stepwise judge."""


@dataclass(frozen=True)
class Check(Plugin):
    run: Callable[[Any, Subject], Finding]
    negative: bool | Callable[[Any], bool] = False
    """Whether it only forbids, as `not_contains` does; or a function of its argument that says."""
    needs: tuple[Need, ...] = ()

    def only_forbids(self, written: object) -> bool:
        return self.negative(self.parse(written)) if callable(self.negative) else self.negative


CHECKS = Registry("check", "harness.checks", Check, "harness.judge.checks")
