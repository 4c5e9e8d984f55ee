import pytest

from harness.store import History

pytestmark = pytest.mark.slow


def expecting(question, word):
    return {"question": question, "expect": {"must": {"contains": word}}}


def test_stored_answers_are_judged_by_todays_goldens_without_asking(workspace, chat, write_chain):
    before = {"fixed": "say new", "broken": "say right", "crashed": "crash", "edited": "say right"}
    write_chain(before)
    first = workspace.run(out="first")
    asked = len(chat.asked)
    after = {"fixed": expecting("say new", "new"), "broken": expecting("say right", "other")}
    write_chain(before | after | {"edited": "say right now"})
    again = workspace.harness("rescore", first.results["run_id"], "--out", "out")
    assert again.statuses == {
        "fixed": "passed",
        "broken": "failed",
        "crashed": "failed",
        "edited": "error",
    }
    assert (again.code, len(chat.asked)) == (1, asked)
    assert again.results["run_id"] != first.results["run_id"]


def rescored(workspace):
    return workspace.harness("rescore", "latest", "--out", "out")


def test_assert_steps_are_taken_as_they_are_written_today(workspace, write_chain):
    def asserting(*words):
        steps = ["ask", *({"assert": {"must": {"contains": word}}} for word in words)]
        write_chain({"a": {"turns": [{"question": "say right"}] * 2, "expect": None}}, steps=steps)

    asserting("right")
    assert workspace.run().code == 0
    assert rescored(workspace).statuses == {"a": "passed"}
    asserting("left")
    assert rescored(workspace).statuses == {"a": "failed"}
    asserting("right", "left")
    assert rescored(workspace).statuses == {"a": "error"}


def test_an_answer_about_another_picture_does_not_pass(workspace, write_chain):
    workspace.image("photo.png")
    write_chain({"a": {"question": "say right", "attach": "photo.png"}})
    assert (workspace.run().code, rescored(workspace).code) == (0, 0)
    workspace.image("photo.png", colour="red")
    assert rescored(workspace).statuses == {"a": "error"}


def test_masking_a_leaked_secret_does_not_turn_the_leak_green(workspace, write_chain):
    def forbidding(phrase):
        return {"question": "say sk-opensesame", "expect": {"must": {"not_contains": phrase}}}

    cases = {"whole": forbidding("sk-opensesame"), "part": forbidding("opensesame")}
    cases["later"] = {"question": "say sk-opensesame", "skip": True}
    write_chain(cases, target={"api": {"model": "bot", "key": "sk-opensesame"}})
    assert workspace.run().statuses == {"whole": "failed", "part": "failed", "later": "skipped"}
    again = rescored(workspace)
    assert again.statuses == {"whole": "failed", "part": "unsure", "later": "skipped"}
    kept = [path for path in workspace.folder.glob("*/**/*") if path.is_file()]
    assert [path for path in kept if b"sk-opensesame" in path.read_bytes()] == []


def test_a_repeated_run_is_rescored_without_the_retries_that_it_no_longer_needs(
    workspace, write_chain
):
    def turns(first_word):
        asked = [expecting("say one", first_word), expecting("first crash; say two", "two")]
        return {"a": {"turns": asked, "expect": None}}

    write_chain(turns("one"))
    assert workspace.run("--repeat", 2).statuses == {"a": "flaky"}
    write_chain(turns("other"))
    again = rescored(workspace)
    assert (again.statuses, len(again.cases["a"]["attempts"])) == ({"a": "failed"}, 2)


def test_attempts_that_were_stored_without_their_fault_are_rescored(workspace, write_chain):
    turns = [expecting("say one", "one"), expecting("crash", "two")]
    write_chain({"late": {"turns": turns, "expect": None}, "once": "first crash; say right"})
    first = workspace.run(out="first")
    with History.open() as history, history.db.writing():
        history.db.rows("UPDATE attempts SET record = json_remove(record, '$.fault')")
    again = rescored(workspace)
    assert again.statuses == first.statuses == {"late": "failed", "once": "flaky"}
    assert again.cases["late"]["reason"] == first.cases["late"]["reason"]
