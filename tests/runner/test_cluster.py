import subprocess
import sys
from contextlib import ExitStack

import pytest

from tests.chats import serve
from tests.chats.serving import free_port
from tests.workspace import wait_until

pytestmark = pytest.mark.slow

DASK = [sys.executable, "-m", "dask"]


@pytest.fixture
def cluster(tmp_path_factory):
    """A scheduler and two workers, each a real process in an empty folder."""
    port = free_port()
    address = f"tcp://127.0.0.1:{port}"
    local = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]
    worker = ["worker", address, "--nthreads", "2", "--no-nanny", *local]
    with ExitStack() as stack:
        processes = []
        for arguments in (["scheduler", "--port", str(port), *local], worker, worker):
            folder = tmp_path_factory.mktemp("node")
            process = subprocess.Popen([*DASK, *arguments], cwd=folder, stderr=subprocess.DEVNULL)
            stack.enter_context(process)
            stack.callback(process.kill)
            processes.append(process)
        from distributed import Client

        with Client(address, timeout=120) as client:
            client.wait_for_workers(2)
        yield address, processes[1:]


def test_killing_a_worker_still_gives_each_case_one_result(workspace, chat, write_chain, cluster):
    address, workers = cluster
    write_chain({f"c{n}": f"pause 0.3; say right {n}" for n in range(30)})
    arguments = ("--cluster", address, "--concurrency", 3, "--out", "out")
    process = workspace.start("run", "chain.yaml", *arguments)
    wait_until(lambda: len(chat.asked) >= 10)
    assert chat.most_at_once <= 3
    workers[0].kill()
    finished = workspace.finish(process)
    assert [case["status"] for case in finished.results["cases"]] == ["passed"] * 30


def test_a_browser_runs_on_the_workers_and_its_evidence_comes_back(workspace, cluster):
    workspace.image("in.png")
    case = {"id": "a", "question": "files", "attach": "in.png"}
    workspace.write("chain.yaml", {"cases": [case | {"expect": {"must": {"contains": "in.png"}}}]})
    with serve("chainlit") as url:
        finished = workspace.run("--url", url, "--cluster", cluster[0])
    [attempt] = finished.cases["a"]["attempts"]
    assert (finished.code, "in.png" in attempt["ocr_text"]) == (0, True)
    assert (finished.folder / attempt["screenshot"]).stat().st_size
