import json

import pytest

from harness import HarnessError

ROW = {"input": "退货期多久？", "actual_output": "old", "expected_output": "30天", "context": ["a"]}


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("deepeval.json", json.dumps([ROW])),
        ("deepeval.jsonl", json.dumps(ROW)),
        ("lines.json", json.dumps(ROW) + "\n" + json.dumps(ROW)),
        ("cloud.json", {"goldens": [{"input": "退货期多久？", "expectedOutput": "30天"}]}),
        ("ragas.csv", ",user_input,response,reference\n0,退货期多久？,old,30天".encode("gbk")),
        ("old.csv", "question;answer;contexts;ground_truths\n退货期多久？;old;[];['30天']"),
        (
            "columns.json",
            {"question": ["退货期多久？"], "answer": ["old"], "ground_truth": ["30天"]},
        ),
        ("faq.csv", "FAQ\n\n问题,答案\n退货期多久？,30天"),
    ],
)
def test_the_golden_is_the_expected_answer_and_never_the_old_one(imported, name, content):
    result = imported(name, content)
    assert (result.turns[0].question, result.turns[0].expect.text) == ("退货期多久？", "30天")
    assert not result.chain.cases[0].draft


def test_other_fields_are_listed_and_a_row_with_no_golden_is_a_draft(imported):
    result = imported("g.json", json.dumps([ROW | {"expected_output": None}, {"input": ""}]))
    [case] = result.chain.cases
    assert (case.draft, case.turns[0].expect.text) == (True, None)
    for left in ('"actual_output": it is an old answer', '"context"', "it has no question"):
        assert left in result.output


def test_expected_tools_must_be_called(imported):
    tools = [{"name": "find_order", "input_parameters": {"id": "007", "limit": 1}}]
    [turn] = imported("g.json", json.dumps([{"input": "q", "expected_tools": tools}])).turns
    assert turn.expect.must["tools"][0] == {"name": "find_order", "args": {"id": "007", "limit": 1}}


def test_a_scenario_is_a_goal_and_its_outcome_a_rubric(imported):
    golden = {"scenario": "Get a refund", "expected_outcome": "It is refunded"}
    spoken = golden | {
        "turns": "user: Refund A1 [retrieval_context: x]|assistant: Done|user: When?"
    }
    messages = [{"type": "human", "content": "Refund A2"}, {"type": "ai", "content": "Done"}]
    result = imported("g.json", json.dumps([golden, spoken]))
    assert result.questions == ["goal: Get a refund", "Refund A1", "When?"]
    assert [bool(turn.expect.must) for turn in result.turns] == [True, False, True]
    assert '"llm_judge"' in result.output
    [turn] = imported("r.csv", f'user_input,reference\n"{messages}",It is refunded').turns
    assert (turn.question, turn.expect.must) == ("Refund A2", {"rubric": ["It is refunded"]})


def test_columns_that_are_unknown_or_ambiguous_must_be_named(imported):
    with pytest.raises(HarnessError, match=r'(?s)headings found are "Ask", "Say".*--question'):
        imported("t.csv", "Ask,Say\nq,t")
    assert imported("t.csv", question="ask", expected="Say").turns[0].expect.text == "t"
    with pytest.raises(HarnessError, match="Name one with --expected"):
        imported("u.csv", "question,answer,reference\nq,t,page 3")
