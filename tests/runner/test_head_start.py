import asyncio

import psutil
import pytest

import harness
from harness.runner.head_start import RunLoop
from tests.chats.serving import free_port


@pytest.fixture
def chain(workspace):
    case = {"id": "a", "question": "Hello", "expect": {"must": {"contains": "Hello"}}}
    target = {"url": f"http://127.0.0.1:{free_port()}"}
    return workspace.write("chain.yaml", {"target": target, "cases": [case]})


def test_a_run_that_is_refused_leaves_no_driver_behind(chain):
    before = set(psutil.Process().children())
    with pytest.raises(harness.HarnessError, match="no case has the tag"):
        harness.run(chain, tag=["missing"])
    assert set(psutil.Process().children()) <= before


def test_a_driver_that_fails_early_is_explained(chain, monkeypatch):
    monkeypatch.setenv("PLAYWRIGHT_NODEJS_PATH", "/no/such/node")
    with pytest.raises(harness.HarnessError, match="driver did not start"):
        harness.run(chain, ocr="off")


def test_a_driver_started_on_a_wrong_guess_is_stopped_during_the_run():
    before = set(psutil.Process().children())
    with RunLoop() as loop:
        loop.expect_browser(True)
        (driver,) = set(psutil.Process().children()) - before
        loop.expect_browser(False)

        async def until_it_has_gone():
            async with asyncio.timeout(60):
                while driver.is_running():  # noqa: ASYNC110
                    await asyncio.sleep(0.05)

        loop.run(until_it_has_gone())
