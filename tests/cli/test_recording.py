import json
from collections import Counter

import pytest

from harness.suite.ids import id_from_question
from tests.targets.api.scripted_endpoint import serving, streamed, whole

pytestmark = pytest.mark.slow

RETURNS = "How long do I have to return an item?"
ANSWERS = {
    RETURNS: [
        "Great question! You can return an item within 30 days. Our shop opened in 1998.",
        "You can return an item within 30 days. I hope that helps!",
        "Items can be returned within 30 days. Gift cards are sold online.",
    ],
    "Roll a die": ["The die shows 1.", "The die shows 4.", "The die shows 6."],
    "几点开门？": ["每天上午九点开门。"],
}


@pytest.fixture
def asked(workspace):
    """Counts the questions to a bot that goes through its wordings of each answer."""
    counts = Counter()

    def respond(body):
        question = body["messages"][-1]["content"]
        if question not in ANSWERS:
            return whole({}, 500)
        counts[question] += 1
        return streamed(ANSWERS[question][(counts[question] - 1) % len(ANSWERS[question])])

    with serving() as endpoint:
        endpoint.respond = respond
        target = {"url": endpoint.url, "api": {"model": "bot", "cache": True}}
        defaults = {"expect": {"must": {"not_contains": "sorry"}}}
        chain = {"target": target, "dataset": "golden_dataset", "defaults": defaults}
        workspace.write("chain.yaml", chain | {"concurrency": 1})
        workspace.write("retry_policy.yaml", "max_retries: 0")
        yield counts


def drafts(workspace):
    files = workspace.folder.glob("golden_dataset/*/expectation.json")
    return {file.parent.name: json.loads(file.read_text("utf-8")) for file in files}


def test_the_facts_in_every_sample_are_recorded_approved_and_stay_green(workspace, asked):
    workspace.write("questions.txt", f"{RETURNS}\nRoll a die\nCrash, please\n")
    recorded = workspace.harness("record", "questions.txt", "--chain", "chain.yaml")
    assert (recorded.code, asked) == (1, {RETURNS: 3, "Roll a die": 3})
    [(name, draft)] = drafts(workspace).items()
    assert name == "how-long-do-i-have-to-return-an-item"
    assert (list(draft), "30 days" in draft["text"]) == (["id", "draft", "text"], True)
    assert not any(passing in draft["text"] for passing in ("Great", "1998", "Gift", "hope"))
    assert "varied, so left out: Our shop opened in 1998" in recorded.output
    assert "roll-a-die: not recorded: no fact is in every answer" in recorded.output
    assert "crash-please: not recorded" in recorded.output
    assert workspace.harness("approve", "--all").code == 0
    assert workspace.run().statuses == {name: "passed"}


def test_nothing_is_asked_twice_that_must_not_be_or_is_already_recorded(workspace, asked):
    old_id = id_from_question({"question": RETURNS})
    for name, question in ((old_id, "Reworded since"), ("renamed", "Roll  a die")):
        workspace.write(f"golden_dataset/{name}/question.txt", question)
        workspace.write(f"golden_dataset/{name}/expectation.json", {"text": "t"})
    workspace.write("t.csv", f"question,retry\n{RETURNS},\nRoll a die,\n几点开门？,no")
    recorded = workspace.harness("record", "t.csv", "--chain", "chain.yaml", "--samples", "5")
    assert (recorded.code, asked) == (0, {"几点开门？": 1})
    assert "2 of these are already in golden_dataset" in recorded.output
    written = {"id": "几点开门", "draft": True, "retry": False, "text": "每天上午九点开门。"}
    assert drafts(workspace)["几点开门"] == written


REWORDINGS = {
    "How much is delivery?": [
        "Standard delivery costs ${}. Orders ship within two days. Anything else?",
        "It's ${} for standard delivery, and we ship within 2 days. Wrapping costs $3 extra.",
        "- Standard delivery: ${}\n- Shipping: within two days\n\nYou can follow it online.",
        "Orders are shipped within two days. You pay ${} for standard delivery.",
    ],
    "退货期限是多久？": [
        "签收后{}天内可以退货，运费由买家承担。",
        "您好！退货需要在签收后{}天内申请，运费由买家承担。希望能帮到您！",
        "退货运费由买家承担。签收后{}天内都可以退。",
        "可以在签收后**{}天**内退货，买家需要承担运费。",
    ],
}


def test_a_recorded_suite_is_green_for_new_wordings_and_red_for_a_changed_fact(workspace):
    counts, amount = Counter(), 7

    def respond(body):
        question = body["messages"][-1]["content"]
        counts[question] += 1
        return streamed(REWORDINGS[question][(counts[question] - 1) % 4].format(amount))

    with serving() as endpoint:
        endpoint.respond = respond
        target = {"url": endpoint.url, "api": {"model": "bot"}}
        workspace.write("chain.yaml", {"target": target, "dataset": "golden_dataset"})
        workspace.write("retry_policy.yaml", "max_retries: 0")
        workspace.write("questions.txt", "\n".join(REWORDINGS))
        assert workspace.harness("record", "questions.txt", "--chain", "chain.yaml").code == 0
        assert workspace.harness("approve", "--all").code == 0
        # The fourth wording is new, and the third run has the one that names a charge.
        for _ in range(3):
            assert set(workspace.run().statuses.values()) == {"passed"}
        amount = 9
        assert set(workspace.run().statuses.values()) == {"failed"}
