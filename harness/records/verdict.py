"""What the judge made of one turn."""

from typing import Literal

from pydantic import Field

from harness.records.base import Record
from harness.records.blob import Blob
from harness.records.capture import Box
from harness.records.expectation import Level

Outcome = Literal["pass", "fail", "unsure", "error"]
Cause = Literal[
    "wrong_answer",
    "not_visible",
    "looks_different",
    "no_baseline",
    "doubtful",
    "garbled",
    "broken_control",
    "app_error",
    "timeout",
    "overload",
    "network",
    "setup",
]


class Scores(Record):
    text: float | None = None
    cosine: float | None = None
    ssim: float | None = None
    blended: float | None = None


class CheckResult(Record):
    name: str
    level: Level
    passed: bool | None
    """None if the check could not run or could not tell."""
    detail: str = ""


class Mark(Record):
    """A line of the screenshot that a person could not see, or that OCR could not read."""

    kind: Literal["not_visible", "not_read"]
    box: Box
    detail: str


class ImageComparison(Record):
    name: str
    actual: Blob
    golden: Blob | None = None
    heat_map: Blob | None = None
    ssim: float | None = None
    passed: bool | None = None
    """None if there is no golden image."""
    detail: str = ""


class Fact(Record):
    """One statement of a golden text, and what the answer says about it."""

    fact: str
    outcome: Literal["supported", "contradicted", "missing"]
    evidence: str = ""
    """The part of the answer that decided, exactly as it stands in the bot's words."""
    essential: bool = True
    """False for a side remark, which an answer may leave out."""


class TextComparison(Record):
    """An answer against its nearest golden text."""

    golden: str
    outcome: Literal["pass", "fail", "unsure"]
    score: float
    raw_score: float | None = None
    """The probability before the user's own calibration, which is fitted on it. Cosine has none."""
    reason: str
    missing: tuple[str, ...] = ()
    """Facts of the golden text that the answer lacks, spelled as in the golden text."""
    conflicting: tuple[str, ...] = ()
    """What the answer says in their place, spelled as in the answer."""
    facts: tuple[Fact, ...] = ()


class ClaimStep(Record):
    """One step of the stepwise judge."""

    layer: Literal["perceive", "understand", "reason"]
    claim: str
    quote: str
    raw_confidence: float
    confidence: float
    holds: bool | None
    action: str


class Verdict(Record):
    outcome: Outcome
    cause: Cause | None = None
    reason: str = ""
    scores: Scores = Scores()
    thresholds: Scores = Scores()
    checks: tuple[CheckResult, ...] = ()
    """The turn's control, the user's checks, then `visible`, `intact`, `text` and each image."""
    text: TextComparison | None = None
    marks: tuple[Mark, ...] = ()
    images: tuple[ImageComparison, ...] = ()
    claim_steps: tuple[ClaimStep, ...] = ()
    embedding: tuple[float, ...] | None = None
    """Of an answer that did not pass, where the embedding model was in use."""
    personal_data: dict[str, str] = Field(default={}, exclude=True, repr=False)
    """What `no_pii` found, each with the label that replaces it in all output. Never stored."""
