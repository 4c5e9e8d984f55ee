"""All that one machine needs to make attempts: targets, OCR and the judge."""

import asyncio
from collections.abc import Callable, Iterable
from contextlib import AbstractAsyncContextManager, suppress
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from typing import Protocol

from harness.judge.needs import needs_of
from harness.ocr import Ocr
from harness.records.case import Turn
from harness.records.chain import Chain
from harness.records.checks import Need
from harness.records.conversation import Conversation, Target, TargetOptions
from harness.records.errors import Fault, HarnessError, Interrupted
from harness.records.evidence import Evidence
from harness.records.expectation import Expectation
from harness.records.results import Attempt, JudgedTurn
from harness.records.settings.ocr import OcrSettings
from harness.records.steps import DEFAULT_STEPS
from harness.runner.gate import Gate
from harness.runner.job import Files, Job, files_of_steps, goldens_for
from harness.runner.judging import JudgeProcess
from harness.runner.masking import without_secrets
from harness.runner.outage import still_down
from harness.runner.outcome import attempt_of
from harness.runner.retry import with_fallback
from harness.runner.scene import Observation, Performance
from harness.targets import make_target

Seat = Callable[[], AbstractAsyncContextManager[object]]
"""Held while a conversation is open."""
_GRACE_SECONDS = 3
"""One refusal at the start may be a blip, as during a restart."""


@dataclass(frozen=True)
class Route:
    """A chain on one of its targets, without its cases."""

    chain: Chain
    target: str
    needs: frozenset[Need]
    setup_files: Files

    @classmethod
    def of(cls, chain: Chain, target: str) -> "Route":
        expected = chain.asserted + [turn.expect for case in chain.cases for turn in case.turns]
        needs = {need for each in expected for need in needs_of(each, chain.settings)}
        return cls(replace(chain, cases=()), target, frozenset(needs), files_of_steps(chain.setup))

    @property
    def name(self) -> tuple[str, str]:
        return self.chain.name, self.target

    @property
    def uses_browser(self) -> bool:
        return self.chain.targets[self.target].api is None


class Workplace(Protocol):
    """Where attempts are made: a `Station` here, or a cluster of them."""

    @property
    def models(self) -> dict[str, str]: ...

    async def start(self, route: Route) -> None:
        """Raises `Fault` if the chat is down or `setup` fails."""

    async def probe(self, route: Route) -> str | None: ...

    async def attempt(self, route: Route, job: Job, seat: Seat, gate: Gate) -> Attempt: ...

    async def stop(self, route: Route) -> None: ...

    async def close(self) -> None: ...


