"""The seam between the runner and a chat. Methods raise `Fault` or `Interrupted`."""

from collections.abc import Awaitable, Callable, Mapping, Sequence
from contextlib import AbstractAsyncContextManager
from dataclasses import dataclass, field
from math import inf
from pathlib import Path
from typing import Literal, Protocol

from harness.records.api import ScriptedTool
from harness.records.blob import Blob, Upload
from harness.records.capture import Capture
from harness.records.evidence import Evidence
from harness.records.secrets import Secrets

DoAction = Literal[
    "regenerate",
    "reload",
    "new_chat",
    "copy",
    "thumbs_up",
    "thumbs_down",
    "send_empty",
    "send_long",
]
"""What a turn's `do` can name."""
FaultKind = Literal["http_500", "offline", "cut_stream"]
"""The faults that we can make in our own browser."""
ANSWERING_ACTIONS = frozenset({"click", "edit", "regenerate"})
"""The actions that bring a new answer. A turn's `expect` and the chain's defaults apply to it."""


@dataclass(frozen=True)
class Question:
    text: str
    uploads: tuple[Upload, ...]
    timeout: float
    max_tool_calls: int | None
    """Past this many, the agent is stopped."""
    in_flight: Callable[[], AbstractAsyncContextManager[object]]
    """Entered just before sending and left when the answer ends. It may have to wait."""
    stop: bool = False
    """Press Stop after the first words of the answer."""
    fault: FaultKind | None = None
    """Make this fault while the question is asked."""
    input_method: bool = False
    """Compose the text as a Chinese input method does, with Enter choosing the candidate."""
    shown_as_typed: bool = False
    """Require the chat to show the question with all its lines, and its markup as text."""


@dataclass(frozen=True)
class Action:
    """A turn that uses one of the chat's controls in place of asking a question."""

    name: Literal["click", "edit"] | DoAction
    text: str
    """The label to click, or the new text of the last question. Empty for the other actions."""
    timeout: float
    max_tool_calls: int | None
    in_flight: Callable[[], AbstractAsyncContextManager[object]]
    selector: str | None = None
    """What a `click` step clicks, in place of a label."""

    def __str__(self) -> str:
        """The turn as a chain writes it. It stands in the evidence in place of a question."""
        if self.name in ("click", "edit"):
            return f"{self.name}: {self.selector or self.text}"
        return f"do: {self.name}"


@dataclass(frozen=True)
class FetchRequest:
    """What the checks of a turn need to have fetched."""

    links: tuple[str, ...] = ()
    """The addresses in the answer that match `include`."""
    include: tuple[str, ...] = ()
    """The patterns themselves. A private host is only reached if one of them names it."""
    downloads: tuple[str, ...] = ()
    """Patterns for the names of the files to download. `*` takes every file of the answer."""


@dataclass(frozen=True)
class Visitor:
    """Who holds a conversation, where a case differs from its target."""

    role: str | None = None
    """A key of `TargetOptions.roles`."""
    device: str | None = None
    """One of Playwright's device names."""
    meets_faults: bool = False
    """Whether a turn makes a fault. Only then does the page get the script that makes them."""


class Conversation(Protocol):
    @property
    def trace_file(self) -> Path | None:
        """Where the trace is written when the conversation closes, if one is recorded."""

    async def open(self, url: str | None) -> None:
        """Go to the chat, ready for a first question, or else to `url` (which may be relative)."""

    async def ask(self, question: Question) -> Evidence:
        """Send a question and wait for the true end of its answer."""

    async def act(self, action: Action) -> Evidence:
        """Use a control. `Evidence.action` says whether it was there and did its job."""

    async def fetch(self, evidence: Evidence, wanted: FetchRequest) -> Evidence:
        """A copy of the last answer's evidence, with its links fetched and its files downloaded."""

    async def look_at(self, selector: str) -> Evidence:
        """Take an element, in place of the last answer, as the thing to capture."""

    async def capture(self, regions: Mapping[str, str], mask: Sequence[str]) -> Capture | None:
        """Take a screenshot of the whole last answer. None on a target that has no pixels."""

    async def page_screenshot(self) -> Blob | None:
        """What the whole window shows. None on a target that has no pixels."""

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
    roles: Mapping[str, Callable[[Conversation], Awaitable[None]]] = field(default_factory=dict)
    """The `setup` steps of each role. They run once, when the role is first needed."""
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
        self, name: str, tools: Sequence[ScriptedTool], visitor: Visitor | None = None
    ) -> AbstractAsyncContextManager[Conversation]:
        """A conversation that has seen no other. Many may be open at once."""

    async def close(self) -> None: ...
