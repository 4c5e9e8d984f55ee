import subprocess
import sys

import pytest

from tests.targets.api.scripted_endpoint import serving, whole


def run_pytest(*arguments):
    command = [sys.executable, "-m", "pytest", "-q", "chain.yaml", *arguments]
    return subprocess.run(command, capture_output=True, text=True, check=False).stdout


@pytest.mark.slow
def test_pytest_fails_what_the_command_would_and_leaves_no_old_report(workspace):
    workspace.write("retry_policy.yaml", "max_retries: 0")
    with serving() as endpoint:
        case = {"id": "a", "question": "q", "expect": {"must": {"contains": "right"}}}
        target = {"url": endpoint.url, "api": {"model": "m"}}
        workspace.write("chain.yaml", {"target": target, "cases": [case]})
        assert "1 failed" in run_pytest("--harness-fail-on", "new")
        assert "1 xfailed" in run_pytest("--harness-fail-on", "new", "--harness-out", "out")
        endpoint.script(whole({}, 500))
        assert "1 failed" in run_pytest("--harness-fail-on", "failed")
    assert (workspace.folder / "out/junit.xml").exists()
    workspace.write("chain.yaml", "cases: [{id: a}]")
    assert "1 error" in run_pytest("--harness-out", "out")
    assert not (workspace.folder / "out/junit.xml").exists()
