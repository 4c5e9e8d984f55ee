import random
import signal
import time
from collections import Counter

import pytest

from harness.store import History
from tests.targets.api.scripted_endpoint import whole
from tests.workspace import wait_until

pytestmark = pytest.mark.slow


def stored_attempts(workspace):
    with History.open(workspace.folder / ".harness") as history:
        return set(history.db.rows("SELECT run, case_id, number, record FROM attempts"))


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_a_signal_leaves_a_partial_report_that_is_not_green(workspace, write_chain, number):
    write_chain({"quick": "say right", "slow": "hang"})
    process = workspace.start("run", "chain.yaml", "--out", "out")
    assert any(line.startswith("passed") for line in process.stdout)
    process.send_signal(number)
    finished = workspace.finish(process)
    assert (finished.code, finished.statuses) == (1, {"quick": "passed"})
    assert "Partial run" in (workspace.folder / "out/report.html").read_text()


def test_twenty_kills_lose_no_attempt_and_double_no_result(workspace, chat, write_chain):
    scripts = ["pause 0.1; say right", "pause 0.1; say wrong"]
    write_chain({f"c{n}": f"{scripts[n % 10 == 0]} {n}" for n in range(240)})
    chance = random.Random(7)
    kept = set()
    for kill in range(20):
        enough = len(chat.asked) + chance.randrange(8)
        process = workspace.start("run", "chain.yaml", "--resume", "--concurrency", 3)
        wait_until(lambda: len(chat.asked) >= enough)  # noqa: B023
        if kill % 4 == 3:  # On a slow machine, the other kills all come before any verdict.
            wait_until(lambda: stored_attempts(workspace) > kept)  # noqa: B023
        time.sleep(chance.random() * 0.2)
        process.kill()
        process.communicate()
        earlier, kept = kept, stored_attempts(workspace)
        assert earlier <= kept
    assert kept
    finished = workspace.run("--resume", "--concurrency", 30)
    assert kept <= stored_attempts(workspace)
    outcomes = Counter((c["status"], len(c["attempts"])) for c in finished.results["cases"])
    assert outcomes == {("passed", 1): 216, ("failed", 4): 24}


def test_resume_asks_only_what_is_unfinished_and_refuses_a_change(workspace, chat, write_chain):
    questions = {"quick": "say right", "slow": "first hang; say right"}
    write_chain(questions)
    process = workspace.start("run", "chain.yaml")
    assert any(line.startswith("passed") for line in process.stdout)
    wait_until(lambda: len(chat.asked) == 2)
    assert "is still going" in workspace.run("--resume").output
    process.kill()
    process.communicate()
    workspace.write("retry_policy.yaml", "max_retries: 1")
    refused = workspace.run("--resume")
    assert (refused.code, "have changed" in refused.output) == (2, True)
    write_chain(questions)
    assert "another label" in workspace.run("--resume", "--label", "v2").output
    assert "have changed" in workspace.run("--resume", "--ocr", "off").output
    assert workspace.run("--resume").statuses == {"quick": "passed", "slow": "passed"}
    assert chat.asked.count("say right") == 1


def test_a_killed_run_leaves_no_earlier_green_in_its_place(workspace, chat, write_chain):
    write_chain({"a": "first say right; hang"})
    assert workspace.run().code == 0
    process = workspace.start("run", "chain.yaml", "--out", "out")
    wait_until(lambda: len(chat.asked) == 2)
    process.kill()
    process.communicate()
    assert not (workspace.folder / "out/junit.xml").exists()


def test_merged_shards_equal_an_unsharded_run(workspace, write_chain):
    write_chain({f"c{n}": f"say {'right' if n % 3 else 'wrong'} {n}" for n in range(7)})
    whole = workspace.run(out="whole")
    for shard in (1, 2, 3):
        workspace.run("--shard", f"{shard}/3", out=f"s{shard}", env={"HARNESS_HOME": f"h{shard}"})
    merged = workspace.harness("merge", "s1", "s2", "s3", "--out", "out")
    assert (merged.code, list(merged.statuses.items())) == (1, list(whole.statuses.items()))
    assert workspace.harness("merge", "s1", "s2", "--out", "out").code == 2


def test_a_blank_url_does_not_fall_back_on_the_chains_own(workspace, chat, write_chain):
    write_chain({"a": "say right"})
    assert (workspace.run("--url", "").code, chat.asked) == (2, [])


def test_an_argument_that_is_not_utf_8_is_refused(workspace):
    assert workspace.harness("report", "\udcff").code == 2


@pytest.mark.parametrize(
    "arguments",
    [["--concurrency", "many"], ["--no-such-option"], ["--shard", "3/2"], ["missing.yaml"]],
)
def test_a_run_that_cannot_start_leaves_no_earlier_green(workspace, arguments):
    for name in ("junit.xml", "results.json", "report.html", "notes.txt"):
        workspace.write(f"out/{name}", "green")
    workspace.write("chain.yaml", {"cases": []})
    assert workspace.harness("run", "chain.yaml", "--out=out", *arguments).code == 2
    assert [path.name for path in (workspace.folder / "out").iterdir()] == ["notes.txt"]


def test_cached_answers_are_marked_in_the_console(workspace, write_chain):
    write_chain({"a": "say right"}, target={"api": {"model": "bot", "cache": True}})
    assert "cached" not in workspace.run().output
    again = workspace.run().output
    assert "a (1/1, cached)" in again
    assert "1 case used cached answers" in again


def test_fail_on_new_lets_a_known_failure_through(workspace, write_chain):
    write_chain({"good": "say right", "bad": "say wrong"})
    assert workspace.run("--fail-on", "new").code == 1
    again = workspace.run("--fail-on", "new", "--lang", "zh-CN")
    assert (again.code, ", known)" in again.output) == (0, True)
    assert 'lang="zh' in (workspace.folder / "out/report.html").read_text("utf-8")


def test_a_run_that_tested_nothing_is_not_green_whatever_fail_on_says(workspace, chat, write_chain):
    write_chain({"a": "say right"})
    chat.endpoint.respond = lambda body: whole({}, 401)
    assert workspace.run("--fail-on", "failed").code != 0
    assert workspace.run("--fail-on", "new").code != 0
