"""Making one attempt: the conversation, then OCR, the verdicts and masking.

`LocalExecutor.attempt` is that whole path. A cluster runs one `LocalExecutor` on each worker.
"""

import asyncio
from collections.abc import Awaitable, Callable, Iterable, Sequence
from contextlib import AbstractAsyncContextManager
from dataclasses import dataclass, replace
from functools import partial
from time import monotonic
from typing import Protocol

from harness.judge.needs import needs_of
from harness.ocr import Ocr
from harness.records.capture import Capture, Reading
from harness.records.case import Case, Turn
from harness.records.chain import Chain
from harness.records.checks import Need
from harness.records.conversation import Conversation, Target, TargetOptions, Visitor
from harness.records.errors import Fault, HarnessError, Interrupted
from harness.records.policy import FallbackPrompt
from harness.records.results import JudgedTurn
from harness.records.settings.ocr import OcrSettings
from harness.records.steps import DEFAULT_STEPS, StepCall
from harness.runner.assertions import combined, merged
from harness.runner.files import Files, files_of_steps, goldens_for
from harness.runner.judge_process import JudgeProcess
from harness.runner.limits import InFlight
from harness.runner.masking import masked_turns, personal_data_of_fault, with_personal_data
from harness.runner.retry import turns_with_fallback
from harness.runner.step_runner import Observation, StepRunner
from harness.runner.transcript import Transcript, now, stored_fault, worst_verdict
from harness.targets import make_target

ConversationSlot = Callable[[], AbstractAsyncContextManager[InFlight]]

_GRACE_SECONDS = 3
"""One refused connection at the start may only be a restart."""
_PROBE_INTERVAL = 1


@dataclass(frozen=True)
class ChainTarget:
    """A chain on one of its targets, without its cases."""

    chain: Chain
    name: str
    needs: frozenset[Need]
    setup_files: Files

    @classmethod
    def of(cls, chain: Chain, name: str) -> "ChainTarget":
        turns = [turn for case in chain.cases for turn in case.turns]
        expected = chain.asserted + [e for t in turns for e in (t.expect, t.expect_earlier)]
        needs = {need for each in expected for need in needs_of(each, chain.settings)}
        setups = [call for steps in (chain.setup, *chain.roles.values()) for call in steps]
        return cls(replace(chain, cases=()), name, frozenset(needs), files_of_steps(setups))

    @property
    def key(self) -> tuple[str, str]:
        return self.chain.name, self.name

    @property
    def uses_browser(self) -> bool:
        return self.chain.targets[self.name].api is None

    @property
    def uses_ocr(self) -> bool:
        return self.uses_browser and self.chain.settings.ocr.mode != "off"


@dataclass(frozen=True)
class Job:
    """One attempt to make, with the files that it needs, so that any machine can make it."""

    case: Case
    files: Files
    fallback: FallbackPrompt | None = None


class Executor(Protocol):
    """Where attempts are made: on this machine, or on a cluster."""

    @property
    def models(self) -> dict[str, str]: ...

    async def start(self, target: ChainTarget) -> None:
        """Raises `Fault` if the chat is down or `setup` fails."""

    async def probe(self, target: ChainTarget) -> str | None: ...

    async def attempt(
        self, target: ChainTarget, job: Job, slot: ConversationSlot
    ) -> Transcript: ...

    async def stop(self, target: ChainTarget) -> None: ...

    async def close(self) -> None: ...


