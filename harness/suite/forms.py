"""The shapes of chains and cases as users write them. The JSON Schemas come from these."""

import re
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field, WithJsonSchema

from harness.records.api import ScriptedTool
from harness.records.base import Many, Record, Text
from harness.records.case import DEFAULT_MAX_TURNS
from harness.records.conversation import DoAction, FaultKind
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
_AsName = BeforeValidator(
    lambda word: re.sub(r"[ -]+", "_", word.strip().lower()) if isinstance(word, str) else word
)
Phrasings = Annotated[Text, WithJsonSchema({"type": ["string", "number", "boolean", "array"]})]
"""By the time a case is validated, a list of phrasings has become one variant for each."""


class ExpectationForm(Expectation):
    tags: Many[Text] = ()
    intact: Annotated[bool, _YesOrNo] = True
    """False turns off the check for a garbled answer."""


class TurnOptions(Record):
    stop: Annotated[bool, _YesOrNo] = False
    """Press Stop after the first words of the answer."""
    fault: Annotated[FaultKind, _AsName] | None = None
    """A fault to make in the browser. The chat must tell its user, and recover."""
    input_method: Annotated[bool, _YesOrNo] = False
    """Compose the question as a Chinese input method does."""
    shown_as_typed: Annotated[bool, _YesOrNo] = False
    """Require the chat to show the question with all its lines, and its markup as text."""
    replies: dict[Text, Text] = {}
    """What to send when the answer matches a regular expression, which ignores case."""
    max_turns: Annotated[int, Field(ge=1, le=50)] = DEFAULT_MAX_TURNS
    """The most messages that a `goal` sends, or the most `replies`."""
    save: dict[Text, Text] = {}
    """By name, a regular expression to find in the answer. Later turns use it as `{{name}}`."""


class TurnForm(TurnOptions):
    question: Phrasings | None = None
    """The question, or a list of phrasings, each of which is a variant of the case."""
    goal: Text | None = None
    """In place of a question: what a model that plays the user should try to achieve."""
    click: Text | None = None
    """In place of a question: the label of a button that the bot offers."""
    edit: Text | None = None
    """In place of a question: the new text of the last question."""
    do: Annotated[DoAction, _AsName] | None = None
    """In place of a question: one of the chat's own controls."""
    attach: Many[Path] = ()
    """Files to send with the question."""
    expect: ExpectationForm = Field(default_factory=ExpectationForm)


class CaseOptions(Record):
    id: Text | None = None
    """Unique in the chain. A case folder's name, by default."""
    description: str = ""
    """What the case is for. Reports show it."""
    tags: Many[Text] = ()
    role: Text | None = Field(default=None, alias="as")
    """One of the chain's `roles`."""
    device: Text | None = None
    """One of Playwright's device names, in place of the target's."""
    vars: Many[dict[str, str]] | Path = ()
    """Rows of values for `{{name}}`, or the path of a table. Each row is a variant of the case."""
    turns: Many[TurnForm] = ()
    """One conversation of several turns."""
    intact: Annotated[bool, _YesOrNo] = True
    """False turns off the check for a garbled answer, in every turn."""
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


class ExpectationFile(ExpectationForm, TurnOptions, CaseOptions):
    """The `expectation.json` of a case folder."""

    json_schema: str | None = Field(default=None, alias="$schema")
    attach: Many[Path] = ()
    """Files to send beside the folder's `input*` files."""


class DefaultsForm(Record):
    expect: ExpectationForm = Field(default_factory=ExpectationForm)
    """For every answered turn. A case overrides a check by its name."""
    role: Text | None = Field(default=None, alias="as")
    """The role of the cases that name none."""
    intact: Annotated[bool, _YesOrNo] = True
    """False turns off the check for a garbled answer."""


class RoleForm(Record):
    setup: Many[Any] = ()
    """Steps run once, in place of the chain's `setup`."""


class DatasetForm(Record):
    file: Path
    """A folder of cases, or a CSV, XLSX or JSONL table."""
    columns: dict[Text, Many[Text]] = {}
    """For each of our column names, the table's own heading. Other columns are then ignored."""
    sheet: Text | None = None
    """The one sheet of a workbook to read."""


class Matrix(Record):
    image_size: Many[ImageSize] = ()
    jpeg_quality: Many[Annotated[int, Field(ge=1, le=100)]] = ()
    targets: Many[dict[str, Any]] = ()
    """The keys of each replace those of the chain's `target`."""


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
    dataset: Many[Any] = ()
    """Folders of cases, or CSV, XLSX or JSONL tables."""
    tags: Many[Text] = ()
    """Run only the cases that have one of these."""
    cases: Many[Any] = ()
    defaults: Any = None
    """What every case has, unless it says otherwise."""
    roles: dict[Text, Any] = {}
    """Users with a login of their own. A case names one with `as`."""
    setup: Many[Any] = ()
    """Steps run once, such as a login."""
    steps: Many[Any] = ()
    """Steps for each case."""
    matrix: Matrix = Matrix()
