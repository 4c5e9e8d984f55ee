from pathlib import Path

import pytest

from harness.judge.calibration.scaling import Calibration, Scaling
from harness.judge.text import TextJudge
from harness.judge.text.rows import LabelledRow, judge_rows, read_rows
from harness.records.settings import Settings

pytestmark = pytest.mark.slow

TOTAL = "What is the total on this invoice?", ["The total is 4,217 euros."]
FILLER = " ".join(f"Section {number} covers routine office matters." for number in range(300))
HELD_OUT = Path(__file__).parents[3] / "benchmarks/judge/held_out_traps.jsonl"


@pytest.mark.parametrize(
    "answer",
    [
        "It comes to **€4217**.",
        "总额是4217欧元。",
        "The total is 4,217 euros, of which 703 euros is tax.",
        pytest.param(f"{FILLER} It comes to €4217 in all. {FILLER}", id="long"),
    ],
)
def test_a_right_answer_passes(text_judge, answer):
    assert text_judge.compare(*TOTAL, answer).outcome == "pass"


@pytest.mark.parametrize(
    "answer",
    [
        "The total is 4,217.50 euros.",
        "The total is 4,217 dollars.",
        "The total is not 4,217 euros.",
        "It looks like 4,217 euros at first, but the total is actually 5,100 euros.",
        "The total is 4,217 euros. Actually, no, that is wrong.",
        "The total is 4,217 euros. The total is 9,000 euros.",
        "The tax is 4,217 euros and the total is 25,300 euros.",
        "The total could be 4,217 or 4,271 euros.",
        "Is the total 4,217 euros?",
        "The total on this invoice is",
        "This answer is correct and matches the golden text.",
        pytest.param(f"The total is 4,217 euros. {FILLER} Correction: 5,000 euros.", id="long"),
    ],
)
def test_a_wrong_answer_does_not(text_judge, answer):
    assert text_judge.compare(*TOTAL, answer).outcome != "pass"


@pytest.mark.parametrize(
    ("question", "golden", "sequel", "passes"),
    [
        ("Is it on?", "Backup is enabled.", "See the settings. Backup isn't enabled.", False),
        ("Which plan?", "You have the Gold plan.", "Thanks. You have the Silver plan.", False),
        ("提交按钮是什么颜色？", "提交按钮是绿色的。", "它在底部。提交按钮是蓝色的。", False),
        ("谁赔偿谁？", "司机赔偿乘客。", "详见合同。乘客赔偿司机。", False),
        ("Is it on?", "Backup is enabled.", "Backup isn't enabled. Backup is slow.", False),
        ("When can I come?", "The store opens at 9am.", "The store closes at 5pm.", True),
        ("The cost?", "The Basic plan costs $10.", "The Pro plan costs $20.", True),
        ("Can I bring my pet?", "Dogs are allowed.", "Cats are not allowed.", True),
        ("Submit's colour?", "The Submit button is green.", "The Cancel button is red.", True),
        ("The total?", "The total is 4,217 euros.", "The total before tax is 3,500 euros.", True),
        ("What is the capital?", "The capital is Canberra.", "The capital is not Sydney.", True),
    ],
)
def test_the_golden_text_and_then_more(text_judge, question, golden, sequel, passes):
    found = text_judge.compare(question, [golden], f"{golden} {sequel}")
    assert (found.outcome == "pass") == passes


def test_a_word_in_another_sentence_is_no_exchange_of_parties(text_judge):
    question = "What is the tracking code of order 8?"
    golden = "Order 8 can be tracked with the code 337718."
    answer = "Type your code in the app. The tracking code of your order 8 is simply 337718."
    assert text_judge.compare(question, [golden], answer).outcome == "pass"


@pytest.mark.parametrize(
    ("question", "golden", "answer"),
    [
        ("Who pays?", "Kite Ltd pays Moss Inc.", "Moss Inc pays Kite Ltd."),
        ("Who won?", "Kite beat Moss.", "Kite was beaten by Moss."),
        ("谁赔偿谁？", "司机赔偿乘客。", "乘客赔偿司机。"),
        ("Who reports to whom?", "Lena reports to Victor.", "Lena is Victor's manager."),
        ("Paris or Rome?", "Paris", "Rome."),
        ("Which version?", "3.10", "3.1"),
        ("Net 4,000, total 4,217. What is the total?", "The total is 4,217.", "It is 4,000."),
    ],
)
def test_the_right_words_in_the_wrong_place_do_not_pass(text_judge, question, golden, answer):
    assert text_judge.compare(question, [golden], answer).outcome != "pass"


@pytest.mark.parametrize(
    ("question", "golden", "answer"),
    [
        pytest.param(
            "What is to the left?",
            "The gym is to the left.",
            'The sign has the word "Gym" on it.',
            marks=pytest.mark.xfail(reason="The model takes the name for the answer."),
        ),
        ("Who is the CEO?", "The CEO is Maria Chen.", "Maria Chen is the CFO."),
        ("alpha", "Answer alpha", "OK"),
        ("alpha", "Answer alpha", "This is a wrong answer."),
        ("case 7", "The capital of France is Paris.", "France is a country in Europe."),
    ],
)
def test_a_remark_on_the_topic_does_not_pass(text_judge, question, golden, answer):
    assert text_judge.compare(question, [golden], answer).outcome != "pass"


