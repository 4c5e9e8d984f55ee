import sys

import pytest

SILENT = [sys.executable, "-c", "pass"]


@pytest.mark.parametrize(("wanted", "status"), [("RIGHT; \\$HOME", "passed"), ("LEFT", "failed")])
def test_a_script_reads_the_answer_and_its_output_is_asserted(
    workspace, write_chain, wanted, status
):
    command = [sys.executable, "-c", "import sys; print(input().strip().upper() + sys.argv[1])"]
    steps = ["ask", {"script": [*command, "; $HOME"]}, {"assert": {"must": {"regex": wanted}}}]
    write_chain({"a": "say right"}, steps=steps)
    assert workspace.run().statuses == {"a": status}


def test_the_case_is_judged_though_the_steps_never_assert(workspace, write_chain):
    write_chain({"a": "say wrong"}, steps=["ask", {"script": SILENT}])
    assert workspace.run().statuses == {"a": "failed"}


@pytest.mark.parametrize("command", [[sys.executable, "-c", "exit(3)"], ["no-such-program"]])
def test_a_broken_script_is_an_error_and_is_not_retried(workspace, chat, write_chain, command):
    write_chain({"a": "say right"}, steps=["ask", {"script": command}])
    assert (workspace.run().statuses, len(chat.asked)) == ({"a": "error"}, 1)


def test_a_wrong_early_turn_fails_the_case(workspace, write_chain):
    turns = [
        {"question": question, "expect": {"must": {"contains": "right"}}}
        for question in ("say wrong", "say right")
    ]
    write_chain({"a": {"turns": turns, "expect": None}})
    case = workspace.run().cases["a"]
    assert (case["status"], case["reason"][:7]) == ("failed", "turn 1:")
    assert case["attempts"][0]["answer"] == "right"


def test_users_checks_and_steps_come_from_entry_points(workspace, write_chain):
    workspace.write(
        "site/mine.py",
        """
        from harness import Check, Finding, Step

        async def _greet(name, scene):
            await scene.ask(f"say hello {name}")

        def _max_words(most, answer):
            return Finding.of(len(answer.text.split()) <= most, "words")

        greet = Step(str, _greet)
        max_words = Check(int, _max_words)
        """,
    )
    workspace.write("site/mine-1.dist-info/METADATA", "Name: mine\nVersion: 1")
    workspace.write(
        "site/mine-1.dist-info/entry_points.txt",
        "[harness.checks]\nmax_words = mine:max_words\n[harness.steps]\ngreet = mine:greet",
    )
    expect = {"must": {"max_words": 2}}
    questions = {"short": "say one two", "long": "say one two three"}
    cases = {name: {"question": q, "expect": expect} for name, q in questions.items()}
    write_chain(cases, steps=[{"greet": "Ada"}, "ask"])
    finished = workspace.run(env={"PYTHONPATH": str(workspace.folder / "site")})
    assert finished.statuses == {"short": "passed", "long": "failed"}
    assert finished.cases["short"]["attempts"][0]["turns"][0]["answer"] == "hello Ada"