class LocalExecutor:
    """All that one machine needs to make attempts: the chats, OCR and the judge."""

    def __init__(self, options: TargetOptions, *, traces_only_failures: bool = False) -> None:
        self._options = options
        self._traces_only_failures = traces_only_failures
        self._chats: dict[tuple[str, str], Target] = {}
        self._ocr: dict[OcrSettings, Ocr] = {}
        self._ocr_starting: dict[OcrSettings, asyncio.Task[None]] = {}
        self._judge = JudgeProcess(options.home)
        self._judge_loading: dict[tuple[str, str], asyncio.Task[None]] = {}

    async def attempt(self, target: ChainTarget, job: Job, slot: ConversationSlot) -> Transcript:
        case, chain = job.case, target.chain
        visitor = Visitor(case.role, case.device, any(turn.fault for turn in case.turns))
        steps: StepRunner | None = None
        fault, interrupted = None, False

        async with slot() as in_flight:
            started_at = now()
            opening = self._chats[target.key].conversation(
                str(case.key), case.scripted_tools, visitor
            )
            try:
                async with opening as conversation:
                    steps = StepRunner(conversation, chain, job.files, in_flight)
                    await steps.run(chain.steps, turns_with_fallback(case, job.fallback))
            except Fault as error:
                fault = error
            except Interrupted as error:
                fault, interrupted = Fault("network", str(error)), True

        # The page is free again, so nothing below delays the next question.
        turns = [await self._judged(target, job, seen) for seen in steps.whole] if steps else []
        secrets = with_personal_data(chain.secrets, turns)
        if fault:
            expect = (steps.turn if steps else case.turns[0]).expect
            if unfinished := steps.unfinished(fault) if steps else fault.evidence:
                turns.append(JudgedTurn(evidence=unfinished, expect=expect))
            expected = [expect, *chain.asserted]
            secrets = secrets.plus(personal_data_of_fault(fault, unfinished, expected))

        read = partial(self._read, target) if target.uses_ocr else None
        trace = steps.conversation.trace_file if steps else None
        passed = not fault and worst_verdict(turns, None).outcome == "pass"
        # The browser wrote the trace before `no_pii` found what to mask.
        if trace and (secrets is not chain.secrets or (passed and self._traces_only_failures)):
            trace.unlink(missing_ok=True)
        return Transcript(
            turns=await masked_turns(turns, secrets, read),
            fault=stored_fault(fault, secrets) if fault else None,
            interrupted=interrupted,
            retry_after=fault.retry_after if fault else None,
            trace=trace if trace and trace.exists() else None,
            started_at=started_at,
        )

    async def _judged(self, target: ChainTarget, job: Job, seen: Observation) -> JudgedTurn:
        evidence, expect, asserted = seen.evidence, seen.expect, seen.asserted
        if asserted and seen.case_turn is None and seen.earlier_in_turn is None:
            expect, *asserted = asserted
        if evidence.capture and target.uses_ocr:
            reading = await self._read(target, evidence.capture)
            evidence = evidence.model_copy(update={"reading": reading})
        await asyncio.shield(self._judge_loading[target.key])
        settings, verdicts = target.chain.settings, []
        for each in combined(expect, asserted):
            goldens, needs = goldens_for(each, evidence, job.files), needs_of(each, settings)
            verdicts.append(await self._judge.judge(settings, evidence, each, goldens, needs))
        verdict = merged(verdicts, seen.failed)
        if verdict.outcome == "pass":
            evidence = evidence.model_copy(update={"page_screenshot": None})
        return JudgedTurn(
            evidence=evidence,
            expect=expect,
            asserted=tuple(asserted),
            failed_steps=tuple(seen.failed),
            verdict=verdict,
            case_turn=seen.case_turn,
            earlier_in_turn=seen.earlier_in_turn,
        )

    async def _read(self, target: ChainTarget, capture: Capture) -> Reading:
        try:
            return await self._ocr[target.chain.settings.ocr].read(capture)
        except Interrupted as error:
            raise HarnessError(f"OCR keeps failing: {error}. Try harness doctor.") from error

    @property
    def models(self) -> dict[str, str]:
        of_ocr = {role: model for ocr in self._ocr.values() for role, model in ocr.models.items()}
        return of_ocr | self._judge.models

    async def start(self, target: ChainTarget) -> None:
        """OCR starts beside the browser. The judge loads while the first questions are asked."""
        settings = target.chain.settings
        chat = self._chats[target.key] = _make_chat(target, self._options)
        if target.uses_ocr and settings.ocr not in self._ocr:
            ocr = self._ocr[settings.ocr] = Ocr(settings.ocr, self._options.home)
            self._ocr_starting[settings.ocr] = asyncio.create_task(ocr.start())
        probing = asyncio.create_task(chat.probe())
        try:
            await chat.start()
            if await probing and (down := await still_down(chat.probe, _GRACE_SECONDS)):
                raise Fault("network", down)
        finally:
            await _cancel([probing])
        loading = self._judge.warm(settings, target.needs, target.uses_browser)
        self._judge_loading[target.key] = asyncio.create_task(loading)
        if target.uses_ocr:
            await asyncio.shield(self._ocr_starting[settings.ocr])

    async def probe(self, target: ChainTarget) -> str | None:
        return await self._chats[target.key].probe()

    async def stop(self, target: ChainTarget) -> None:
        if chat := self._chats.pop(target.key, None):
            await chat.close()

    async def close(self) -> None:
        await _cancel((*self._judge_loading.values(), *self._ocr_starting.values()))
        await asyncio.gather(
            *(chat.close() for chat in self._chats.values()),
            *(ocr.close() for ocr in self._ocr.values()),
            self._judge.close(),
        )


async def still_down(probe: Callable[[], Awaitable[str | None]], seconds: float) -> str | None:
    """None as soon as the chat is up. After `seconds`, why it is down."""
    deadline = monotonic() + seconds
    while down := await probe():
        if monotonic() >= deadline:
            return down
        await asyncio.sleep(_PROBE_INTERVAL)
    return None


def _make_chat(target: ChainTarget, options: TargetOptions) -> Target:
    chain = target.chain

    async def set_up(steps: Sequence[StepCall], conversation: Conversation) -> None:
        runner = StepRunner(conversation, chain, target.setup_files)
        await runner.run(steps, [Turn()])
        for failed in (check for seen in runner.observations for check in seen.failed):
            raise Fault("setup", failed.detail)

    only_asks = all(call in DEFAULT_STEPS or call.name in ("ask", "assert") for call in chain.steps)
    return make_target(
        chain.targets[target.name],
        replace(
            options,
            setup=partial(set_up, chain.setup) if chain.setup else None,
            roles={role: partial(set_up, steps) for role, steps in chain.roles.items()},
            reuse_pages=only_asks,
            secrets=chain.secrets,
        ),
    )


async def _cancel(tasks: Iterable[asyncio.Task[object]]) -> None:
    for task in (tasks := list(tasks)):
        task.cancel()
    await asyncio.gather(*tasks, return_exceptions=True)
