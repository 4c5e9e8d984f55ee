import json
import os
from datetime import date
from pathlib import Path

import pytest

from harness.records.errors import HarnessError
from harness.records.review import Label
from harness.records.verdict import ClaimStep
from harness.review.applying import undo
from harness.review.deciding import DecisionRequest, decide
from harness.review.due import confirm, due_cases
from tests.review.project import CHAIN, OF_DATASET, case, expect, fail, files, result, write
from tests.store.building import a_turn, ago, an_attempt, store_run

ACCEPT = DecisionRequest("accept")


@pytest.fixture(autouse=True)
def chain(history):
    write({"chain.yaml": CHAIN})


def test_accepting_adds_two_lines_and_undo_takes_them_out(history):
    item = fail(history, "007", answer="no: #4,271\n*x")
    decision = decide(history, item, ACCEPT).decision
    added = '          alternatives:\n            - "no: #4,271\\n*x"\n'
    assert Path("chain.yaml").read_text() == CHAIN.replace("[no]}\n", f"[no]}}\n{added}")
    assert (decision.who, history.items.get(item).state) == ("qa", "decided")
    with pytest.raises(HarnessError, match="decided already"):
        decide(history, item, ACCEPT)
    assert undo(history, None, "lead").undone_by == "lead"
    assert Path("chain.yaml").read_text() == CHAIN
    assert history.items.get(item).state == "open"


def test_the_answer_to_the_fallback_prompt_is_not_the_one_accepted(history):
    attempts = (
        an_attempt(a_turn(case("007"), "A long answer.")),
        an_attempt(a_turn(case("007"), "Brief."), number=2, used_fallback=True),
    )
    decide(history, fail(history, "007", *attempts), ACCEPT)
    assert expect("007").alternatives == ("A long answer.",)


def test_a_must_in_the_way_keeps_the_item_open_until_it_is_edited(history):
    item = fail(history, "strict", answer="Nineteen.", unmet=("text", "contains"))
    assert decide(history, item, ACCEPT).obstacles == ('must "contains": not met',)
    assert decide(history, item, ACCEPT).decision is None
    assert history.items.get(item).state == "open"
    for still_wrong in ("contains: 19", "contains: [Twenty]"):
        assert decide(history, item, DecisionRequest("must", musts={1: still_wrong})).obstacles
    assert not decide(
        history, item, DecisionRequest("must", musts={None: "contains: [Nineteen]"})
    ).obstacles
    assert 'contains: ["Nineteen"]  # the rate' in Path("chain.yaml").read_text()
    assert expect("strict").alternatives == ("Nineteen.",)
    assert history.items.get(item).state == "decided"


def test_a_must_with_no_value_is_removed(history):
    item = fail(history, "strict", unmet=("max_seconds",))
    decide(history, item, DecisionRequest("accept", musts={None: "max_seconds:"}))
    assert Path("chain.yaml").read_text() == CHAIN.replace("              max_seconds: 30\n", "")


@pytest.mark.parametrize(
    ("wanted", "message"),
    [
        (DecisionRequest("must", musts={None: "contain: [x]"}), 'Did you mean "contains"'),
        (DecisionRequest("must", musts={None: "max_seconds: soon"}), "plain number"),
        (DecisionRequest("must", musts={None: "contains: [4,271]"}), "splits a number"),
        (DecisionRequest("must", musts={None: "contains: ["}), "not valid YAML"),
        (DecisionRequest("must", musts={None: "regex:"}), "no must check"),
        (DecisionRequest("must"), "Give the new check"),
        (DecisionRequest("text", text=" "), "not empty"),
        (DecisionRequest("text", turn=2), "no turn 2"),
        (DecisionRequest("accept", attempt=9), "no attempt 9"),
        (DecisionRequest("bug", link="javascript:alert(1)"), "https://"),
        (DecisionRequest("quarantine"), "last day"),
        (DecisionRequest("quarantine", until=date(2020, 1, 1)), "in the past"),
    ],
)
def test_a_bad_decision_leaves_no_trace(history, wanted, message):
    item = fail(history, "strict", unmet=("contains",))
    with pytest.raises(HarnessError, match=message):
        decide(history, item, wanted)
    assert files() == {"chain.yaml": CHAIN.encode()}
    assert history.decisions.newest(1) == []
    assert history.items.get(item).state == "open"


