"""A generated case, with the answers by which it is itself tested."""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random

from pydantic import JsonValue

from harness.packs.author import Author
from harness.records.api import ScriptedTool
from harness.records.blob import Blob
from harness.records.evidence import ToolCall

Picture = Callable[[Random], Blob]
"""Drawn only when the case is written to disk."""


@dataclass(frozen=True)
class ExampleReply:
    text: str
    calls: tuple[ToolCall, ...] = ()


@dataclass(frozen=True)
class Item:
    """A question and its key. Only the question and the expectation go into a case folder."""

    question: str
    must: dict[str, JsonValue]
    right: ExampleReply
    wrong: ExampleReply
    hedged: ExampleReply
    """Gives the right answer beside wrong ones, and commits to none."""
    golden: str | None = None


@dataclass(frozen=True)
class CaseDesign:
    item: Item
    pictures: tuple[Picture, ...] = ()
    control: bool = False
    earlier: tuple[str, ...] = ()
    """Turns before the question. Their answers are not judged."""
    tools: tuple[ScriptedTool, ...] = ()


@dataclass(frozen=True)
class Recipe:
    """One kind of case."""

    kind: str
    count: int
    """A multiple of 3 for the languages, and of 6 if half are controls."""
    write: Callable[[Author], CaseDesign]
