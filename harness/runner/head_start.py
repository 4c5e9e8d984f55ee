"""A run's event loop, made before the rest of the runner is imported."""

import asyncio
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager

from harness.records.chain import Chain
from harness.runner.options import RunOptions


@contextmanager
def event_loop_for(chains: Sequence[Chain], options: RunOptions) -> Iterator[asyncio.Runner]:
    """If a browser will be needed, its driver starts now, on another core."""
    with asyncio.Runner() as loop, ExitStack() as ending:
        if not options.cluster and any(chain.uses_browser for chain in chains):
            from harness.targets.browser import driver

            loop.run(driver.start_early())
            ending.callback(lambda: loop.run(driver.stop_if_unused()))
        yield loop
