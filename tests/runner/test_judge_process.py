import asyncio

import pytest

from harness.records.errors import HarnessError
from harness.records.evidence import Evidence
from harness.records.expectation import Expectation
from harness.records.settings import Settings
from harness.runner import judge_process

ANSWER = Evidence(source="api", prompt="q", answer="right", ended_by="done", end_confirmed=True)


@pytest.mark.slow
@pytest.mark.parametrize(("act", "seconds"), [("time.sleep(3600)", 1), ("os._exit(9)", 900)])
def test_a_check_that_hangs_or_dies_costs_only_its_verdict(workspace, monkeypatch, act, seconds):
    check = f"import os, time\nfrom harness import Check\nbad = Check(bool, lambda *_: {act})"
    workspace.write("site/mine.py", check)
    workspace.write("site/mine-1.dist-info/METADATA", "Name: mine\nVersion: 1")
    workspace.write("site/mine-1.dist-info/entry_points.txt", "[harness.checks]\nbad = mine:bad")
    monkeypatch.setenv("PYTHONPATH", str(workspace.folder / "site"))

    async def outcomes():
        process = judge_process.JudgeProcess(workspace.folder)
        with monkeypatch.context() as patch:
            patch.setattr(judge_process, "LONGEST_VERDICT", seconds)
            first = await process.judge(Settings(), ANSWER, Expectation(must={"bad": True}), {})
        then = await process.judge(Settings(), ANSWER, Expectation(must={"equals": "right"}), {})
        await process.close()
        return first.outcome, then.outcome

    assert asyncio.run(outcomes()) == ("error", "pass")


def test_loading_has_a_time_limit(workspace, monkeypatch):
    workspace.write("site/sitecustomize.py", "import time; time.sleep(3600)")
    monkeypatch.setenv("PYTHONPATH", str(workspace.folder / "site"))
    monkeypatch.setattr(judge_process, "LONGEST_LOAD", 0.2)
    with pytest.raises(HarnessError, match="doctor --fetch"):
        asyncio.run(judge_process.JudgeProcess(workspace.folder).warm(Settings(), ()))
