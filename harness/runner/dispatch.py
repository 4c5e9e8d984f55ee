"""Running every case to its result, within the limits on concurrency."""

import asyncio
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, suppress
from dataclasses import replace
from datetime import UTC, datetime
from functools import partial

from harness.records.base import replace_all
from harness.records.blob import Blob
from harness.records.case import Case
from harness.records.chain import Chain
from harness.records.errors import Fault
from harness.records.results import Attempt, CaseResult
from harness.runner.gate import Gate
from harness.runner.job import Job, files_of_case
from harness.runner.lane import Lane, LaneClosed
from harness.runner.listener import Listener
from harness.runner.masking import masked_case
from harness.runner.outcome import attempt_of
from harness.runner.plan import Plan
from harness.runner.retry import Ask, next_ask
from harness.runner.station import Route, Workplace
from harness.runner.status import result_of
from harness.store import History

_AWAITING_VERDICT = 48
"""Answers may run this far ahead of OCR and the judge, which bounds the memory they take."""


class Dispatcher:
    def __init__(
        self, plan: Plan, run_id: str, history: History, workplace: Workplace, listener: Listener
    ) -> None:
        self.lanes: list[Lane] = []
        self._plan = plan
        self._run_id = run_id
        self._history = history
        self._workplace = workplace
        self._listener = listener
        self._gate = Gate(plan.concurrency, plan.requests_per_minute)
        self._seats = asyncio.Semaphore(plan.open_conversations)
        self._room = asyncio.Semaphore(plan.open_conversations + _AWAITING_VERDICT)

    async def run(self) -> None:
        """A lane starts once the one before it has begun its last case."""
        finished = self._history.finished_keys(self._run_id)
        async with asyncio.TaskGroup() as lanes:
            for chain in self._plan.chains:
                for target in chain.targets:
                    mine = [c for c in chain.cases if c.key.target == target]
                    if cases := self._unskipped([c for c in mine if c.key not in finished], chain):
                        all_begun = asyncio.Event()
                        route = Route.of(replace(chain, cases=tuple(cases)), target)
                        lanes.create_task(self._run_lane(route, cases, all_begun))
                        await all_begun.wait()

    def _unskipped(self, cases: Sequence[Case], chain: Chain) -> list[Case]:
        for case in (masked_case(case, chain.secrets) for case in cases if case.skip):
            self._finish(CaseResult(case=case, status="skipped", reason=case.skip or ""))
        return [case for case in cases if not case.skip]

    async def _run_lane(self, route: Route, cases: list[Case], all_begun: asyncio.Event) -> None:
        lane = Lane(route, self._workplace, self._listener)
        self.lanes.append(lane)
        await lane.start()
        async with asyncio.TaskGroup() as running:
            for case in cases:
                async with self._room:
                    running.create_task(self._run_case(lane, case))
                await asyncio.sleep(0)
            all_begun.set()
        await self._workplace.stop(route)

    async def _run_case(self, lane: Lane, case: Case) -> None:
        attempts = list(self._history.attempts(self._run_id, case.key))
        repeat = self._plan.options.repeat
        async with asyncio.TaskGroup() as repetitions:
            tasks = [
                repetitions.create_task(self._repetition(lane, case, number, attempts))
                for number in range(1, repeat + 1)
            ]
        case = masked_case(case, lane.route.chain.secrets)
        done = all(task.result() for task in tasks)
        if done or (repeat == 1 and any(attempt.outcome == "fail" for attempt in attempts)):
            required = self._plan.options.min_pass_rate if repeat > 1 else None
            self._finish(result_of(case, attempts, required))
        else:
            assert lane.closed_by
            cause = "setup" if lane.closed_by.cause == "setup" else "network"
            untested = CaseResult(case=case, status="error", reason=lane.closed_by.detail)
            self._finish(untested.model_copy(update={"cause": cause, "attempts": tuple(attempts)}))

    async def _repetition(self, lane: Lane, case: Case, number: int, every: list[Attempt]) -> bool:
        """Whether it came to its end."""
        own = [attempt for attempt in every if attempt.repetition == number]
        sampling = self._plan.options.repeat > 1
        with suppress(LaneClosed):
            while ask := next_ask(own, case, lane.route.chain.policy, sampling=sampling):
                if own and not lane.closed_by:
                    self._listener.retrying(case, own[-1], ask.delay)
                    await lane.rest(ask.delay)
                attempt = await lane.explain(await self._attempt(lane, case, ask))
                place = {"number": len(every) + 1, "repetition": number}
                attempt = attempt.model_copy(update=place | {"used_fallback": bool(ask.fallback)})
                self._history.add_attempt(self._run_id, case.key, attempt)
                attempt = _without_data(attempt)
                own.append(attempt)
                every.append(attempt)
            return True
        return False

    async def _attempt(self, lane: Lane, case: Case, ask: Ask) -> Attempt:
        async with self._room:
            await lane.wait_until_open()
            try:
                files = await asyncio.to_thread(files_of_case, case, lane.route.chain.steps)
            except Fault as fault:
                return attempt_of(datetime.now(UTC), [], fault)
            job = Job(case, files, ask.fallback)
            seat = partial(self._seat, lane)
            attempt = await self._workplace.attempt(lane.route, job, seat, self._gate)
        if attempt.cause != "overload":
            self._gate.answered()
        elif self._gate.overloaded(attempt.seconds, attempt.retry_after):
            self._listener.notice(f"The chat is overloaded. Asking {self._gate.width} at a time.")
        return attempt

    @asynccontextmanager
    async def _seat(self, lane: Lane) -> AsyncIterator[None]:
        async with self._seats:
            await lane.wait_until_open()
            yield

    def _finish(self, result: CaseResult) -> None:
        self._listener.case_ended(self._history.finish_case(self._run_id, result))


def _without_data(attempt: Attempt) -> Attempt:
    """Once stored, a waiting case need not hold its screenshots."""
    return replace_all(attempt, Blob, lambda blob: Blob(address=blob.address))
