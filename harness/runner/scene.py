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
from harness.records.steps import STEPS, StepCall, split_at_ask
from harness.runner.job import Files

InFlight = Callable[[], AbstractAsyncContextManager[object]]


@dataclass
class Observation:
    """An answer or other output, and what it will be held to once the page is free again."""

    evidence: Evidence
    awaits_capture: bool = False
    """Until it is captured, an answer cannot be judged."""
    asserted: list[Expectation] = field(default_factory=list)
    case_turn: tuple[Expectation, int] | None = None
    """The case's own expectation, and its index in the case's turns."""

    @property
    def claims(self) -> list[tuple[Expectation, int | None]]:
        of_steps = [(expectation, None) for expectation in self.asserted]
        return [*of_steps, self.case_turn] if self.case_turn else [*of_steps]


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
        self._asserted = chain.asserted
        self._turn = Turn(question="")
        self._turn_index = 0
        self._latest_answer: Observation | None = None

    async def perform(self, steps: Sequence[StepCall], turns: Sequence[Turn]) -> None:
        once, each_turn = split_at_ask(steps)
        if not any(call.name == "open" for call in once):
            await self.conversation.open(None)
        self._turn = turns[0]
        await self._run(once)
        for self._turn_index, self._turn in enumerate(turns):
            await self._run(each_turn)
            await self._capture_latest()
        if not each_turn and self._turn.expect.can_fail:
            self._latest("the case's expectation").case_turn = (self._turn.expect, 0)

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
        answer = self._answered(await self.conversation.ask(asked))
        self.unanswered = None
        if question is None:
            answer.case_turn = (self._turn.expect, self._turn_index)

    async def capture(self, selector: str | None) -> None:
        if selector:
            await self._look_at(selector)
        if self._latest_answer is None:
            raise Fault("setup", 'nothing to capture: put "ask" before it, or give it a selector')
        await self._capture_latest()

    def observe(self, evidence: Evidence) -> None:
        self.observations.append(Observation(evidence))

    def hold_to(self, expectation: Expectation) -> None:
        self._latest('"assert"').asserted.append(expectation)

    def _answered(self, evidence: Evidence) -> Observation:
        self._latest_answer = Observation(evidence, awaits_capture=True)
        self.observations.append(self._latest_answer)
        return self._latest_answer

    async def _look_at(self, selector: str) -> None:
        """An element stands in for an answer not yet captured; after that it is a new subject."""
        latest = self._latest_answer
        if latest and latest.awaits_capture and not latest.asserted:
            element = await self.conversation.look_at(selector)
            latest.evidence = latest.evidence.model_copy(update={"answer": element.answer})
        else:
            await self._capture_latest()
            self._answered(await self.conversation.look_at(selector))

    async def _capture_latest(self) -> None:
        latest = self._latest_answer
        if latest and latest.awaits_capture:
            expectations = (self._turn.expect, *self._asserted)
            regions = {n: r.selector for each in expectations for n, r in each.regions.items()}
            mask = [selector for each in expectations for selector in each.mask]
            capture = await self.conversation.capture(regions, mask)
            latest.evidence = latest.evidence.model_copy(update={"capture": capture})
            latest.awaits_capture = False

    def _latest(self, wanted_by: str) -> Observation:
        if not self.observations:
            raise Fault("setup", f"{wanted_by} has nothing to judge: ask, capture or run a script")
        return self.observations[-1]

    def _tool_limit(self) -> int | None:
        limits = (each.must.get("max_tool_calls") for each in (self._turn.expect, *self._asserted))
        return min((limit for limit in limits if isinstance(limit, int)), default=None)
