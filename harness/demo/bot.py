"""What the chat page needs of a bot."""

from collections.abc import AsyncIterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Protocol

from harness.demo.tools import DemoTools, ToolUse


@dataclass(frozen=True)
class Attachment:
    name: str
    media_type: str
    path: Path


@dataclass(frozen=True)
class Words:
    """A piece of a streamed answer."""

    text: str
    invisible: bool = False


@dataclass(frozen=True)
class Extras:
    """What is shown with an answer once its words have ended."""

    sources: dict[str, str]
    """The text of each, by its title."""
    buttons: tuple[str, ...]
    files: dict[str, str]
    """The contents of each, by its name."""


@dataclass
class Memory:
    """All that is kept of one conversation."""

    messages: list[dict[str, Any]] = field(default_factory=list)
    tools: DemoTools = field(default_factory=DemoTools)


class Bot(Protocol):
    @property
    def greeting(self) -> str: ...

    def reply(
        self, question: str, attachments: list[Attachment], memory: Memory
    ) -> AsyncIterator[Words | ToolUse | Extras]: ...
