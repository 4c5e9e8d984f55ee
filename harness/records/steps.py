"""The seam for steps. Other packages add theirs as entry points in `harness.steps`."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Protocol

from harness.records.base import Record
from harness.records.blob import Upload
from harness.records.conversation import Conversation
from harness.records.evidence import Evidence
from harness.records.expectation import Expectation
from harness.records.registry import Plugin, Registry


class Scene(Protocol):
    """What a step acts on: the conversation of one attempt."""

    @property
    def conversation(self) -> Conversation: ...

    @property
    def folder(self) -> Path:
        """The chain's folder."""

    @property
    def timeout(self) -> float: ...

    @property
    def answer(self) -> str:
        """The chat's latest answer."""

    def load(self, path: Path) -> Upload:
        """A file that the step's argument names."""

    async def ask(self, question: str | None) -> None:
        """Ask this, or else the case's next question."""

    async def capture(self, selector: str | None) -> None:
        """Take a screenshot of the latest answer, or take this element as the answer."""

    def observe(self, evidence: Evidence) -> None:
        """Offer some output to the next `assert`."""

    def add_assertion(self, expectation: Expectation | None) -> None:
        """Judge the latest output by this as well. None stands for the case's own expectation."""

    def fail(self, check: str, detail: str) -> None:
        """Fail the latest output as a check would, and end the conversation."""

    async def click(self, selector: str) -> None:
        """Click an element. If an `assert` follows, wait for the answer that the click brings."""


@dataclass(frozen=True)
class Step(Plugin):
    run: Callable[[Any, Scene], Awaitable[None]]


class StepCall(Record):
    name: str
    argument: Any = None

    @property
    def asks_the_case(self) -> bool:
        return self.name == "ask" and self.argument is None


def split_at_ask(steps: Sequence[StepCall]) -> tuple[Sequence[StepCall], Sequence[StepCall]]:
    """Those that run once, and those from the plain `ask` on, which run for each turn."""
    first_ask = next((i for i, call in enumerate(steps) if call.asks_the_case), len(steps))
    return steps[:first_ask], steps[first_ask:]


STEPS = Registry("step", "harness.steps", Step, "harness.runner.steps")
DEFAULT_STEPS = tuple(StepCall(name=name) for name in ("open", "ask", "capture", "ocr", "assert"))
