"""One run, from its plan to its reports, however it ends."""

import asyncio
import signal
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import UTC, datetime, timedelta
from pathlib import Path
from secrets import token_hex

from filelock import FileLock, Timeout

from harness.records.conversation import TargetOptions
from harness.records.errors import HarnessError
from harness.records.results import Run
from harness.report import write_reports
from harness.report.writing import OUTPUTS
from harness.runner.dispatch import Dispatcher
from harness.runner.executor import Executor, LocalExecutor
from harness.runner.listener import Listener
from harness.runner.masking import mask_log
from harness.runner.plan import Plan
from harness.store import History
from harness.store.resuming import reopen_untested

_JUST_ENDED = timedelta(minutes=10)
_RUNS_TO_SEARCH = 200


def execute(
    plan: Plan,
    history: History,
    listener: Listener,
    *,
    home: Path | None = None,
) -> tuple[Run, Path]:
    """Returns the run and the folder of its reports, which are written even if this raises.

    Saved logins and the calibration come from `home`, which is by default the history's.
    """
    mask_log(plan.chains)
    run = _run_for(plan, history)
    out = plan.options.out or history.run_folder(run.id)
    with _locked(run, history):
        clear_reports(out)
        executor = _executor(plan, run, home or history.home, history.trace_folder(run.id))
        session = _Session(plan, run, history, executor, listener)
        history.save_run(run)
        reopen_untested(history, run.id)
        with _on_signals(session.stop):
            try:
                asyncio.run(session.run())
            finally:
                run = session.ended_run()
                history.save_run(run)
                write_reports(history, run.id, out, plan.options.lang)
    return run, out


def clear_reports(out: Path) -> None:
    """If a run cannot start or is killed, an earlier run's green must not pass for its result."""
    try:
        out.mkdir(parents=True, exist_ok=True)
        for name in OUTPUTS:
            (out / name).unlink(missing_ok=True)
    except OSError as error:
        raise HarnessError(
            f"{out}: cannot hold the reports: {error.strerror}. Give --out a folder."
        ) from error


def new_run_id() -> str:
    return f"{datetime.now(UTC):%Y%m%d-%H%M%S}-{token_hex(2)}"


def _run_for(plan: Plan, history: History) -> Run:
    """A new run, or with `--resume` the one that was cut short."""
    options = plan.options
    earlier = _unfinished(plan, history) if options.resume else None
    if earlier and options.label not in (None, earlier.label):
        raise HarnessError(
            f"cannot resume run {earlier.id} under another label, which would mix the answers "
            "of two versions. Leave out --label, or leave out --resume to start a new run."
        )
    return Run(
        id=earlier.id if earlier else new_run_id(),
        started_at=earlier.started_at if earlier else datetime.now(UTC),
        label=earlier.label if earlier else options.label,
        models=earlier.models if earlier else {},
        case_count=plan.case_count,
        fingerprint=plan.fingerprint,
        shard=options.shard,
        fail_on=options.failing_statuses,
        fail_on_new="new" in options.fail_on,
    )


def _unfinished(plan: Plan, history: History) -> Run | None:
    """None if there is nothing to resume, as when a run was killed before it began."""
    shard = plan.options.shard
    runs = [r for r in history.runs(_RUNS_TO_SEARCH) if r.shard == shard and not r.rescored_from]
    same = next((run for run in runs if run.fingerprint == plan.fingerprint), None)
    if same and (same.state != "complete" or _just_ended(same)):
        return same
    if runs and runs[0].state != "complete":
        raise HarnessError(
            f"cannot resume run {runs[0].id}: its cases, target, scoring or retry policy have "
            "changed. Undo the change, or leave out --resume to start a new run."
        )
    return None


def _just_ended(run: Run) -> bool:
    """It may have been killed while writing its report. An older run's green would be stale."""
    return datetime.now(UTC) - (run.ended_at or run.started_at) < _JUST_ENDED


class _Session:
    def __init__(
        self, plan: Plan, run: Run, history: History, executor: Executor, listener: Listener
    ) -> None:
        self._plan = plan
        self._run = run
        self._history = history
        self._listener = listener
        self._executor = executor
        self._dispatcher = Dispatcher(plan, run.id, history, self._executor, listener)
        self._work: asyncio.Task[None] | None = None
        self._stopped: list[str] = []

    async def run(self) -> None:
        self._listener.run_started(self._run, len(self._history.finished_keys(self._run.id)))
        options = self._plan.options
        if options.cluster and (options.trace or options.trace_failures):
            self._listener.notice("No traces are kept on a cluster.")
        self._work = asyncio.create_task(self._dispatcher.run())
        if self._stopped:
            self._work.cancel()
        if budget := options.time_budget:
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
            await self._executor.close()

    def stop(self, reason: str) -> None:
        self._stopped.append(reason)
        if self._work and not self._work.done():
            self._work.get_loop().call_soon_threadsafe(self._work.cancel)

    def ended_run(self) -> Run:
        closed = [each.closed_by.detail for each in self._dispatcher.targets if each.closed_by]
        all_ended = len(self._history.finished_keys(self._run.id)) == self._run.case_count
        reasons = list(dict.fromkeys(closed + ([] if all_ended else self._stopped[:1])))
        ending = {
            "ended_at": datetime.now(UTC),
            "state": "complete" if all_ended and not closed else "partial",
            "note": "; ".join(reasons) or self._note_on_ocr(),
            "models": self._run.models | self._executor.models,
        }
        return self._run.model_copy(update=ending)

    def _note_on_ocr(self) -> str:
        targets = [health.target for health in self._dispatcher.targets]
        is_off = any(target.uses_browser and not target.uses_ocr for target in targets)
        return "OCR was off, so no text was confirmed from its pixels" if is_off else ""

    def _masked(self, text: str) -> str:
        for chain in self._plan.chains:
            text = chain.secrets.mask(text)
        return text


def _executor(plan: Plan, run: Run, home: Path, trace_folder: Path) -> Executor:
    options = plan.options
    if options.cluster:
        from harness.runner.cluster import Cluster, worker_files

        return Cluster(options.cluster, worker_files(run.id, plan.chains, home))
    traces = trace_folder if options.trace or options.trace_failures else None
    return LocalExecutor(
        TargetOptions(home, in_flight=plan.concurrency, headed=options.headed, trace_folder=traces),
        traces_only_failures=not options.trace,
    )


def _first_of(error: BaseException) -> BaseException:
    return _first_of(error.exceptions[0]) if isinstance(error, BaseExceptionGroup) else error


@contextmanager
def _locked(run: Run, history: History) -> Iterator[None]:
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
    """The first signal ends the run cleanly. A second has its usual effect."""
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
