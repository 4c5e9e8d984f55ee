"""Whether a target is up, and waiting for it while it is not."""

import asyncio
from dataclasses import replace
from time import monotonic

from harness.records.case import Case
from harness.records.errors import Fault
from harness.records.results import StoredFault
from harness.runner.executor import ChainTarget, Executor, still_down
from harness.runner.listener import Listener
from harness.runner.transcript import Transcript, stored_fault

_SAME_SETUP_FAULTS = 8


class TargetClosed(Exception):
    """The chat cannot be tested any further in this run."""


class TargetHealth:
    def __init__(self, target: ChainTarget, executor: Executor, listener: Listener) -> None:
        self.target = target
        self.closed_by: StoredFault | None = None
        self._executor = executor
        self._listener = listener
        self._closed = asyncio.Event()
        self._checking = asyncio.Lock()
        self._last_outage_end = 0.0
        self._setup_faults: list[str] = []

    async def start(self) -> None:
        try:
            await self._executor.start(self.target)
        except Fault as fault:
            self._close(Fault(fault.cause, f"{self.target.name} cannot be tested: {fault}"))

    async def wait_until_up(self) -> None:
        async with self._checking:
            if self.closed_by:
                raise TargetClosed

    async def sleep(self, seconds: float) -> None:
        """Raises `TargetClosed` as soon as the target is closed."""
        try:
            await asyncio.wait_for(self._closed.wait(), seconds)
        except TimeoutError:
            return
        raise TargetClosed

    async def wait_out_outage(self, transcript: Transcript) -> Transcript:
        """After a fault, pause while the chat is down. An attempt in an outage does not count."""
        verdict, fault = transcript.verdict, transcript.fault
        chat_answered = fault is not None and fault.bad_answer
        if chat_answered or verdict.cause not in ("network", "timeout", "app_error", "setup"):
            return transcript
        began = monotonic() - transcript.seconds
        async with self._checking:
            if not self.closed_by and self._last_outage_end < began:
                await self._pause_if_down()
        if self._last_outage_end < began:
            return transcript
        outage = StoredFault(cause="network", detail=f"the chat was down: {verdict.reason}")
        return replace(transcript, fault=outage, interrupted=True)

    def count_setup_faults(self, transcript: Transcript, case: Case) -> None:
        """A wrong selector would otherwise cost every case its whole timeout.

        A role's login, or the model that plays a `goal`, says nothing of the other cases.
        """
        verdict = transcript.verdict
        is_setup = verdict.cause == "setup" and not any(turn.verdict for turn in transcript.turns)
        if not is_setup or self._setup_faults[-1:] != [verdict.reason]:
            self._setup_faults.clear()
        if is_setup and not (case.role or any(turn.goal for turn in case.turns)):
            self._setup_faults.append(verdict.reason)
        if len(self._setup_faults) >= _SAME_SETUP_FAULTS:
            self._close(Fault("setup", f"{self.target.name} cannot be tested: {verdict.reason}"))

    async def _pause_if_down(self) -> None:
        if not (down := await self._executor.probe(self.target)):
            return
        name, seconds = self.target.name, self.target.chain.settings.outage_seconds
        self._say(f"{name} is down ({down}). Pausing for up to {seconds:g} s.")
        down = await still_down(lambda: self._executor.probe(self.target), seconds)
        self._last_outage_end = monotonic()
        if down:
            detail = f"{name} went down and stayed down for {seconds:g} s: {down}"
            self._close(Fault("network", detail))
        else:
            self._say(f"{name} is back.")

    def _close(self, fault: Fault) -> None:
        self.closed_by = stored_fault(fault, self.target.chain.secrets)
        self._closed.set()

    def _say(self, text: str) -> None:
        self._listener.notice(self.target.chain.secrets.mask(text))
