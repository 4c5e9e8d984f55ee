"""The Python interface. The command and the pytest plugin go through it too."""

import asyncio
from collections.abc import Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import cached_property, partial
from os import PathLike
from pathlib import Path
from typing import Any

from harness.records.case import Case
from harness.records.chain import Chain
from harness.records.results import CaseResult, Run
from harness.report import exit_code
from harness.runner.listener import Listener
from harness.runner.options import RunOptions, read_options
from harness.runner.plan import plan_run
from harness.runner.session import clear_reports, execute
from harness.store import History
from harness.store.gone import close_items_of_gone_cases
from harness.store.prune import prune
from harness.suite import load_chains


@dataclass(frozen=True)
class RunResult:
    run: Run
    exit_code: int
    """As the command's: 0 for green, 1 for red or partial, 2 if no case could be asked."""
    folder: Path
    """Holds `report.html`, `junit.xml` and `results.json`."""
    home: Path

    @property
    def passed(self) -> bool:
        return self.exit_code == 0

    @cached_property
    def cases(self) -> list[CaseResult]:
        with History.open(self.home) as history:
            return list(history.results(self.run.id))

    def __bool__(self) -> bool:
        return self.passed


def check(*paths: str | PathLike[str]) -> list[Case]:
    """The cases of these chains, validated with no browser. Raises `HarnessError`."""
    return [case for chain in load_chains(list(map(Path, paths))) for case in chain.cases]


def run(*paths: str | PathLike[str], **options: Any) -> RunResult:
    """Run chains. The options are those of `harness run`, as in `retry_policy="quick.yaml"`."""
    chains, chosen = prepare_run(list(map(Path, paths)), options)
    return run_chains(chains, chosen, Listener(), whole_chains=True)


def prepare_run(
    paths: Sequence[Path], given: Mapping[str, Any]
) -> tuple[Sequence[Chain], RunOptions]:
    """The old reports go first, as anything after that may stop the run."""
    if isinstance(out := given.get("out"), str | PathLike):
        clear_reports(Path(out))
    options = read_options(given)
    return load_chains(paths, options.overrides), options


def run_chains(
    chains: Sequence[Chain], options: RunOptions, listener: Listener, *, whole_chains: bool = False
) -> RunResult:
    """With `whole_chains`, a case that is not in its chain is gone, and its review items close."""
    run_here = partial(_run, chains, options, listener, whole_chains)
    try:
        asyncio.get_running_loop()
    except RuntimeError:
        pass
    else:  # A notebook, or pytest-playwright, has this thread's event loop.
        with ThreadPoolExecutor(1) as thread:
            return thread.submit(run_here).result()
    return run_here()


def _run(
    chains: Sequence[Chain], options: RunOptions, listener: Listener, whole_chains: bool
) -> RunResult:
    if options.out:
        clear_reports(options.out)
    with History.open() as history:
        plan = plan_run(chains, options, history)
        if whole_chains:
            close_items_of_gone_cases(history, chains)
        ended, folder = execute(plan, history, listener)
        result = RunResult(ended, exit_code(history, ended.id), folder, history.home)
        kept_for = [chain.settings.retention.days for chain in chains]
        if all(kept_for):
            prune(history, max(filter(None, kept_for)))
    return result
