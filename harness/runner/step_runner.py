"""Running a chain's steps and a case's turns in one conversation. Nothing is judged here."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import takewhile
from pathlib import Path

from harness.judge.needs import fetch_request
from harness.judge.wording import quoted
from harness.records.blob import Upload
from harness.records.case import Turn
from harness.records.chain import Chain
from harness.records.conversation import Action, Conversation, FetchRequest, Question
from harness.records.errors import Fault, HarnessError, Interrupted
from harness.records.evidence import Evidence
from harness.records.expectation import Expectation
from harness.records.steps import STEPS, StepCall, split_at_ask
from harness.records.verdict import CheckResult
from harness.runner.assertions import failed_check
from harness.runner.files import Files
from harness.runner.limits import InFlight, no_limit
from harness.runner.user import matching_reply, message_towards, saved_value
from harness.suite.variables import fill_turn


@dataclass
class Observation:
    """An answer or other output, and what it will be judged by once the page is free."""

    evidence: Evidence
    expect: Expectation = field(default_factory=Expectation)
    asserted: list[Expectation] = field(default_factory=list)
    case_turn: int | None = None
    earlier_in_turn: int | None = None
    failed: list[CheckResult] = field(default_factory=list)
    """The runner's own checks that it has failed, such as `save`."""
    awaits_capture: bool = False
    """Until it is captured, an answer cannot be judged."""


class _CannotGoOn(Exception):
    """The latest observation has failed in a way that makes later turns meaningless."""


