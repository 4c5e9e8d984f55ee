"""The Python interface and the pytest plugin."""

import asyncio
import subprocess
import sys

import pytest

import harness
from tests.targets.api.scripted_endpoint import serving

pytestmark = pytest.mark.slow

QUESTIONS = {"good": "say right", "bad": "say wrong", "later": {"question": "q", "skip": True}}


def test_python_runs_a_chain_even_inside_an_event_loop(write_chain):
    chain = write_chain(QUESTIONS)

    async def in_a_notebook():
        return harness.run(chain, concurrency=2, label="v2")

    result = asyncio.run(in_a_notebook())
    assert (bool(result), result.exit_code, result.run.label) == (False, 1, "v2")
    assert [each.status for each in result.cases] == ["failed", "passed", "skipped"]
    assert (result.folder / "report.html").is_file()
    assert len(harness.check(chain)) == 3
    with pytest.raises(harness.HarnessError, match='Did you mean "concurrency"'):
        harness.run(chain, concurency=2)


def run_pytest(*arguments):
    command = [sys.executable, "-m", "pytest", "-q", *arguments]
    return subprocess.run(command, capture_output=True, text=True, check=False).stdout


def test_pytest_collects_each_case_as_a_test(chat, write_chain):
    chain = write_chain(QUESTIONS)
    output = run_pytest("chain.yaml")
    assert "1 failed, 1 passed, 1 skipped" in output
    assert "failed (wrong_answer)" in output
    chat.asked.clear()
    assert "1 passed" in run_pytest("-k", "good")
    assert chat.asked == ["say right"]
    chain.rename("production.yaml")
    assert "no tests ran" in run_pytest()


def test_pytest_never_shows_a_red_or_untested_case_as_passed(chat, write_chain):
    write_chain({"bad": "say wrong"})
    assert "1 xfailed" in run_pytest("chain.yaml", "--harness-fail-on", "error")
    with serving() as broken:
        broken.models_status = 502
        targets = [{"name": "up"}, {"name": "down", "url": broken.url}]
        write_chain({"good": "say right"}, matrix={"targets": targets})
        assert "1 failed, 1 passed" in run_pytest("chain.yaml", "--harness-fail-on", "failed")
