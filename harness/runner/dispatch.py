"""Running every case to its result: when each attempt is made, and storing it as it ends."""

import asyncio
import logging
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from dataclasses import replace

from harness.records.base import replace_all
from harness.records.blob import Blob
from harness.records.case import Case
from harness.records.chain import Chain
from harness.records.errors import Fault
from harness.records.results import Attempt, CaseResult
from harness.runner.executor import ChainTarget, Executor, Job
from harness.runner.files import files_of_case
from harness.runner.health import TargetClosed, TargetHealth
from harness.runner.limits import InFlight, Limits
from harness.runner.listener import Listener
from harness.runner.masking import masked_case
from harness.runner.plan import Plan
from harness.runner.retry import NextAttempt, next_attempt
from harness.runner.status import result_of
from harness.runner.transcript import Transcript, stored_fault
from harness.store import History

_log = logging.getLogger(__name__)


class Dispatcher:
    def __init__(
        self, plan: Plan, run_id: str, history: History, executor: Executor, listener: Listener
    ) -> None:
        self.targets: list[TargetHealth] = []
        self._plan = plan
        self._run_id = run_id
        self._history = history
        self._executor = executor
        self._listener = listener
        self._limits = Limits(
            plan.concurrency, plan.requests_per_minute, uses_browser=plan.uses_browser
        )

    async def run(self) -> None:
        """A target starts once the one before it has begun its last case."""
        finished = self._history.finished_keys(self._run_id)
        async with asyncio.TaskGroup() as running:
            for chain in self._plan.chains:
                for name in chain.targets:
                    left = [
                        c for c in chain.cases if c.key.target == name and c.key not in finished
                    ]
                    if cases := self._without_skipped(left, chain):
                        all_begun = asyncio.Event()
                        target = ChainTarget.of(replace(chain, cases=tuple(cases)), name)
                        running.create_task(self._run_target(target, cases, all_begun))
                        await all_begun.wait()

    def _without_skipped(self, cases: Sequence[Case], chain: Chain) -> list[Case]:
        for case in (masked_case(case, chain.secrets) for case in cases if case.skip):
            self._finish(CaseResult(case=case, status="skipped", reason=case.skip or ""))
        return [case for case in cases if not case.skip]

    async def _run_target(
        self, target: ChainTarget, cases: list[Case], all_begun: asyncio.Event
    ) -> None:
        health = TargetHealth(target, self._executor, self._listener)
        self.targets.append(health)
        await health.start()
        async with asyncio.TaskGroup() as running:
            for case in cases:
                async with self._limits.backlog:
                    running.create_task(self._run_case(health, case))
                await asyncio.sleep(0)
            all_begun.set()
        await self._executor.stop(target)

    async def _run_case(self, health: TargetHealth, case: Case) -> None:
        attempts = list(self._history.attempts(self._run_id, case.key))
        repeat = self._plan.options.repeat
        async with asyncio.TaskGroup() as running:
            repetitions = [
                running.create_task(self._run_repetition(health, case, number, attempts))
                for number in range(1, repeat + 1)
            ]
        case = masked_case(case, health.target.chain.secrets)
        finished = all(repetition.result() for repetition in repetitions)
        if finished or (repeat == 1 and any(attempt.outcome == "fail" for attempt in attempts)):
            required = self._plan.options.min_pass_rate if repeat > 1 else None
            result = result_of(case, attempts, required)
        else:
            assert health.closed_by
            result = CaseResult(
                case=case,
                status="error",
                cause="setup" if health.closed_by.cause == "setup" else "network",
                reason=health.closed_by.detail,
                attempts=tuple(attempts),
            )
        self._finish(result)

    async def _run_repetition(
        self, health: TargetHealth, case: Case, repetition: int, of_case: list[Attempt]
    ) -> bool:
        """Make attempts until the retry policy stops. False if the target was closed first."""
        own = [attempt for attempt in of_case if attempt.repetition == repetition]
        policy, sampling = health.target.chain.policy, self._plan.options.repeat > 1
        while planned := next_attempt(own, case, policy, sampling=sampling):
            try:
                if own and not health.closed_by:
                    self._listener.retrying(case, own[-1], planned.delay)
                    await health.sleep(planned.delay)
                transcript = await self._attempt(health, case, planned)
            except TargetClosed:
                return False
            self._adjust_concurrency(transcript)
            health.count_setup_faults(transcript, case)
            transcript = await health.wait_out_outage(transcript)
            attempt = transcript.attempt(
                len(of_case) + 1, repetition, used_fallback=bool(planned.fallback)
            )
            _log.debug("%s: attempt %d: %s", case.key, attempt.number, attempt.reason)
            self._history.add_attempt(self._run_id, case.key, attempt)
            # A case that waits for its retry need not keep its screenshots in memory.
            attempt = replace_all(attempt, Blob, lambda blob: Blob(address=blob.address))
            del transcript
            own.append(attempt)
            of_case.append(attempt)
        return True

    async def _attempt(self, health: TargetHealth, case: Case, planned: NextAttempt) -> Transcript:
        @asynccontextmanager
        async def conversation_slot() -> AsyncIterator[InFlight]:
            async with self._limits.conversation_slot() as in_flight:
                await health.wait_until_up()
                yield in_flight

        chain = health.target.chain
        async with self._limits.backlog:
            await health.wait_until_up()
            try:
                files = await asyncio.to_thread(files_of_case, case, chain.steps)
            except Fault as fault:
                return Transcript(fault=stored_fault(fault, chain.secrets))
            job = Job(case, files, planned.fallback)
            return await self._executor.attempt(health.target, job, conversation_slot)

    def _adjust_concurrency(self, transcript: Transcript) -> None:
        questions = self._limits.questions
        if transcript.verdict.cause != "overload":
            questions.answered()
        elif questions.overloaded(transcript.seconds, transcript.retry_after):
            at_a_time = questions.concurrency
            self._listener.notice(f"The chat is overloaded. Asking {at_a_time} at a time.")

    def _finish(self, result: CaseResult) -> None:
        self._listener.case_ended(self._history.finish_case(self._run_id, result))
