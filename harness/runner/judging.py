"""The judge, kept in a process of its own so that it never delays the next question."""

import asyncio
import os
import pickle
import sys
from asyncio.subprocess import PIPE, Process
from collections.abc import Collection, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

from harness.records.blob import Blob
from harness.records.checks import Need
from harness.records.errors import Interrupted
from harness.records.evidence import Evidence
from harness.records.expectation import Expectation
from harness.records.settings import Settings
from harness.records.verdict import Verdict
from harness.system.cpu import yield_to_the_browser

LONGEST_VERDICT = 900
"""Seconds. Only a check that is stuck takes so long. Loading models has no limit."""


class JudgeProcess:
    def __init__(self, home: Path) -> None:
        self.models: dict[str, str] = {}
        self._home = home
        self._process: Process | None = None
        self._turn = asyncio.Lock()

    async def warm(
        self, settings: Settings, needs: Collection[Need], captures: bool = False
    ) -> None:
        await self._call(settings, None, "warm", needs, captures)

    async def judge(
        self,
        settings: Settings,
        evidence: Evidence,
        expectation: Expectation,
        goldens: Mapping[str, Blob],
    ) -> Verdict:
        try:
            verdict: Verdict = await self._call(
                settings, LONGEST_VERDICT, "judge", evidence, expectation, goldens
            )
        except (RuntimeError, Interrupted, TimeoutError) as error:
            why = str(error) or f"its checks ran past {LONGEST_VERDICT} s"
            return Verdict(outcome="error", cause="setup", reason=f"could not be judged: {why}")
        return verdict

    async def close(self) -> None:
        process, self._process = self._process, None
        if process:
            with suppress(ProcessLookupError):
                process.kill()
            await process.communicate()

    async def _call(
        self, settings: Settings, seconds: float | None, method: str, *arguments: object
    ) -> Any:
        request = pickle.dumps((settings, self._home, method, arguments))
        async with self._turn:
            try:
                reply, models = await asyncio.wait_for(self._exchange(request), seconds)
            except Interrupted:
                reply, models = await asyncio.wait_for(self._exchange(request), seconds)
        if isinstance(reply, Exception):
            raise reply
        self.models |= models
        return reply

    async def _exchange(self, request: bytes) -> Any:
        self._process = process = self._process or await _start()
        assert process.stdin and process.stdout
        try:
            process.stdin.write(len(request).to_bytes(8) + request)
            await process.stdin.drain()
            size = int.from_bytes(await process.stdout.readexactly(8))
            return pickle.loads(await process.stdout.readexactly(size))
        except (OSError, asyncio.IncompleteReadError) as error:
            await self.close()
            raise Interrupted("the judge's process died, perhaps for lack of memory") from error
        except asyncio.CancelledError:
            await self.close()  # Its late reply would be taken for the next one.
            raise


async def _start() -> Process:
    process = await asyncio.create_subprocess_exec(
        *(sys.executable, "-P", "-m", "harness.runner.judge_worker"),
        env={"OPENBLAS_NUM_THREADS": "1", **os.environ},  # Its idle threads would spin.
        stdin=PIPE,
        stdout=PIPE,
        start_new_session=True,
    )
    yield_to_the_browser(process.pid)
    return process