def test_an_edit_after_which_the_chain_would_not_load_is_taken_back(history):
    write({"chain.yaml": CHAIN.replace("text: The tax is 19.", "mask: [time]")})
    before = files()
    item = fail(history, "strict", unmet=("contains",))
    with pytest.raises(HarnessError, match=r"(?s)no longer load.*nothing can fail"):
        decide(history, item, DecisionRequest("must", musts={1: "contains:\nmax_seconds:"}))
    assert files() == before
    assert history.decisions.newest(1) == []
    assert history.items.get(item).state == "open"


def test_an_invisible_answer_cannot_be_accepted(history):
    item = fail(history, "007", unmet=("visible",), cause="not_visible")
    with pytest.raises(HarnessError, match="not visible"):
        decide(history, item, ACCEPT)


def test_an_answer_to_a_question_that_has_changed_cannot_be_accepted(history):
    item = fail(history, "007")
    write({"chain.yaml": CHAIN.replace("the total?", "the date?")})
    with pytest.raises(HarnessError, match="has changed since"):
        decide(history, item, ACCEPT)


def test_a_new_golden_text_drops_the_wordings_of_the_old_one(history):
    decide(history, fail(history, "007", answer="4217"), ACCEPT)
    decide(history, fail(history, "007", answer="It is 5,000."), DecisionRequest("text"))
    assert expect("007").golden_texts == ("It is 5,000.",)


def test_each_failing_turn_of_a_folder_case_is_accepted(history):
    turns = [{"question": f"Q{n}", "expect": {"text": f"A{n}"}} for n in range(3)]
    write(
        {
            "chain.yaml": OF_DATASET % "set",
            "set/talk/expectation.json": json.dumps({"turns": turns}),
        }
    )
    judged = (a_turn(case("talk"), f"B{n}", ("text",) * (n != 1), n) for n in range(3))
    decide(history, fail(history, "talk", an_attempt(*judged)), ACCEPT)
    assert [expect("talk", n).alternatives for n in range(3)] == [("B0",), (), ("B2",)]


def test_decisions_on_a_table_go_into_a_file_beside_it(history):
    table = "编号,问题,答案,其他答案,包含\r\n007,总额是多少？,四千元,4000 元,元\r\n".encode("gbk")
    write({"chain.yaml": OF_DATASET % "cases.csv", "cases.csv": table})
    before = files()
    decide(
        history,
        fail(history, "007", answer="肆仟"),
        DecisionRequest("accept", musts={None: "contains:"}),
    )
    assert (expect("007").alternatives, expect("007").must) == (("4000 元", "肆仟"), {})
    assert set(files()) - set(before) == {"cases.csv.review.yaml"}
    undo(history, 1)
    assert files() == before


def test_a_conversation_in_a_table_can_be_accepted(history):
    turns = [{"question": "Hello"}, {"question": "Who am I?", "expect": {"text": "Ada"}}]
    write(
        {"chain.yaml": OF_DATASET % "a.jsonl", "a.jsonl": json.dumps({"id": "t", "turns": turns})}
    )
    decide(history, fail(history, "t", answer="You are Ada.", index=1), ACCEPT)
    assert expect("t", 1).golden_texts == ("Ada", "You are Ada.")


def test_an_edit_does_not_follow_a_link_out_of_the_case(history):
    write(
        {
            "chain.yaml": OF_DATASET % "set",
            "set/a/question.txt": "Q",
            "set/shared.json": '{"text": "A"}',
        }
    )
    Path("set/a/expectation.json").symlink_to("../shared.json")
    with pytest.raises(HarnessError, match="leads outside"):
        decide(history, fail(history, "a"), ACCEPT)
    assert Path("set/shared.json").read_text() == '{"text": "A"}'


