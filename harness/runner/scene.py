"""Interpreting a chain's steps in one conversation."""

from collections.abc import Callable, Sequence
from contextlib import AbstractAsyncContextManager, nullcontext
from dataclasses import dataclass, field
from pathlib import Path

from harness.records.blob import Upload
from harness.records.case import Turn
from harness.records.chain import Chain
from harness.records.conversation import Conversation, Question
from harness.records.errors import Fault, HarnessError, Interrupted
from harness.records.evidence import Evidence
from harness.records.expectation import Expectation
from harness.records.steps import STEPS, StepCall
from harness.runner.job import Files

InFlight = Callable[[], AbstractAsyncContextManager[object]]


@dataclass
class Observation:
    """An answer or other output, and what it will be held to once the page is free again."""

    evidence: Evidence
    captured: bool = False
    claims: list[tuple[Expectation, int | None]] = field(default_factory=list)
    """Each with its index in the case's turns, or None if it comes from a step."""


class Performance:
    """The `Scene` that steps act on."""

    def __init__(
        self,
        conversation: Conversation,
        chain: Chain,
        files: Files,
        in_flight: InFlight = nullcontext,
    ) -> None:
        self.conversation = conversation
        self.folder = chain.file.parent
        self.timeout = chain.timeout
        self.observations: list[Observation] = []
        self.unanswered: Evidence | None = None
        """The question that is being asked."""
        self._files = files
        self._in_flight = in_flight
        self._asserted = [c.argument for c in chain.steps if isinstance(c.argument, Expectation)]
        self._turn = Turn(question="")
        self._latest_answer: Observation | None = None
        self._turn_answer: Observation | None = None

    async def perform(self, steps: Sequence[StepCall], turns: Sequence[Turn]) -> None:
        """The plain `ask` and the steps after it run once for each turn."""
        first_ask = next((i for i, call in enumerate(steps) if call.asks_the_case), len(steps))
        if not any(call.name == "open" for call in steps[:first_ask]):
            await self.conversation.open(None)
        self._turn = turns[0]
        await self._run(steps[:first_ask])
        for index, self._turn in enumerate(turns):
            self._turn_answer = None
            await self._run(steps[first_ask:])
            await self._capture_latest()
            if self._turn_answer or self._turn.expect.can_fail:
                subject = self._turn_answer or self._latest("the case's expectation")
                subject.claims.append((self._turn.expect, index))

    async def _run(self, steps: Sequence[StepCall]) -> None:
        for call in steps:
            try:
                await STEPS[call.name].run(call.argument, self)
            except (Fault, Interrupted, HarnessError):
                raise
            except Exception as error:
                detail = f'the step "{call.name}" broke: {type(error).__name__}: {error}'
                raise Fault("setup", detail) from error

    @property
    def answer(self) -> str:
        return self._latest_answer.evidence.answer if self._latest_answer else ""

    def load(self, path: Path) -> Upload:
        return self._files[path]

    async def ask(self, question: str | None) -> None:
        await self._capture_latest()
        uploads = () if question else tuple(map(self.load, self._turn.attach))
        text = question or self._turn.question
        self.unanswered = Evidence(prompt=text, uploads=uploads)
        asked = Question(text, uploads, self.timeout, self._tool_limit(), self._in_flight)
        self.observe(await self.conversation.ask(asked))
        self.unanswered = None
        self._latest_answer = self.observations[-1]
        if question is None:
            self._turn_answer = self._latest_answer

    async def capture(self, selector: str | None) -> None:
        if selector:
            await self._look_at(selector)
        if self._latest_answer is None:
            raise Fault("setup", 'nothing to capture: put "ask" before it, or give it a selector')
        await self._capture_latest()

    def observe(self, evidence: Evidence) -> None:
        self.observations.append(Observation(evidence))

    def hold_to(self, expectation: Expectation) -> None:
        self._latest('"assert"').claims.append((expectation, None))

    async def _look_at(self, selector: str) -> None:
        """An element stands in for an answer not yet captured; after that it is a new subject."""
        latest = self._latest_answer
        element = await self.conversation.look_at(selector)
        if latest and not latest.captured and not latest.claims:
            latest.evidence = latest.evidence.model_copy(update={"answer": element.answer})
        else:
            self.observe(element)
            self._latest_answer = self.observations[-1]

    async def _capture_latest(self) -> None:
        latest = self._latest_answer
        if latest and not latest.captured:
            expectations = (self._turn.expect, *self._asserted)
            regions = {n: r.selector for each in expectations for n, r in each.regions.items()}
            mask = [selector for each in expectations for selector in each.mask]
            capture = await self.conversation.capture(regions, mask)
            latest.evidence = latest.evidence.model_copy(update={"capture": capture})
            latest.captured = True

    def _latest(self, wanted_by: str) -> Observation:
        if not self.observations:
            raise Fault("setup", f"{wanted_by} has nothing to judge: ask, capture or run a script")
        return self.observations[-1]

    def _tool_limit(self) -> int | None:
        limits = (each.must.get("max_tool_calls") for each in (self._turn.expect, *self._asserted))
        return min((limit for limit in limits if isinstance(limit, int)), default=None)
