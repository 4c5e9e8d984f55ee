import psutil
import pytest

import harness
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
