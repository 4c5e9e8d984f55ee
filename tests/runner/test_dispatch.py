import io
from base64 import b64decode

import pytest
from PIL import Image

from tests.workspace import wait_until

pytestmark = pytest.mark.slow


def many(count, script="say right"):
    return {f"c{number}": f"{script} {number}" for number in range(count)}


def test_concurrency_is_the_number_of_questions_in_flight(workspace, chat, write_chain):
    write_chain(many(12, "pause 0.3; say right"))
    assert workspace.run("--concurrency", 3).code == 0
    assert chat.most_at_once == 3


def test_a_case_that_waits_for_a_retry_holds_no_slot(workspace, chat, write_chain):
    write_chain({"crash": "first crash; say right", **many(3)})
    workspace.write("retry_policy.yaml", "retry_delay: 3600")
    process = workspace.start("run", "chain.yaml", "--concurrency", 1, "--out", "out")
    assert any("(3/4)" in line for line in process.stdout)
    process.terminate()
    assert list(workspace.finish(process).statuses.values()) == ["passed"] * 3


def test_retry_false_asks_once(workspace, chat, write_chain):
    write_chain({"order": {"question": "first crash; say right", "retry": False}})
    assert (workspace.run().statuses, len(chat.asked)) == ({"order": "failed"}, 1)


def test_selection_by_tag_id_and_last_failure(workspace, write_chain):
    tagged = {"question": "say right", "tags": "Smoke"}
    write_chain({"a1": tagged, "a2": "say wrong", "b": {**tagged, "skip": "later"}})
    assert workspace.run("--tag", "smoke").statuses == {"a1": "passed", "b": "skipped"}
    assert set(workspace.run("--case", "a*").cases) == {"a1", "a2"}
    assert set(workspace.run("--last-failed").cases) == {"a2"}
    assert workspace.run("--case", "b").code == 2
    mistyped = workspace.run("--tag", "smok")
    assert (mistyped.code, 'Did you mean "smoke"?' in mistyped.output) == (2, True)


@pytest.mark.parametrize(("fail_on", "code"), [("flaky", 1), ("failed,error", 0), ("faild", 2)])
def test_fail_on_replaces_the_red_statuses(workspace, write_chain, fail_on, code):
    write_chain({"a": "first crash; say right", "b": "first say wrong; say right"})
    assert workspace.run("--fail-on", fail_on).code == code


def test_repeat_gives_a_rate_and_does_not_retry_a_wrong_answer(workspace, chat, write_chain):
    write_chain({"a": "first say wrong; say right"})
    finished = workspace.run("--repeat", 5, "--concurrency", 1)
    rate = finished.cases["a"]["pass_rate"]
    assert (finished.statuses["a"], rate["passes"], len(chat.asked)) == ("unstable", 4, 5)


def test_a_time_budget_leaves_a_partial_run(workspace, write_chain):
    write_chain({"slow": "hang"})
    finished = workspace.run("--time-budget", 1)
    assert finished.code != 0
    assert "time budget" in finished.output
    assert finished.results["state"] == "partial"


def test_a_matrix_sends_each_size_and_quality(workspace, chat, write_chain):
    workspace.image("in.png", (400, 300))
    matrix = {"image_size": ["720p", "1080p"], "jpeg_quality": [40]}
    write_chain({"a": {"question": "say right", "attach": "in.png"}}, matrix=matrix)
    assert workspace.run().code == 0
    parts = [seen.body["messages"][-1]["content"][0] for seen in chat.endpoint.requests]
    sent = [Image.open(io.BytesIO(b64decode(p["image_url"]["url"].split(",")[1]))) for p in parts]
    assert {(i.format, i.size) for i in sent} == {("JPEG", (960, 720)), ("JPEG", (1440, 1080))}


def test_a_short_outage_pauses_the_run_and_costs_no_retry(workspace, chat, write_chain):
    write_chain(many(30, "pause 0.1; say right"))
    workspace.write("retry_policy.yaml", "max_retries: 0")
    process = workspace.start("run", "chain.yaml", "--out", "out", "--concurrency", 2)
    wait_until(lambda: len(chat.asked) >= 4)
    chat.go(down=True)
    assert any("Pausing" in line for line in process.stdout)
    chat.go(down=False)
    finished = workspace.finish(process)
    assert (finished.code, len(finished.cases)) == (0, 30)


def test_a_lasting_outage_ends_the_run_with_a_report_and_it_resumes(workspace, chat, write_chain):
    write_chain(many(30, "pause 0.1; say right"), outage_seconds=1)
    process = workspace.start("run", "chain.yaml", "--out", "out", "--concurrency", 2)
    wait_until(lambda: len(chat.asked) >= 6)
    chat.go(down=True)
    finished = workspace.finish(process)
    assert (finished.code, finished.results["state"]) == (1, "partial")
    assert set(finished.statuses.values()) == {"passed", "error"}
    assert len(workspace.review_items()) == 1
    chat.go(down=False)
    assert (workspace.run("--resume").code, len(chat.asked)) == (0, 30)
    assert workspace.review_items() == []


def test_no_secret_reaches_the_output_or_the_history(workspace, write_chain):
    secret = "sk-9f8e7d6c5b4a"
    steps = ["ask", {"ask": "say ${CHAT_KEY}"}, {"assert": {"must": {"contains": "absent"}}}]
    target = {"headers": {"X-Key": "${CHAT_KEY}"}}
    write_chain({"a": "say right"}, steps=steps, target=target)
    finished = workspace.run(env={"CHAT_KEY": secret})
    assert finished.statuses == {"a": "failed"}
    assert secret not in finished.output
    assert "${CHAT_KEY}" in (workspace.folder / "out/results.json").read_text()
    files = [path for path in workspace.folder.rglob("*") if path.is_file()]
    assert [path for path in files if secret.encode() in path.read_bytes()] == []
