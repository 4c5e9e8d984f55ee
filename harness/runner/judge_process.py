"""The judge, in a process of its own so that it never delays the next question.

`JudgeProcess` is the caller's side, and `main` is the worker's.
"""

import logging
import os
import pickle
import sys
from collections.abc import Callable, Collection, Mapping
from logging.handlers import QueueHandler
from pathlib import Path
from queue import SimpleQueue
from typing import TYPE_CHECKING, Any

from harness.records.blob import Blob
from harness.records.checks import Need
from harness.records.errors import HarnessError
from harness.records.evidence import Evidence
from harness.records.expectation import Expectation
from harness.records.settings import Settings
from harness.records.verdict import Verdict
from harness.system.worker import Supervisor, Worker, WorkerDied, WorkerProcess, exit_with_parent

if TYPE_CHECKING:
    from harness.judge.judge import Judge

LONGEST_VERDICT = 900
"""Seconds. Only a check that is stuck takes so long."""
LONGEST_LOAD = 1800
"""Seconds. The first load includes the download of the models."""


class JudgeProcess:
    def __init__(self, home: Path) -> None:
        self.models: dict[str, str] = {}
        self._home = home
        self._worker = Supervisor(_launch, tries=2)
        # A rubric mostly waits for a remote model. This worker starts only if one is judged.
        self._rubric_worker = Supervisor(_launch, tries=2)

    async def warm(
        self, settings: Settings, needs: Collection[Need], captures: bool = False
    ) -> None:
        """Load what the verdicts will need. If it dies or breaks, each verdict will say so."""
        try:
            await self._call(self._worker, LONGEST_LOAD, settings, "warm", needs, captures)
        except TimeoutError:
            raise HarnessError(
                f"the judge's models did not load in {LONGEST_LOAD:g} s. "
                "Run harness doctor --fetch to download and check them."
            ) from None
        except (RuntimeError, WorkerDied):
            pass

    async def judge(
        self,
        settings: Settings,
        evidence: Evidence,
        expectation: Expectation,
        goldens: Mapping[str, Blob],
        needs: frozenset[Need] = frozenset(),
    ) -> Verdict:
        """`needs` are the expectation's. They only decide which queue the verdict waits in."""
        only_rubrics = "llm" in needs and needs.isdisjoint({"embedding", "entailment"})
        worker = self._rubric_worker if only_rubrics else self._worker
        arguments = (evidence, expectation, goldens)
        try:
            verdict: Verdict = await self._call(
                worker, LONGEST_VERDICT, settings, "judge", *arguments, slow=bool(needs - {"ocr"})
            )
        except TimeoutError:
            why = f"its checks ran past {LONGEST_VERDICT} s"
        except WorkerDied:
            why = "the judge's process died, perhaps for lack of memory"
        except RuntimeError as error:
            why = str(error)
        else:
            return verdict
        return Verdict(outcome="error", cause="setup", reason=f"could not be judged: {why}")

    async def close(self) -> None:
        await self._worker.close()
        await self._rubric_worker.close()

    async def _call(
        self,
        supervisor: Supervisor,
        seconds: float,
        settings: Settings,
        method: str,
        *arguments: object,
        slow: bool = False,
    ) -> Any:
        log_level = logging.getLogger("harness").getEffectiveLevel()

        def exchange(worker: Worker) -> Any:
            worker.send(_packed((settings, self._home, log_level, method, arguments)))
            return _unpacked(worker.receive)

        reply, models, logged = await supervisor.ask(exchange, seconds, slow=slow)
        for name, level, message in logged:
            logging.getLogger(name).log(level, "%s", message)
        if isinstance(reply, Exception):
            raise reply
        self.models |= models
        return reply


def _launch() -> Worker:
    return WorkerProcess(
        ("-P", "-m", "harness.runner.judge_process"),
        environment={"OPENBLAS_NUM_THREADS": "1", **os.environ},  # Its idle threads would spin.
        shows_errors=True,  # A user's own check may print.
        low_priority=True,
    )


def _packed(message: object) -> bytes:
    data = pickle.dumps(message)
    return len(data).to_bytes(8) + data


def _unpacked(read: Callable[[int], bytes]) -> Any:
    size = int.from_bytes(read(8))
    if not size or len(data := read(size)) < size:
        raise EOFError
    return pickle.loads(data)


def main() -> None:
    exit_with_parent()
    replies = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)  # What libraries and users' checks print must not land among the replies.
    sys.stdout = sys.stderr
    # The caller writes our log, because only it knows the secrets to mask.
    records: SimpleQueue[logging.LogRecord] = SimpleQueue()
    log = logging.getLogger("harness")
    log.addHandler(QueueHandler(records))
    log.propagate = False
    judges: dict[str, Judge] = {}
    while True:
        try:
            settings, home, log_level, method, arguments = _unpacked(sys.stdin.buffer.read)
        except EOFError:
            return
        log.setLevel(log_level)
        try:
            judge = _judge_for(settings, home, judges)
            reply, models = getattr(judge, method)(*arguments), judge.models
        except HarnessError as error:
            reply, models = error, {}
        except Exception as error:
            reply, models = RuntimeError(f"{type(error).__name__}: {error}"), {}
        logged = [records.get() for _ in range(records.qsize())]
        replies.write(_packed((reply, models, [(r.name, r.levelno, r.message) for r in logged])))
        replies.flush()


def _judge_for(settings: Settings, home: Path, judges: "dict[str, Judge]") -> "Judge":
    from harness.judge.judge import Judge

    if (key := settings.model_dump_json()) not in judges:
        judges[key] = Judge(settings, home)
    return judges[key]


if __name__ == "__main__":
    main()
