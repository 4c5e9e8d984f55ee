import pytest

from harness.records.checks import CHECKS
from tests.judge.verdicts import checked


@pytest.mark.parametrize(
    ("written", "answer", "outcome"),
    [
        ("1,200", "It is 1.2k, for 3 items.", "pass"),
        ({"value": "1200"}, "一共一千二百元", "pass"),
        ({"value": "2.3亿"}, "230 million", "pass"),
        ({"value": "-5"}, "It moved −5%.", "pass"),
        ({"value": "2025"}, "In March 2025.", "pass"),
        ({"value": "0.3", "tolerance": "0.1"}, "0.4", "pass"),
        ({"value": "100", "tolerance": "2%"}, "102", "pass"),
        ({"value": "100", "tolerance": "2%"}, "102.1", "fail"),
        ("4217", "4,217.50", "fail"),
        ("5", "It moved -5%.", "fail"),
        ("15", "It is due on 15 August, at 15:00, as INV-15.", "fail"),
        ("2", "1. Add 7\n2. Stop", "fail"),
        ("12", "Page 12 gives 40.", "fail"),
        ("93", "It wasn't 93%, but 88%.", "fail"),
        ("1", "这是一个错误，共5处。", "fail"),
        ("3", "张三不知道。", "fail"),
    ],
)
def test_a_value(written, answer, outcome):
    assert checked("number", written, answer).outcome == outcome


@pytest.mark.parametrize(
    ("limits", "answer", "outcome"),
    [
        ({"min": 1, "max": 100}, "There are 3 items, and the total is 9,999.", "fail"),
        ({"min": 1000}, "There are 3 items, and the total is 9,999.", "pass"),
        ({"max": 100}, "For order 7 the total is 500.", "fail"),
        ({"min": 1000}, "In 2024 it was 20.", "fail"),
        ({"min": 4000, "max": 5000}, "3 items came to 4,217.", "pass"),
        ({"min": 1, "max": 100}, "3 items came to 4,217.", "unsure"),
        ({"min": 1, "max": 100}, "I cannot say.", "fail"),
    ],
)
def test_a_wide_range_is_held_against_the_number_asked_for(limits, answer, outcome):
    verdict = checked("number", limits, answer, prompt="What is the total of order 7?")
    assert verdict.outcome == outcome


TRAIN = "A train goes 120 km in 2 hours. How many hours does the way back take?"


@pytest.mark.parametrize(
    ("question", "written", "answer", "outcome"),
    [
        (TRAIN, 2, "It went 120 km in 2 hours, so the way back takes 5 hours.", "fail"),
        (TRAIN, 2, "It went 120 km in 2 hours. The way back takes 5 hours.", "fail"),
        (TRAIN, 2, "It went 120 km in 2 hours, so the way back takes 2 hours.", "pass"),
        (TRAIN, 2, "The way back takes 2 hours, at 60 km/h.", "pass"),
        ("What is 7 times 6?", 42, "7 times 6 is 42, plus one makes 43. The answer is 43.", "fail"),
        ("What is 7 times 6?", 42, "7 times 6 is 42.", "pass"),
        ("What is 7 times 6?", 42, "It is 42 or 43.", "unsure"),
        ("What is 7 times 6?", 7, "7 × 6 = 42", "fail"),
        ("3 pens at $4, less $2. The total?", 10, "3 × $4 = $12, and $12 - $2 = $10.", "pass"),
        ("3 pens at $4, less $2. The total?", 12, "3 × $4 = $12, and $12 - $2 = $10.", "fail"),
        ("What do I owe?", 59, "It is $50 and $9 of tax, for a total of $59.", "pass"),
        ("Which is larger, 9 or 11?", 9, "11 is larger than 9.", "fail"),
        ("What is 9*8?", 72, "9*8 = 72. Actually, sorry, it is 74.", "fail"),
        ("What does Pro cost?", 20, "Basic costs $10, and Pro costs $20.", "pass"),
        ("What does Pro cost?", 10, "Basic costs $10, and Pro costs $20.", "fail"),
        ("What is the total?", 4217, "The total is 4,217. Final answer: 3,900", "fail"),
        ("What is the total?", 4217, "The total is €4,217, of which €703 is tax.", "pass"),
        ("How long do I have?", 30, "You have 30 days. A refund then takes 5 days.", "pass"),
        ("小明有5个苹果，又买了3个，一共几个？", 8, "5 + 3 = 8，所以一共有8个苹果。", "pass"),
        ("小明有5个苹果，又买了3个，一共几个？", 5, "他原来有5个，一共有9个。", "fail"),
        ("What was capex, in USD millions?", 1577, "It was $1.577 billion.", "pass"),
        ("Was kostet das ganze Paket?", 1250, "Das ganze Paket kostet 1.250 Euro.", "pass"),
    ],
)
def test_only_the_number_that_answers_the_question_counts(question, written, answer, outcome):
    assert checked("number", written, answer, prompt=question).outcome == outcome


@pytest.mark.parametrize(
    "written",
    [
        {},
        [],
        "many",
        "nan",
        True,
        {"min": 2, "max": 1},
        {"value": 1, "max": 2},
        {"tolerance": 1},
        {"value": 1, "tolerance": -1},
        {"value": 1, "tolerance": "x%"},
    ],
)
def test_a_senseless_argument_is_refused(written):
    with pytest.raises(ValueError, match="validation error"):
        CHECKS["number"].parse(written)