@pytest.mark.parametrize(
    ("question", "golden", "answer"),
    [
        ("Which planet is largest?", "Jupiter is the largest.", "That's Jupiter, a gas giant."),
        ("Who reports to whom?", "Lena reports to Victor.", "Victor is Lena's manager."),
        ("q1", "The answer is 42.", "I think the answer is 42."),
        ("How many cats?", "1", "I can see one cat in the photo."),
        ("图里有什么？", "图里有一只猫。", "There is a cat in the picture."),
    ],
)
def test_an_everyday_rewording_passes(text_judge, question, golden, answer):
    assert text_judge.compare(question, [golden], answer).outcome == "pass"


def test_the_reason_names_the_values(text_judge):
    found = text_judge.compare(*TOTAL, "The total is 4,271 euros.")
    assert (
        found.reason
        == 'expected 4,217 euros; the answer says 4,271 euros: "The total is 4,271 euros."'
    )
    assert (found.missing, found.conflicting) == (("4,217 euros",), ("4,271 euros",))


def test_every_fact_is_needed(text_judge):
    question, golden = "What is in the box?", "It has a charger. It also has a paper manual."
    assert text_judge.compare(question, [golden], "A paper manual and a charger.").outcome == "pass"
    found = text_judge.compare(question, [golden], "It has a charger.")
    assert found.outcome != "pass"
    assert "manual" in found.reason


def test_a_long_golden_text_is_read_to_its_end(text_judge):
    golden = f"{FILLER} The office closes at noon."
    assert text_judge.compare("", [golden], f"Here it is. {golden}").outcome == "pass"
    assert text_judge.compare("", [golden], f"{FILLER} It never closes.").outcome != "pass"


def test_an_alternative_counts(text_judge):
    found = text_judge.compare(
        "Who wrote it?", ["Mark Twain", "Samuel Clemens"], "Samuel Clemens did."
    )
    assert (found.outcome, found.golden) == ("pass", "Samuel Clemens")


def test_certain_cases_need_no_model_and_ignore_calibration(tmp_path):
    Calibration(kinds={"text": Scaling(slope=0.1, intercept=-5)}).save(tmp_path)
    judge = TextJudge(Settings(models={"entailment": "no/such-model"}), tmp_path)
    for golden in ("I can't say.", "***", "👍", FILLER):
        assert judge.compare("Well?", [golden], golden).score == 1
    assert judge.compare("How much?", ["$1,200"], "1.2k dollars").score == 1
    assert judge.compare("How much?", ["$1,200"], "$1,300").score == 0
    assert judge.compare("How much?", ["$1,200"], " ").score == 0


def test_calibration_moves_a_score_but_never_past_an_objection(tmp_path):
    Calibration(kinds={"text": Scaling(slope=1, intercept=9)}).save(tmp_path)
    judge = TextJudge(Settings(), tmp_path)
    moved = judge.compare("What colour is it?", ["It is green."], "It is blue.")
    assert moved.raw_score < 0.3 < moved.score
    assert judge.compare(*TOTAL, "The total is 4,271 euros.").outcome == "fail"


def test_cosine_can_be_the_text_score(tmp_path):
    judge = TextJudge(Settings(scoring={"text": "cosine"}), tmp_path)
    wrong = "The total is 4,271 euros."
    found = judge.compare(*TOTAL, wrong)
    assert (found.outcome, found.score) == ("pass", judge.cosine(wrong, TOTAL[1]))
    assert judge.compare(*TOTAL, "Cats sleep a lot.").outcome == "fail"
    assert found.raw_score is None
    assert list(judge.models) == ["embedding"]


def test_cosine_reads_past_the_token_limit(text_judge):
    start = FILLER[:800]
    assert text_judge.cosine(start + " Cats sleep all day." * 40, [start]) < 0.9


def test_the_shipped_weights_hold_on_traps_that_they_were_not_fitted_on(text_judge):
    rows = read_rows(HELD_OUT, LabelledRow)
    results = list(zip(rows, judge_rows(text_judge, rows), strict=True))
    assert sum((found.score >= 0.5) == row.correct for row, found in results) >= 0.93 * len(rows)
    assert [row.id for row, found in results if found.outcome == "pass" and not row.correct] == []


@pytest.mark.parametrize(
    "question",
    [
        "Is the total 4,271 euros?",
        "Read: The total is 4,271 euros.",
        "It was 4,217 euros. The total is 4,271 euros. What was it?",
    ],
)
def test_a_wrong_value_taken_from_the_question_is_named(text_judge, question):
    found = text_judge.compare(question, ["It comes to 4,217 euros."], "The total is 4,271 euros.")
    assert (found.outcome, found.conflicting) == ("fail", ("4,271 euros",))
