"""One conversation with a chat, and the file that defines it."""

from pathlib import Path
from typing import Literal

from pydantic import Field

from harness.records.api import ScriptedTool
from harness.records.base import Record
from harness.records.conversation import DoAction, FaultKind
from harness.records.expectation import Expectation
from harness.records.policy import FallbackPrompt

DEFAULT_MAX_TURNS = 8


class CaseKey(Record):
    """The identity of a case in the history."""

    chain: str
    target: str
    case: str
    variant: str = ""
    """Its phrasing, its row of `vars` and its cell of the matrix, where it has any."""

    def __str__(self) -> str:
        return f"{self.case} [{self.variant}]" if self.variant else self.case


class Origin(Record):
    """The file that holds a case: its `expectation.json`, its chain, or its table."""

    kind: Literal["folder", "inline", "table"]
    file: Path
    chain_file: Path
    columns: dict[str, tuple[str, ...]] = {}
    """For a table: the headings that the chain's `columns` gives for each key."""
    sheet: str | None = None


class Variant(Record):
    """One cell of a matrix: how attached images are changed before they are sent."""

    size: str | None = None
    jpeg_quality: int | None = None


class Turn(Record):
    """One thing that the user does: a `question`, a `goal`, a `click`, an `edit` or a `do`."""

    question: str = ""
    attach: tuple[Path, ...] = ()
    expect: Expectation = Field(default_factory=Expectation)
    """For the turn's last answer. The chain's defaults are already merged in."""
    click: str | None = None
    """The label of a button that the bot offers."""
    edit: str | None = None
    """The new text of the user's last message."""
    do: DoAction | None = None
    stop: bool = False
    """Press Stop after the first words of the answer."""
    fault: FaultKind | None = None
    input_method: bool = False
    """Compose the question as a Chinese input method does."""
    shown_as_typed: bool = False
    """Require the chat to show the question with all its lines, and its markup as text."""
    goal: str | None = None
    """What a model that plays the user should try to achieve."""
    replies: dict[str, str] = {}
    """What to send when the answer matches a regular expression, which ignores case."""
    max_turns: int = DEFAULT_MAX_TURNS
    """The most messages that a `goal` sends, or the most `replies`."""
    expect_earlier: Expectation = Field(default_factory=Expectation)
    """The chain's defaults, for the answers that `replies`, a `goal` or a step go on from."""
    save: dict[str, str] = {}
    """By name, a regular expression to find in the last answer. Its first group is the value."""

    @property
    def needs_browser(self) -> bool:
        """Whether it uses the page's controls. Such a turn can fail with no expectation."""
        typing = self.input_method or self.shown_as_typed
        return bool(self.click or self.edit or self.do or self.stop or self.fault or typing)

    @property
    def is_answered(self) -> bool:
        """Whether it should bring a new and whole answer."""
        return self.do in (None, "regenerate") and not (self.stop or self.fault)

    @property
    def can_fail(self) -> bool:
        return self.needs_browser or bool(self.save) or self.expect.can_fail

    @property
    def label(self) -> str:
        """The question, or else what is done, as in `click: Yes`."""
        done = {"click": self.click, "edit": self.edit, "do": self.do, "goal": self.goal}
        return next((f"{key}: {text}" for key, text in done.items() if text), self.question)


class Case(Record):
    """All its paths are absolute."""

    key: CaseKey
    origin: Origin
    turns: tuple[Turn, ...]
    tags: tuple[str, ...] = ()
    variant: Variant = Variant()
    scripted_tools: tuple[ScriptedTool, ...] = ()
    fallback_prompt: FallbackPrompt | None = None
    retry: bool = True
    skip: str | None = None
    draft: bool = False
    description: str = ""
    role: str | None = None
    """The name of one of the chain's roles. It is written `as`."""
    device: str | None = None
    """One of Playwright's device names, in place of the target's."""
    vars: dict[str, str] = {}
    """This variant's row of `vars`. The values are already filled into the turns."""
