"""One chain on one target, and whether that chat can be asked just now."""

import asyncio
from time import monotonic

from harness.records.errors import Fault
from harness.records.results import Attempt
from harness.runner.listener import Listener
from harness.runner.outage import still_down
from harness.runner.station import Route, Workplace

_SAME_SETUP_FAULTS = 8


class LaneClosed(Exception):
    """The chat cannot be tested any further in this run."""


class Lane:
    def __init__(self, route: Route, workplace: Workplace, listener: Listener) -> None:
        self.route = route
        self.closed_by: Fault | None = None
        self._workplace = workplace
        self._listener = listener
        self._closed = asyncio.Event()
        self._checking = asyncio.Lock()
        self._last_outage_end = 0.0
        self._setup_faults: list[str] = []

    async def start(self) -> None:
        try:
            await self._workplace.start(self.route)
        except Fault as fault:
            self._close(Fault(fault.cause, f"{self.route.target} cannot be tested: {fault}"))

    async def wait_until_open(self) -> None:
        async with self._checking:
            if self.closed_by:
                raise LaneClosed

    async def rest(self, seconds: float) -> None:
        """Sleep, but no longer than the lane stays open."""
        try:
            await asyncio.wait_for(self._closed.wait(), seconds)
        except TimeoutError:
            return
        raise LaneClosed

    async def explain(self, attempt: Attempt) -> Attempt:
        """Pause while the chat is down. An attempt that fell into the outage does not count."""
        self._count_setup_faults(attempt)
        if attempt.cause not in ("network", "timeout", "app_error", "setup"):
            return attempt
        began = monotonic() - attempt.seconds
        async with self._checking:
            if not self.closed_by and self._last_outage_end < began:
                await self._outlast_outage()
        if self._last_outage_end < began:
            return attempt
        reason = f"the chat was down: {attempt.reason}"
        lost = {"outcome": "error", "cause": "network", "reason": reason, "interrupted": True}
        return attempt.model_copy(update=lost)

    async def _outlast_outage(self) -> None:
        if not (down := await self._workplace.probe(self.route)):
            return
        patience = self.route.chain.settings.outage_seconds
        self._say(f"{self.route.target} is down ({down}). Pausing for up to {patience:g} s.")
        down = await still_down(lambda: self._workplace.probe(self.route), patience)
        self._last_outage_end = monotonic()
        if down:
            detail = f"{self.route.target} went down and stayed down for {patience:g} s: {down}"
            self._close(Fault("network", detail))
        else:
            self._say(f"{self.route.target} is back.")

    def _count_setup_faults(self, attempt: Attempt) -> None:
        """A wrong selector would otherwise cost every case its whole timeout."""
        judged = any(turn.verdict for turn in attempt.turns)
        if attempt.cause != "setup" or judged or self._setup_faults[-1:] != [attempt.reason]:
            self._setup_faults.clear()
        if attempt.cause == "setup" and not judged:
            self._setup_faults.append(attempt.reason)
        if len(self._setup_faults) >= _SAME_SETUP_FAULTS:
            self._close(Fault("setup", f"{self.route.target} cannot be tested: {attempt.reason}"))

    def _close(self, fault: Fault) -> None:
        self.closed_by = Fault(fault.cause, self.route.chain.secrets.mask(fault.detail))
        self._closed.set()

    def _say(self, text: str) -> None:
        self._listener.notice(self.route.chain.secrets.mask(text))
