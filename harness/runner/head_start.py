"""A run's event loop. It is made first, so that the browser's driver starts during our imports."""

import asyncio
from collections.abc import Coroutine
from typing import Any, Self


class RunLoop:
    def __init__(self) -> None:
        self._runner = asyncio.Runner()
        self._expects_browser = False
        self._stopping: list[asyncio.Task[None]] = []

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        with self._runner:
            self.expect_browser(False)
            if self._stopping:
                self._runner.run(asyncio.wait(self._stopping))

    def expect_browser(self, expected: bool) -> None:
        """Start the driver now, or stop one that no run has taken. A guess can be corrected."""
        if expected == self._expects_browser:
            return
        from harness.targets.browser import driver

        self._expects_browser = expected
        if expected:
            self._runner.run(driver.start_early())
        else:
            self._stopping.append(self._runner.get_loop().create_task(driver.stop_if_unused()))

    def run(self, work: Coroutine[Any, Any, None]) -> None:
        self._runner.run(work)
