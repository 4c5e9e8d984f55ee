import json

import pytest


def jsonl(*rows):
    return "".join(json.dumps(row, ensure_ascii=False) + "\n" for row in rows)


def verdicts(finished):
    assert finished.code == 0, finished.output
    return [json.loads(line) for line in finished.output.splitlines() if line.startswith("{")]


@pytest.mark.slow
@pytest.mark.parametrize("encoding", ["utf-8-sig", "gbk", "utf-16"])
def test_judge_reads_a_file_as_it_was_saved(workspace, encoding):
    question = "这张发票的金额是多少？"
    text = jsonl(
        {
            "id": "甲",
            "question": question,
            "expected": "1200元",
            "answer": "一千二百元",
            "note": "",
        },
        {"id": 2, "Question": question, "expected": 5, "alternatives": "6", "answer": 6},
        {"question": question, "expected": "金额是五元。", "alternatives": None, "answer": None},
    )
    workspace.write("a.jsonl", f"{text}\n".replace("\n", "\r\n").encode(encoding))
    found = verdicts(workspace.harness("judge", "a.jsonl"))
    assert [(row["id"], row["verdict"]) for row in found] == [
        ("甲", "pass"),
        (2, "pass"),
        (3, "fail"),
    ]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("line", "message"),
    [
        ('{"expected": "a", "answer": ', "a.jsonl:2: is not valid JSON"),
        ('{"expected": "a"}', 'a.jsonl:2: "answer" is missing'),
        ('{"expected": " ", "answer": "a"}', 'a.jsonl:2: "expected" is blank'),
        ("[1]", "a.jsonl:2: is not a JSON object"),
        pytest.param(jsonl({"expected": "a", "answer": "a" * 100_001}), "limit of", id="long"),
    ],
)
def test_a_bad_line_is_named_before_anything_is_judged(workspace, line, message):
    workspace.write("a.jsonl", jsonl({"expected": "a", "answer": "a"}) + line)
    finished = workspace.harness("judge", "a.jsonl")
    assert finished.code == 2
    assert message in finished.output
    assert "verdict" not in finished.output


@pytest.mark.slow
def test_calibrate_refuses_an_empty_history(workspace):
    finished = workspace.harness("calibrate")
    assert finished.code == 2
    assert "too few labels" in finished.output


@pytest.mark.slow
def test_judge_uses_what_calibrate_fitted(workspace):
    # A strict user, for whom a colour alone is right only every other time.
    rows = [
        {
            "question": f"Colour {number}?",
            "expected": "It is red.",
            "answer": answer,
            "correct": correct,
        }
        for number in range(16)
        for answer, correct in (("Red.", number % 2 == 0), ("", False))
    ]
    workspace.write("a.jsonl", jsonl(*rows))
    before = verdicts(workspace.harness("judge", "a.jsonl"))
    finished = workspace.harness("calibrate", "a.jsonl")
    assert "Before: ECE" in finished.output
    assert "Saved .harness/calibration.json" in finished.output
    after = verdicts(workspace.harness("judge", "a.jsonl"))
    assert (before[0]["verdict"], after[0]["verdict"]) == ("pass", "unsure")