def test_undo_keeps_later_edits_and_refuses_to_overwrite_one(history):
    decide(history, fail(history, "007"), ACCEPT)
    decide(history, fail(history, "strict", answer="Twenty"), DecisionRequest("text"))
    by_hand = Path("chain.yaml").read_text().replace("Twenty", "Thirty") + "# by hand\n"
    write({"chain.yaml": by_hand})
    with pytest.raises(HarnessError, match="changed since"):
        undo(history, 2)
    undo(history, 1)
    assert (
        Path("chain.yaml").read_text()
        == CHAIN.replace("The tax is 19.", '"Thirty"') + "# by hand\n"
    )


def test_a_bug_is_remembered_for_similar_failures(history):
    decide(
        history,
        fail(history, "007"),
        DecisionRequest("bug", note="Swaps digits", link="https://t.test/1"),
    )
    [failure] = history.decided_failures("wrong_answer")
    assert (failure.answer, failure.note, failure.embedding) == (
        "4,271",
        "Swaps digits",
        (0.6, 0.8),
    )
    assert history.decided_failures("timeout") == []
    undo(history, 1)
    assert history.decided_failures("wrong_answer") == history.labels() == []


@pytest.mark.parametrize(
    ("kind", "unmet", "correct"),
    [
        ("accept", ("text",), [True]),
        ("bug", ("text", "contains"), [False]),
        ("bug", ("max_seconds",), []),
        ("bug", ("text", "max_seconds"), []),
        ("dismiss", ("text",), []),
        ("text", ("text",), []),
    ],
)
def test_only_a_word_on_the_answer_itself_is_a_label(history, kind, unmet, correct):
    decide(history, fail(history, "strict", unmet=unmet), DecisionRequest(kind))
    assert history.labels() == [
        Label(kind="text", raw_score=0.25, correct=each, group="And the tax?") for each in correct
    ]


@pytest.mark.parametrize(("kind", "correct"), [("accept", [True, False]), ("bug", [True])])
def test_a_decision_labels_the_steps_that_it_bears_out_or_refutes(history, kind, correct):
    common = {"layer": "reason", "claim": "", "quote": "", "action": "", "confidence": 0.9}
    steps = [ClaimStep(holds=holds, raw_confidence=1, **common) for holds in (True, None, False)]
    turn = a_turn(case("007"))
    verdict = turn.verdict.model_copy(update={"claim_steps": tuple(steps)})
    attempt = an_attempt(turn.model_copy(update={"verdict": verdict}))
    decide(history, fail(history, "007", attempt), DecisionRequest(kind))
    assert [label.correct for label in history.labels() if label.kind == "reason"] == correct


def test_goldens_are_due_until_they_are_confirmed_or_edited(history):
    def due():
        return [each.case for each in due_cases(history, 14)]

    store_run(history, result("007"), result("strict"), days_ago=20)
    store_run(history, result("007"), result("strict"))
    assert due() == ["007", "strict"]
    confirm(history, ["007"])
    assert due() == ["strict"]
    write({"chain.yaml": CHAIN.replace("tax is", "rate is")})
    store_run(history, result("strict"))
    assert due() == []
    os.utime("chain.yaml", (0, ago(15).timestamp()))
    assert due() == ["strict"]


@pytest.mark.parametrize("kind", ["accept", "text"])
def test_an_answer_with_a_mask_in_it_does_not_become_a_golden_text(history, kind):
    write({"chain.yaml": CHAIN})
    turn = a_turn(case("007"), "Write to [masked e-mail address].")
    item = fail(history, "007", an_attempt(turn.model_copy(update={"masked": True})))
    with pytest.raises(HarnessError, match="was masked"):
        decide(history, item, DecisionRequest(kind))
    assert not decide(history, item, DecisionRequest("text", text="Write to us.")).obstacles