class StepRunner:
    """The `Scene` that steps act on."""

    def __init__(
        self,
        conversation: Conversation,
        chain: Chain,
        files: Files,
        in_flight: InFlight = no_limit,
    ) -> None:
        self.conversation = conversation
        self.folder = chain.file.parent
        self.timeout = chain.timeout
        self.observations: list[Observation] = []
        self.turn = Turn()
        """The case's turn that is being played, with saved values filled in."""
        self._chain = chain
        self._files = files
        self._in_flight = in_flight
        self._asks_the_case = any(call.asks_the_case for call in chain.steps)
        self._turn_index = 0
        self._later_steps: Sequence[StepCall] = ()
        self._latest_answer: Observation | None = None
        self._awaiting_assert: Observation | None = None
        self._pending: Evidence | None = None
        self._said: list[str] = []
        self._saved: dict[str, str] = {}

    async def run(self, steps: Sequence[StepCall], turns: Sequence[Turn]) -> None:
        once, each_turn = split_at_ask(steps)
        if not any(call.name == "open" for call in once):
            await self.conversation.open(None)
        self.turn = turns[0]
        with suppress(_CannotGoOn):
            await self._run_steps(once)
            if not each_turn and self.turn.expect.can_fail:
                self._make_case_answer(self._latest("the case's expectation"))
            for self._turn_index, turn in enumerate(turns):
                self.turn = self._with_saved_values(turn)
                # The steps after "ask" deal with its answer, and a stopped turn has none.
                await self._run_steps(each_turn if turn.is_answered else each_turn[:1])
                await self._capture_latest()
        await self._capture_latest()

    @property
    def whole(self) -> list[Observation]:
        """What can be judged. A script's output is left out unless something is expected of it."""
        return [
            seen
            for seen in self.observations
            if not seen.awaits_capture
            and (seen.evidence.source != "script" or seen != Observation(seen.evidence))
        ]

    def unfinished(self, fault: Fault) -> Evidence | None:
        """The turn that a fault cut short: it was not answered, or not captured."""
        uncaptured = (seen.evidence for seen in self.observations if seen.awaits_capture)
        evidence = fault.evidence or self._pending or next(uncaptured, None)
        return evidence and evidence.model_copy(update={"earlier_prompts": tuple(self._said)})

    # What steps call.

    @property
    def answer(self) -> str:
        return self._latest_answer.evidence.answer if self._latest_answer else ""

    def load(self, path: Path) -> Upload:
        return self._files[path]

    async def ask(self, question: str | None) -> None:
        if question is None:
            await self._play_turn()
            return
        answer = await self._send(self._question(question))
        if self.turn.expect_earlier != Expectation():  # The chain has defaults.
            self._make_earlier_answer(answer)

    async def click(self, selector: str) -> None:
        following = takewhile(_only_looks, self._later_steps)
        asserts = [call.argument for call in following if call.name == "assert"]
        if not asserts:
            await self.conversation.click(selector)
            return
        # A plain "assert" after the click puts the case's expectation on what the click brings.
        asked = self._awaiting_assert if None in asserts else None
        if asked:
            self._make_earlier_answer(asked)
        action = Action("click", "", self.timeout, self._tool_limit, self._in_flight, selector)
        brought = await self._send(action)
        if asked:
            self._make_case_answer(brought)
        else:
            self._make_earlier_answer(brought)
        self._stop_if_control_failed()

    async def capture(self, selector: str | None) -> None:
        if selector:
            await self._look_at(selector)
        if self._latest_answer is None:
            raise Fault("setup", 'nothing to capture: put "ask" before it, or give it a selector')
        await self._capture_latest()

    def observe(self, evidence: Evidence) -> None:
        self.observations.append(Observation(evidence))

    def add_assertion(self, expectation: Expectation | None) -> None:
        if expectation is None:
            self._awaiting_assert = None
        else:
            self._latest('"assert"').asserted.append(expectation)

    def fail(self, check: str, detail: str) -> None:
        self._latest(f'"{check}"').failed.append(failed_check(check, detail))
        raise _CannotGoOn

    # One of the case's turns.

    async def _play_turn(self) -> None:
        turn = self.turn
        if turn.goal:
            last = await self._pursue_goal(turn.goal)
        else:
            last = await self._answer_its_questions(await self._send(self._first_move()))
        self._make_case_answer(last)
        self._awaiting_assert = last
        self._stop_if_control_failed()
        if last.failed:
            raise _CannotGoOn
        for name, pattern in turn.save.items():
            if (value := saved_value(pattern, last.evidence)) is None:
                self.fail("save", f'nothing in the answer matches {pattern}, for "{name}"')
            else:
                self._saved[name] = value

    def _first_move(self) -> Question | Action:
        turn = self.turn
        if name := "click" if turn.click else "edit" if turn.edit else turn.do:
            text = turn.click or turn.edit or ""
            return Action(name, text, self.timeout, self._tool_limit, self._in_flight)
        return Question(
            turn.question,
            tuple(map(self.load, turn.attach)),
            self.timeout,
            self._tool_limit,
            self._in_flight,
            stop=turn.stop,
            fault=turn.fault,
            input_method=turn.input_method,
            shown_as_typed=turn.shown_as_typed,
        )

    async def _answer_its_questions(self, last: Observation) -> Observation:
        """Send `replies` until none matches. Returns the last answer."""
        replies, used = self.turn.replies, list[str]()
        while replies and _has_answer(last.evidence):
            if (key := matching_reply(replies, last.evidence.answer, used)) is None:
                break
            if len(used) >= self.turn.max_turns:
                detail = f"the chat still asks for {quoted(key)} after {len(used)} replies"
                last.failed.append(failed_check("replies", detail))
                break
            used.append(key)
            self._make_earlier_answer(last)
            last = await self._send(self._question(replies[key]))
        return last

    async def _pursue_goal(self, goal: str) -> Observation:
        """A model plays the user. Returns the last answer, which only the checks will judge."""
        answers: list[Observation] = []
        uploads = tuple(map(self.load, self.turn.attach))
        while len(answers) < self.turn.max_turns:
            seen = [o.evidence for o in self.observations if o.evidence.source != "script"]
            if (text := await message_towards(goal, seen, self._chain.settings.llm_judge)) is None:
                break
            move: Question | Action = self._question(text, () if answers else uploads)
            if seen and seen[-1].document and text in seen[-1].document.buttons:
                move = Action("click", text, self.timeout, self._tool_limit, self._in_flight)
            answers.append(await self._send(move))
            self._make_earlier_answer(answers[-1])
            if not _has_answer(answers[-1].evidence):
                break
        if not answers:
            raise Fault("setup", "the model that plays the user asked nothing. Reword the goal.")
        return answers[-1]

    def _with_saved_values(self, turn: Turn) -> Turn:
        try:
            return fill_turn(turn, self._saved)
        except HarnessError as error:
            raise Fault("setup", f"turn {self._turn_index + 1}: {error}") from error

    def _make_case_answer(self, seen: Observation) -> None:
        seen.expect, seen.case_turn, seen.earlier_in_turn = self.turn.expect, self._turn_index, None

    def _make_earlier_answer(self, seen: Observation) -> None:
        seen.expect = self.turn.expect_earlier
        seen.case_turn, seen.earlier_in_turn = None, self._turn_index

    def _stop_if_control_failed(self) -> None:
        action = self.observations[-1].evidence.action
        if action and action.outcome == "fail":
            raise _CannotGoOn

    # The conversation.

    async def _run_steps(self, steps: Sequence[StepCall]) -> None:
        for done, call in enumerate(steps, start=1):
            self._later_steps = steps[done:]
            try:
                await STEPS[call.name].run(call.argument, self)
            except (Fault, Interrupted, HarnessError, _CannotGoOn):
                raise
            except Exception as error:
                detail = f'the step "{call.name}" broke: {type(error).__name__}: {error}'
                raise Fault("setup", detail) from error

    def _question(self, text: str, uploads: tuple[Upload, ...] = ()) -> Question:
        return Question(text, uploads, self.timeout, self._tool_limit, self._in_flight)

    async def _send(self, move: Question | Action) -> Observation:
        await self._capture_latest()
        if isinstance(move, Question):
            self._pending = Evidence(prompt=move.text, uploads=move.uploads)
            evidence = await self.conversation.ask(move)
        else:
            self._pending = Evidence(prompt=str(move))
            evidence = await self.conversation.act(move)
        self._pending = None
        evidence = evidence.model_copy(update={"earlier_prompts": tuple(self._said)})
        self._said += filter(None, [move.text])
        return self._add_answer(evidence)

    def _add_answer(self, evidence: Evidence) -> Observation:
        self._latest_answer = Observation(evidence, awaits_capture=_has_answer(evidence))
        self.observations.append(self._latest_answer)
        return self._latest_answer

    async def _look_at(self, selector: str) -> None:
        """An element replaces an answer that is not yet captured. Later, it is a new subject."""
        latest = self._latest_answer
        if latest and latest.awaits_capture and not latest.asserted:
            element = await self.conversation.look_at(selector)
            shown = {"answer": element.answer, "document": element.document, "dropped_text": ()}
            latest.evidence = latest.evidence.model_copy(update=shown)
        else:
            await self._capture_latest()
            self._add_answer(await self.conversation.look_at(selector))

    async def _capture_latest(self) -> None:
        """Take the screenshots of the latest answer, and fetch the links and files to check."""
        latest = self._latest_answer
        if not (latest and latest.awaits_capture):
            return
        is_earlier = latest.earlier_in_turn is not None and self._asks_the_case
        own = latest.expect if is_earlier else self.turn.expect
        expectations = (own, *self._chain.asserted)
        regions = {n: r.selector for each in expectations for n, r in each.regions.items()}
        mask = [selector for each in expectations for selector in each.mask]
        # The page comes first, as capturing the answer may scroll it.
        page = latest.evidence.page_screenshot or await self.conversation.page_screenshot()
        pictures = {
            "page_screenshot": page,
            "capture": await self.conversation.capture(regions, mask),
        }
        latest.evidence = latest.evidence.model_copy(update=pictures)
        if wanted := _to_fetch(expectations, latest.evidence):
            latest.evidence = await self.conversation.fetch(latest.evidence, wanted)
        latest.awaits_capture = False

    def _latest(self, wanted_by: str) -> Observation:
        if not self.observations:
            raise Fault("setup", f"{wanted_by} has nothing to judge: ask, capture or run a script")
        return self.observations[-1]

    @property
    def _tool_limit(self) -> int | None:
        expectations = (self.turn.expect, *self._chain.asserted)
        limits = (each.must.get("max_tool_calls") for each in expectations)
        return min((limit for limit in limits if isinstance(limit, int)), default=None)


def _only_looks(call: StepCall) -> bool:
    """Whether a step leaves the latest answer as the thing to judge."""
    return call.name in ("wait_for", "ocr", "assert") or call == StepCall(name="capture")


def _has_answer(evidence: Evidence) -> bool:
    return evidence.action is None or evidence.action.has_answer


def _to_fetch(expectations: Sequence[Expectation], evidence: Evidence) -> FetchRequest | None:
    """What the checks of all these expectations need, each thing once."""
    requests = list(filter(None, (fetch_request(each, evidence) for each in expectations)))
    if not requests:
        return None
    return FetchRequest(
        links=tuple(dict.fromkeys(url for each in requests for url in each.links)),
        include=tuple(dict.fromkeys(pattern for each in requests for pattern in each.include)),
        downloads=tuple(dict.fromkeys(name for each in requests for name in each.downloads)),
    )
