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
