"""One run, from its plan to its reports, however it ends."""

import asyncio
import signal
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from pathlib import Path

from filelock import FileLock, Timeout

from harness.records.conversation import TargetOptions
from harness.records.errors import HarnessError
from harness.records.results import Run
from harness.report import write_reports
from harness.runner.beginning import run_for
from harness.runner.dispatch import Dispatcher
from harness.runner.head_start import RunLoop
from harness.runner.listener import Listener
from harness.runner.plan import Plan
from harness.runner.station import Station, Workplace
from harness.store import History
from harness.store.resuming import reopen_untested

_OUTPUTS = ("results.json", "junit.xml", "report.html", "summary.md", "results.csv")


def execute(
    plan: Plan, history: History, listener: Listener, loop: RunLoop, home: Path | None = None
) -> tuple[Run, Path]:
    """Returns the run and the folder of its reports, which are written even if this raises.

    Saved logins and the calibration come from `home`, which is by default the history's.
    """
    run = run_for(plan, history)
    out = plan.options.out or history.run_folder(run.id)
    with _alone_on(run, history):
        _clear(out)
        session = _Session(
            plan, run, history, _workplace(plan, run, home or history.home), listener
        )
        history.save_run(run)
        reopen_untested(history, run.id)
        with _on_signals(session.stop):
            try:
                loop.run(session.run())
            finally:
                run = session.ended_run()
                history.save_run(run)
                write_reports(history, run.id, out)
    return run, out


class _Session:
    def __init__(
        self, plan: Plan, run: Run, history: History, workplace: Workplace, listener: Listener
    ) -> None:
        self._plan = plan
        self._run = run
        self._history = history
        self._listener = listener
        self._workplace = workplace
        self._dispatcher = Dispatcher(plan, run.id, history, self._workplace, listener)
        self._work: asyncio.Task[None] | None = None
        self._stopped: list[str] = []

    async def run(self) -> None:
        self._listener.run_started(self._run, len(self._history.finished_keys(self._run.id)))
        self._work = asyncio.create_task(self._dispatcher.run())
        if self._stopped:
            self._work.cancel()
        if budget := self._plan.options.time_budget:
            reason = f"the time budget of {budget:g} s ran out"
            asyncio.get_running_loop().call_later(budget, self.stop, reason)
        try:
            await self._work
        except asyncio.CancelledError:
            self._stopped.append("it was cancelled")
        except ExceptionGroup as group:
            error = _first_of(group)
            self._stopped.append(self._masked(str(error)))
            if isinstance(error, HarnessError):
                raise HarnessError(self._stopped[-1]) from None
            raise error from None
        finally:
            await self._workplace.close()

    def stop(self, reason: str) -> None:
        self._stopped.append(reason)
        if self._work and not self._work.done():
            self._work.get_loop().call_soon_threadsafe(self._work.cancel)

    def ended_run(self) -> Run:
        closed = [lane.closed_by.detail for lane in self._dispatcher.lanes if lane.closed_by]
        all_ended = len(self._history.finished_keys(self._run.id)) == self._run.case_count
        reasons = list(dict.fromkeys(closed + ([] if all_ended else self._stopped[:1])))
        ending = {
            "ended_at": datetime.now(UTC),
            "state": "complete" if all_ended and not closed else "partial",
            "note": "; ".join(reasons) or self._went_without(),
            "models": self._run.models | self._workplace.models,
        }
        return self._run.model_copy(update=ending)

    def _went_without(self) -> str:
        routes = [lane.route for lane in self._dispatcher.lanes]
        blind = any(r.uses_browser and r.chain.settings.ocr.mode == "off" for r in routes)
        return "OCR was off, so no text was confirmed from its pixels" if blind else ""

    def _masked(self, text: str) -> str:
        for chain in self._plan.chains:
            text = chain.secrets.mask(text)
        return text


def _workplace(plan: Plan, run: Run, home: Path) -> Workplace:
    options = plan.options
    if options.cluster:
        from harness.runner.cluster import Cluster, luggage_for

        return Cluster(options.cluster, luggage_for(run.id, plan.chains, home))
    traces = home / "runs" / run.id / "traces" if options.trace else None
    return Station(
        TargetOptions(home, in_flight=plan.concurrency, headed=options.headed, trace_folder=traces)
    )


def _first_of(error: BaseException) -> BaseException:
    return _first_of(error.exceptions[0]) if isinstance(error, BaseExceptionGroup) else error


def _clear(out: Path) -> None:
    """If this run is killed, an earlier run's green must not be taken for its result."""
    try:
        out.mkdir(parents=True, exist_ok=True)
        for name in _OUTPUTS:
            (out / name).unlink(missing_ok=True)
    except OSError as error:
        raise HarnessError(
            f"{out}: cannot hold the reports: {error.strerror}. Give --out a folder."
        ) from error


@contextmanager
def _alone_on(run: Run, history: History) -> Iterator[None]:
    lock = FileLock(history.run_folder(run.id) / ".lock")
    try:
        lock.acquire(blocking=False)
    except Timeout:
        raise HarnessError(f"run {run.id} is still going. Wait for it, or stop it.") from None
    try:
        yield
    finally:
        lock.release()


@contextmanager
def _on_signals(stop: Callable[[str], None]) -> Iterator[None]:
    """The first signal ends the run in good order. A second has its usual effect."""
    on_main_thread = threading.current_thread() is threading.main_thread()
    caught = (signal.SIGINT, signal.SIGTERM) if on_main_thread else ()

    def handle(number: int, _frame: object) -> None:
        signal.signal(number, signal.SIG_DFL)
        stop(f"it was stopped by {'Ctrl-C' if number == signal.SIGINT else 'SIGTERM'}")

    before = {number: signal.signal(number, handle) for number in caught}
    try:
        yield
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)
