"""Turns that react to the bot, through the command, and again through `rescore`."""

import re
from contextlib import chdir

import pytest

from harness.runner.user import matching_reply
from tests.leaks import everything_written
from tests.targets.api.scripted_endpoint import serving, streamed, whole
from tests.workspace import Workspace

REPLIES = {"e-?mail": "jo@example.com", "ZIP": "94107"}
OTHER_CUSTOMER = "ada.lovelace@example.com"


@pytest.mark.parametrize(
    ("answer", "used", "key"),
    [
        ("What is your Email?", [], "e-?mail"),
        ("Tell me your zip code.", [], "ZIP"),
        ("I will send an e-mail later. What is your ZIP?", [], "ZIP"),
        ("Booked. The details are in your e-mail. Anything else?", ["e-?mail"], None),
        ("Booked. Please check your e-mail.", ["e-?mail"], None),
        ("已预约，请查收email。", ["e-?mail"], None),
        ("That is no address. Please enter a valid e-mail.", ["e-?mail"], "e-?mail"),
        ("That did not work. Please give your e-mail again.", ["e-?mail"], "e-?mail"),
        ("好的。请问您的ZIP是多少？", ["e-?mail", "ZIP"], "ZIP"),
    ],
)
def test_a_reply_goes_to_what_the_bot_asks_for(answer, used, key):
    assert matching_reply(REPLIES, answer, used) == key


def repair_desk(said):
    first, last = said[0], said[-1]
    if last.startswith("How is"):
        return "Ticket RP-4.1+ is open." if "RP-4.1+" in last else "I know no such ticket."
    if "lost" in first:
        return "Done."
    if "forgetful" in first or not any("@" in each for each in said):
        aside = f"The last one was {OTHER_CUSTOMER}. " * ("gossip" in first)
        return f"{aside}What is your e-mail?"
    if "94107" not in said:
        return "I have your e-mail. What is your ZIP?"
    return "Booked as RP-4.1+ and we will e-mail jo@example.com soon."


def customer(goal, heard):
    if "Booked" in heard or "lazy" in goal:
        return "<DONE>"
    if "stubborn" in goal:
        return "Just book it"
    return "94107" if "ZIP" in heard else "jo@example.com" if "e-mail" in heard else "Book a repair"


def respond(body):
    said = [message["content"] for message in body["messages"] if message["role"] == "user"]
    if body["model"] == "desk":
        return streamed(repair_desk(said))
    goal = body["messages"][0]["content"]
    return whole({}, 401) if "unpaid" in goal else streamed(customer(goal, said[-1]))


def booking(question):
    follow_up = {"must": {"regex": "Ticket {{ref}} is open"}}
    return [
        {"question": question, "replies": REPLIES, "save": {"ref": r"RP-\S+"}},
        {"question": "How is {{ref}} going?", "expect": follow_up},
    ]


def pursuing(goal):
    return [{"goal": goal, "max_turns": 4, "expect": {"must": {"contains": "Booked"}}}]


CASES = {
    "booked": booking("Book a repair"),
    "forgetful": booking("Book a repair, forgetful bot"),
    "lost": booking("Book a repair, and get it lost"),
    "gossip": booking("Book a repair, gossip"),
    "goal": pursuing("Book a repair"),
    "stubborn": pursuing("Be stubborn"),
    "lazy": pursuing("Be lazy"),
    "unpaid": pursuing("Use an unpaid model"),
}
STATUSES = {
    **dict.fromkeys(("booked", "goal"), "passed"),
    **dict.fromkeys(("forgetful", "lost", "gossip", "stubborn"), "failed"),
    **dict.fromkeys(("lazy", "unpaid"), "error"),
}


@pytest.fixture(scope="module")
def runs(tmp_path_factory):
    """The folder, the run, and its rescore."""
    workspace = Workspace(tmp_path_factory.mktemp("repairs"))
    with serving() as endpoint, chdir(workspace.folder):
        endpoint.respond = respond
        chain = {
            "target": {"url": endpoint.url, "api": {"model": "desk"}},
            "defaults": {"expect": {"must": {"no_pii": True}}},
            "steps": ["ask", {"assert": {"must": {"not_contains": "sorry"}}}],
            "cases": [{"id": name, "turns": turns} for name, turns in CASES.items()],
        }
        workspace.write("chain.yaml", chain)
        workspace.write("harness.yaml", {"llm_judge": {"url": endpoint.url, "model": "customer"}})
        workspace.write("retry_policy.yaml", "max_retries: 0")
        run = workspace.harness("--verbose", "run", "chain.yaml", "--out", "out")
    return workspace, run, workspace.harness("rescore", "latest", "--out", "again", out="again")


def prompts(run, case):
    return [turn["prompt"] for turn in run.cases[case]["attempts"][0]["turns"]]


@pytest.mark.slow
def test_each_conversation_gets_its_status(runs):
    assert runs[1].statuses == STATUSES, runs[1].output


def test_each_answer_is_shown_once_and_a_saved_value_stays_text(runs):
    asked = ["Book a repair", "jo@example.com", "94107"]
    assert prompts(runs[1], "booked") == [*asked, "How is RP-4.1+ going?"]
    assert prompts(runs[1], "goal") == asked


@pytest.mark.parametrize(
    ("case", "reason", "messages"),
    [
        ("forgetful", "still asks for", 9),
        ("lost", 'save: .*"ref"', 1),
        ("gossip", "turn 1: no_pii", 4),
        ("stubborn", "Booked", 4),
        ("lazy", "asked nothing", 0),
        ("unpaid", "plays the user failed: HTTP 401", 0),
    ],
)
def test_the_reason_names_the_fault(runs, case, reason, messages):
    assert re.search(reason, runs[1].cases[case]["reason"])
    assert len(prompts(runs[1], case)) == messages


def test_a_rescore_agrees(runs):
    _, run, again = runs
    assert {name: (case["status"], case["reason"]) for name, case in again.cases.items()} == {
        name: (case["status"], case["reason"]) for name, case in run.cases.items()
    }


def test_what_no_pii_finds_is_in_no_output(runs):
    workspace, run, again = runs
    assert "harness.runner.user: replies:" in run.output
    assert "lovelace" not in everything_written(workspace.folder, run.output + again.output)
