"""The shapes of chains and cases as users write them. The JSON Schemas come from these."""

from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field

from harness.records.api import ScriptedTool
from harness.records.base import Many, Record, Text
from harness.records.expectation import Expectation
from harness.records.policy import FallbackPrompt
from harness.records.settings.ocr import OcrMode, OcrSettings
from harness.records.settings.scoring import ModelSettings, ScoringSettings

ImageSize = Annotated[
    Literal["original", "360p", "480p", "720p", "1080p", "1440p", "4K"],
    BeforeValidator(lambda size: str(size).lower().replace("k", "K")),
]

_WORDS = dict.fromkeys(("否", "不", "无", "不是", "-", "–", "—", "none", "n/a", "#n/a", ""), False)
_WORDS |= dict.fromkeys(("是", "对"), True)
_YesOrNo = BeforeValidator(
    lambda word: _WORDS.get(word.strip().casefold(), word) if isinstance(word, str) else word
)
"""Taken as a reason, the "否" or "n/a" in a table's `skip` column would skip the case."""


class ExpectationForm(Expectation):
    tags: Many[Text] = ()


class TurnForm(Record):
    question: Text | None = None
    attach: Many[Path] = ()
    """Files to send with the question."""
    expect: ExpectationForm = ExpectationForm()


class CaseOptions(Record):
    id: Text | None = None
    """Unique in the chain. A case folder's name, by default."""
    tags: Many[Text] = ()
    turns: Many[TurnForm] = ()
    """One conversation of several questions."""
    scripted_tools: Many[ScriptedTool] = ()
    """Tools to offer on an API target."""
    fallback_prompt: FallbackPrompt | None = None
    retry: Annotated[bool, _YesOrNo] = True
    """False where asking twice has side effects."""
    skip: Annotated[bool | Text, Field(union_mode="left_to_right"), _YesOrNo] = False
    """True, or the reason."""
    draft: Annotated[bool, _YesOrNo] = False
    """A draft is `unsure` until it is approved."""


class CaseForm(TurnForm, CaseOptions):
    """A case in a chain."""


class ExpectationFile(ExpectationForm, CaseOptions):
    """The `expectation.json` of a case folder."""

    json_schema: str | None = Field(default=None, alias="$schema")
    attach: Many[Path] = ()
    """Files to send beside the folder's `input*` files."""


class Matrix(Record):
    image_size: Many[ImageSize] = ()
    jpeg_quality: Many[Annotated[int, Field(ge=1, le=100)]] = ()
    targets: Many[dict[str, Any]] = ()
    """Each is laid over the chain's `target`."""


class ChainSettings(Record):
    """The keys of `harness.yaml` that a chain may set for itself."""

    concurrency: int | None = None
    requests_per_minute: float | None = None
    outage_seconds: float | None = None
    ocr: OcrMode | OcrSettings | None = None
    scoring: ScoringSettings | None = None
    models: ModelSettings | None = None


class ChainForm(ChainSettings):
    """A task chain."""

    name: Text | None = None
    """The file's name, by default."""
    description: str = ""
    target: dict[str, Any] | str = {}
    timeout: Annotated[float, Field(gt=0, le=86_400)] = 120
    """Seconds for one answer."""
    dataset: Many[Path] = ()
    """Folders of cases, or CSV, XLSX or JSONL tables."""
    tags: Many[Text] = ()
    """Run only the cases that have one of these."""
    cases: Many[Any] = ()
    setup: Many[Any] = ()
    """Steps run once, such as a login."""
    steps: Many[Any] = ()
    """Steps for each case."""
    matrix: Matrix = Matrix()
