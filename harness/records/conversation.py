"""The seam between the runner and a chat. Methods raise `Fault` or `Interrupted`."""

from collections.abc import Awaitable, Callable, Mapping, Sequence
from contextlib import AbstractAsyncContextManager
from dataclasses import dataclass, field
from math import inf
from pathlib import Path
from typing import Protocol

from harness.records.api import ScriptedTool
from harness.records.blob import Upload
from harness.records.capture import Capture
from harness.records.evidence import Evidence
from harness.records.secrets import Secrets


@dataclass(frozen=True)
class Question:
    text: str
    uploads: tuple[Upload, ...]
    timeout: float
    max_tool_calls: int | None
    """Past this many, the agent is stopped."""
    in_flight: Callable[[], AbstractAsyncContextManager[object]]
    """Entered just before sending and left when the answer ends. It may have to wait."""


class Conversation(Protocol):
    async def open(self, url: str | None) -> None:
        """Go to the chat, ready for a first question, or else to `url` (which may be relative)."""

    async def ask(self, question: Question) -> Evidence:
        """Send a question and wait for the true end of its answer."""

    async def look_at(self, selector: str) -> Evidence:
        """Take an element, in place of the last answer, as the thing to capture."""

    async def capture(self, regions: Mapping[str, str], mask: Sequence[str]) -> Capture | None:
        """Shoot the last answer whole. None on a target that has no pixels."""

    async def wait_for(self, selector: str, timeout: float) -> None: ...

    async def click(self, selector: str) -> None: ...

    async def fill(self, selector: str, text: str) -> None: ...

    async def press(self, selector: str | None, key: str) -> None: ...

    async def upload(self, selector: str | None, uploads: Sequence[Upload]) -> None: ...


@dataclass(frozen=True)
class TargetOptions:
    home: Path
    """The history folder, for saved logins and the answer cache."""
    setup: Callable[[Conversation], Awaitable[None]] | None = None
    """The chain's `setup` steps. Every conversation starts from the state that they leave."""
    reuse_pages: bool = True
    """False where a chain's own steps may leave a page changed."""
    in_flight: float = inf
    """The most questions that will be asked at once."""
    secrets: Secrets = field(default_factory=Secrets)
    headed: bool = False
    trace_folder: Path | None = None


class Target(Protocol):
    async def start(self) -> None:
        """Launch what is needed and run `setup`. Raises `HarnessError` or `Fault`."""

    async def probe(self) -> str | None:
        """Why the chat is down, or None if it is up. Quick, and asks no question."""

    def conversation(
        self, name: str, tools: Sequence[ScriptedTool]
    ) -> AbstractAsyncContextManager[Conversation]:
        """A conversation that has seen no other. Many may be open at once."""

    async def close(self) -> None: ...
