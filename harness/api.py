"""The Python interface. The command and the pytest plugin go through it too."""

import asyncio
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import cached_property
from os import PathLike
from pathlib import Path
from typing import Any

from harness.records.case import Case
from harness.records.chain import Chain
from harness.records.results import CaseResult, Run
from harness.runner.head_start import RunLoop
from harness.runner.listener import Listener
from harness.runner.options import RunOptions, read_options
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
        from harness.store import History

        with History.open(self.home) as history:
            return list(history.results(self.run.id))

    def __bool__(self) -> bool:
        return self.passed


def check(*paths: str | PathLike[str]) -> list[Case]:
    """The cases of these chains, validated with no browser. Raises `HarnessError`."""
    return [case for chain in load_chains(list(map(Path, paths))) for case in chain.cases]


def run(*paths: str | PathLike[str], **options: Any) -> RunResult:
    """Run chains. The options are those of `harness run`, as in `retry_policy="quick.yaml"`."""
    chosen = read_options(options)
    return run_chains(load_chains(list(map(Path, paths)), chosen.overrides), chosen, Listener())


def run_chains(chains: Sequence[Chain], options: RunOptions, listener: Listener) -> RunResult:
    try:
        asyncio.get_running_loop()
    except RuntimeError:
        pass
    else:  # A notebook, or pytest-playwright, has this thread's event loop.
        with ThreadPoolExecutor(1) as thread:
            return thread.submit(run_chains, chains, options, listener).result()
    with RunLoop() as loop:
        return run_on(loop, chains, options, listener)


def run_on(
    loop: RunLoop, chains: Sequence[Chain], options: RunOptions, listener: Listener
) -> RunResult:
    loop.expect_browser(not options.cluster and any(chain.uses_browser for chain in chains))
    # The browser's driver starts during these.
    from harness.report import exit_code
    from harness.runner.plan import plan_run
    from harness.runner.session import execute
    from harness.store import History
    from harness.store.prune import prune

    with History.open() as history:
        ended, folder = execute(plan_run(chains, options, history), history, listener, loop)
        result = RunResult(ended, exit_code(history, ended.id), folder, history.home)
        kept_for = [chain.settings.retention.days for chain in chains]
        if all(kept_for):
            prune(history, max(filter(None, kept_for)))
    return result
