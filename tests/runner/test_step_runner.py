import asyncio
import sys
from contextlib import suppress

import pytest

from harness.records.errors import Fault
from harness.records.evidence import ActionResult, Evidence
from harness.runner.step_runner import StepRunner
from harness.suite import load_chain

pytestmark = pytest.mark.slow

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


def test_a_script_that_exits_with_1_is_a_failed_check(workspace, write_chain):
    check = [sys.executable, "-c", "exit('the total is off')"]
    write_chain({"a": {"question": "say right", "retry": False}}, steps=["ask", {"script": check}])
    for finished in (workspace.run(), workspace.harness("rescore", "latest", "--out", "out")):
        case = finished.cases["a"]
        assert (case["status"], case["cause"]) == ("failed", "wrong_answer")
        assert case["reason"].endswith("exited with 1: the total is off")


def test_a_step_and_the_case_may_use_the_same_check(workspace, write_chain):
    questions = {"both": "say right away", "own": "say right", "step": "say away"}
    write_chain(questions, steps=["ask", {"assert": {"must": {"contains": "away"}}}])
    finished = workspace.run()
    assert finished.statuses == {"both": "passed", "own": "failed", "step": "failed"}
    assert len(finished.cases["both"]["attempts"][0]["turns"]) == 1


def test_defaults_apply_to_the_answer_to_a_steps_own_question(workspace, write_chain):
    defaults = {"expect": {"must": {"not_contains": "sorry"}}}
    write_chain({"a": "say right"}, steps=[{"ask": "say sorry"}, "ask"], defaults=defaults)
    assert workspace.run().statuses == {"a": "failed"}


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


class Page:
    """A conversation whose answer is "wrong", and in which nothing ever appears."""

    async def open(self, url):
        pass

    async def ask(self, question):
        return Evidence(prompt=question.text, answer="wrong")

    async def act(self, action):
        works = "dead" not in str(action)
        result = ActionResult(name="click", outcome="pass" if works else "fail", has_answer=works)
        return Evidence(prompt=str(action), answer="clicked" * works, action=result)

    async def click(self, selector):
        pass

    async def look_at(self, selector):
        return Evidence(prompt="", answer=selector)

    async def capture(self, regions, mask):
        return None

    async def page_screenshot(self):
        return None

    async def wait_for(self, selector, timeout):
        raise Fault("timeout", "it never came")


def to_be_judged(chain_file):
    chain = load_chain(chain_file)
    scene = StepRunner(Page(), chain, {})
    with suppress(Fault):
        asyncio.run(scene.run(chain.steps, chain.cases[0].turns))
    expected = [seen for seen in scene.whole if seen.expect.can_fail or seen.asserted]
    return [(seen.evidence.answer, len(seen.asserted), seen.case_turn) for seen in expected]


def test_capturing_an_element_does_not_drop_the_answer_that_was_asserted(write_chain):
    steps = ["ask", {"assert": {"must": {"contains": "right"}}}, {"capture": "#cart"}]
    chain = write_chain({"a": "q"}, steps=steps)
    assert to_be_judged(chain) == [("wrong", 1, 0)]


def test_a_fault_in_a_later_step_does_not_hide_a_wrong_answer(write_chain):
    chain = write_chain({"a": "q"}, steps=["ask", "assert", {"wait_for": "#done"}])
    assert to_be_judged(chain) == [("wrong", 0, 0)]


CLICKED = {"assert": {"must": {"contains": "clicked"}}}


@pytest.mark.parametrize(
    ("steps", "judged"),
    [
        ([{"click": "#yes"}, CLICKED], [("wrong", 0, 0), ("clicked", 1, None)]),
        ([{"click": "#yes"}, "capture", "assert"], [("clicked", 0, 0)]),
        (["assert", {"click": "#yes"}, CLICKED], [("wrong", 0, 0), ("clicked", 1, None)]),
        ([{"click": "#dead"}, "assert"], [("", 0, 0)]),
        ([{"click": {"selector": "#more", "new_answer": False}}, CLICKED], [("wrong", 1, 0)]),
        ([{"click": {"selector": "#banner", "optional": True}}, CLICKED], [("wrong", 1, 0)]),
        ([{"click": "#cart"}, {"capture": "#total"}, "assert"], [("#total", 0, 0)]),
    ],
)
def test_an_assert_after_a_click_judges_what_the_click_brought(write_chain, steps, judged):
    assert to_be_judged(write_chain({"a": "q"}, steps=["ask", *steps])) == judged


def test_output_that_a_users_step_offers_is_judged_whatever_its_source(write_chain):
    scene = StepRunner(Page(), load_chain(write_chain({"a": "q"})), {})
    scene.observe(Evidence(source="api", prompt="", answer="wrong"))
    assert not scene.observations[0].awaits_capture


def test_an_attempts_answer_is_that_of_the_turn_that_broke(workspace, write_chain):
    turns = [
        {"question": q, "expect": {"must": {"contains": "right"}}} for q in ("say right", "crash")
    ]
    write_chain({"a": {"turns": turns, "expect": None, "retry": False}})
    [attempt] = workspace.run().cases["a"]["attempts"]
    assert (attempt["prompt"], attempt["answer"], attempt["cause"]) == ("crash", "", "app_error")