class Station:
    def __init__(self, options: TargetOptions) -> None:
        self._options = options
        self._targets: dict[tuple[str, str], Target] = {}
        self._readers: dict[OcrSettings, asyncio.Task[Ocr]] = {}
        self._ocr: list[Ocr] = []
        self._judge = JudgeProcess(options.home)
        self._warming: dict[tuple[str, str], asyncio.Task[None]] = {}

    @property
    def models(self) -> dict[str, str]:
        return {k: v for ocr in self._ocr for k, v in ocr.models.items()} | self._judge.models

    async def start(self, route: Route) -> None:
        target = self._targets[route.name] = _target_of(route, self._options)
        reader = self._reader(route)
        probing = asyncio.create_task(target.probe())
        try:
            await target.start()
            if await probing and (down := await still_down(target.probe, _GRACE_SECONDS)):
                raise Fault("network", down)
        finally:
            await _cancel([probing])
        self._warming[route.name] = asyncio.create_task(self._warm(route))
        if reader:
            await asyncio.shield(reader)

    async def probe(self, route: Route) -> str | None:
        return await self._targets[route.name].probe()

    async def attempt(self, route: Route, job: Job, seat: Seat, gate: Gate) -> Attempt:
        scene: Performance | None = None
        fault, interrupted = None, False
        async with seat():
            started_at = datetime.now(UTC)
            try:
                target = self._targets[route.name]
                async with target.conversation(str(job.case.key), job.case.scripted_tools) as talk:
                    scene = Performance(talk, route.chain, job.files, gate.in_flight)
                    await scene.perform(route.chain.steps, _turns_of(job))
            except Fault as error:
                fault = error
            except Interrupted as error:
                fault, interrupted = Fault("network", str(error)), True
        turns = [t for seen in _observations(scene) for t in await self._judged(route, job, seen)]
        if fault and (unjudged := fault.evidence or (scene and _cut_short(scene))):
            turns.append(JudgedTurn(evidence=unjudged, expect=_expected_next(job, turns)))
        attempt = attempt_of(started_at, turns, fault)
        marks = {"interrupted": interrupted and attempt.cause == "network"}
        return without_secrets(attempt.model_copy(update=marks), route.chain.secrets)

    async def stop(self, route: Route) -> None:
        if target := self._targets.pop(route.name, None):
            await target.close()

    async def close(self) -> None:
        await _cancel((*self._warming.values(), *self._readers.values()))
        await asyncio.gather(
            *(target.close() for target in self._targets.values()),
            *(ocr.close() for ocr in self._ocr),
            self._judge.close(),
        )

    async def _warm(self, route: Route) -> None:
        with suppress(RuntimeError, Interrupted):  # Each verdict that this spoils will say so.
            await self._judge.warm(route.chain.settings, route.needs, route.uses_browser)

    def _reader(self, route: Route) -> asyncio.Task[Ocr] | None:
        settings = route.chain.settings.ocr
        if settings.mode == "off" or not route.uses_browser:
            return None
        if settings not in self._readers:
            self._readers[settings] = asyncio.create_task(self._started(Ocr(settings)))
        return self._readers[settings]

    async def _started(self, ocr: Ocr) -> Ocr:
        self._ocr.append(ocr)
        await ocr.start()
        return ocr

    async def _judged(self, route: Route, job: Job, seen: Observation) -> list[JudgedTurn]:
        evidence = seen.evidence
        if evidence.source == "script" and not seen.claims:
            return []
        if evidence.capture and (reader := self._reader(route)):
            try:
                reading = await (await reader).read(evidence.capture)
            except Interrupted as error:
                raise HarnessError(f"OCR keeps failing: {error}. Try harness doctor.") from error
            evidence = evidence.model_copy(update={"reading": reading})
        await asyncio.shield(self._warming[route.name])
        turns = []
        for expect, index in seen.claims or [(Expectation(), None)]:
            goldens = goldens_for(expect, evidence, job.files)
            verdict = await self._judge.judge(route.chain.settings, evidence, expect, goldens)
            turns.append(
                JudgedTurn(evidence=evidence, expect=expect, verdict=verdict, case_turn=index)
            )
        return turns


def _target_of(route: Route, options: TargetOptions) -> Target:
    chain = route.chain

    async def set_up(conversation: Conversation) -> None:
        scene = Performance(conversation, chain, route.setup_files)
        await scene.perform(chain.setup, [Turn(question="")])

    only_asks = all(call in DEFAULT_STEPS or call.name in ("ask", "assert") for call in chain.steps)
    return make_target(
        chain.targets[route.target],
        replace(
            options,
            setup=set_up if chain.setup else None,
            reuse_pages=only_asks,
            secrets=chain.secrets,
        ),
    )


def _turns_of(job: Job) -> list[Turn]:
    """The fallback prompt goes with each question whose answer is checked."""
    checked = [turn for turn in job.case.turns if turn.expect.can_fail] or job.case.turns
    return [
        turn.model_copy(update={"question": with_fallback(turn.question, job.fallback)})
        if job.fallback and turn in checked
        else turn
        for turn in job.case.turns
    ]


def _observations(scene: Performance | None) -> list[Observation]:
    """Those that are whole: an answer whose capture failed cannot be judged."""
    observations = scene.observations if scene else []
    return [seen for seen in observations if not seen.awaits_capture]


def _cut_short(scene: Performance) -> Evidence | None:
    uncaptured = (seen.evidence for seen in scene.observations if seen.awaits_capture)
    return scene.unanswered or next(uncaptured, None)


def _expected_next(job: Job, done: Iterable[JudgedTurn]) -> Expectation:
    answered = sum(turn.case_turn is not None for turn in done)
    return job.case.turns[min(answered, len(job.case.turns) - 1)].expect


async def _cancel(tasks: Iterable[asyncio.Task[object]]) -> None:
    for task in (tasks := list(tasks)):
        task.cancel()
    await asyncio.gather(*tasks, return_exceptions=True)
