import asyncio

import pytest

from harness.records.evidence import Evidence
from harness.records.expectation import Expectation
from harness.records.settings import Settings
from harness.runner import judging

ANSWER = Evidence(source="api", prompt="q", answer="right", ended_by="done", end_confirmed=True)


@pytest.mark.parametrize(("act", "seconds"), [("time.sleep(3600)", 1), ("os._exit(9)", 900)])
def test_a_check_that_hangs_or_dies_costs_only_its_verdict(workspace, monkeypatch, act, seconds):
    check = f"import os, time\nfrom harness import Check\nbad = Check(bool, lambda *_: {act})"
    workspace.write("site/mine.py", check)
    workspace.write("site/mine-1.dist-info/METADATA", "Name: mine\nVersion: 1")
    workspace.write("site/mine-1.dist-info/entry_points.txt", "[harness.checks]\nbad = mine:bad")
    monkeypatch.setenv("PYTHONPATH", str(workspace.folder / "site"))

    async def outcomes():
        process = judging.JudgeProcess(workspace.folder)
        with monkeypatch.context() as patch:
            patch.setattr(judging, "LONGEST_VERDICT", seconds)
            first = await process.judge(Settings(), ANSWER, Expectation(must={"bad": True}), {})
        then = await process.judge(Settings(), ANSWER, Expectation(must={"equals": "right"}), {})
        await process.close()
        return first.outcome, then.outcome

    assert asyncio.run(outcomes()) == ("error", "pass")
