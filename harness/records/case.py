"""One conversation to hold with a chat, and where it was written down."""

from pathlib import Path
from typing import Literal

from harness.records.api import ScriptedTool
from harness.records.base import Record
from harness.records.expectation import Expectation
from harness.records.policy import FallbackPrompt


class CaseKey(Record):
    """The identity of a case in the history."""

    chain: str
    target: str
    case: str
    variant: str = ""

    def __str__(self) -> str:
        return f"{self.case} [{self.variant}]" if self.variant else self.case


class Origin(Record):
    """The file that holds a case: its `expectation.json`, its chain, or its table."""

    kind: Literal["folder", "inline", "table"]
    file: Path
    chain_file: Path


class Variant(Record):
    """One cell of a matrix: how attached images are changed before they are sent."""

    size: str | None = None
    jpeg_quality: int | None = None


class Turn(Record):
    question: str
    attach: tuple[Path, ...] = ()
    expect: Expectation = Expectation()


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
