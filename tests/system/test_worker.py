import asyncio
import subprocess
import sys

import psutil
import pytest

from harness.system.worker import Supervisor, WorkerDied, WorkerProcess
from tests.workspace import wait_until

ECHO = """
import sys, time
for line in sys.stdin:
    if line == "die\\n":
        sys.exit("out of memory")
    time.sleep(3600 if line == "hang\\n" else 0)
    print(line.strip(), flush=True)
"""


def saying(word):
    def exchange(worker):
        worker.send(f"{word}\n".encode())
        if reply := worker.receive_line():
            return reply
        raise EOFError

    return exchange


def with_supervisor(use):
    async def run():
        supervisor = Supervisor(lambda: WorkerProcess(["-c", ECHO]), tries=2)
        try:
            return await use(supervisor)
        finally:
            await supervisor.close()

    return asyncio.run(run())


def test_a_worker_that_dies_or_hangs_is_replaced():
    async def use(supervisor):
        with pytest.raises(WorkerDied, match="out of memory"):
            await supervisor.ask(saying("die"), 600)
        with pytest.raises(TimeoutError):
            await supervisor.ask(saying("hang"), 0.2)
        return await supervisor.ask(saying("hello"), 600)

    assert with_supervisor(use) == "hello"


def test_a_quick_request_waits_for_only_one_of_the_slow_ones():
    async def use(supervisor):
        answered = []

        async def ask(word):
            answered.append(await supervisor.ask(saying(word), 600, slow=word != "quick"))

        await asyncio.gather(*map(ask, ["slow 1", "slow 2", "slow 3", "quick"]))
        return answered

    assert with_supervisor(use) == ["slow 1", "quick", "slow 2", "slow 3"]


@pytest.mark.slow
def test_a_busy_worker_ends_when_its_parent_is_killed():
    child = (
        "from harness.system.worker import exit_with_parent; import time\n"
        "exit_with_parent(); print('ready', flush=True); time.sleep(600)"
    )
    parent = (
        "from harness.system.worker import WorkerProcess; import time\n"
        f"worker = WorkerProcess(['-c', {child!r}]); worker.receive_line()\n"
        "print(worker.pid, flush=True); time.sleep(600)"
    )
    with subprocess.Popen([sys.executable, "-c", parent], stdout=subprocess.PIPE) as process:
        worker = psutil.Process(int(process.stdout.readline()))
        process.kill()
    wait_until(lambda: has_ended(worker))


def has_ended(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True
