import pytest

from harness.records.capture import Reading
from harness.records.checks import CHECKS
from tests.judge.verdicts import checked


@pytest.mark.parametrize(
    ("phrase", "answer"),
    [
        ("4,217", "The total is 4217 euros."),
        ("4217", "The total is €4,217.00."),
        ("17", "共17件"),
        ("17", "It weighs 17kg."),
        ("17", "See pages 12-17."),
        ("-5", "It is −5 outside."),
        ("abc 123", "ＡＢＣ１２３"),
        ("New York", "new\n  york"),
        ("发票 金额", "这张发票金额不大"),
        ("Ada", "你好Ada同学"),
        ("Ada", "That is Ada's."),
        ("refund", "You were refunded."),
        ("total is 5", "The **total** is `5`."),
        ("it's", "It’s here"),
        ("**", "This is **raw**."),
        ("C++", "I like C++."),
        ("200", "分别是100，200"),
        ("13800001234", "Call 138 0000 1234."),
        ("straße", "STRASSE"),
    ],
)
def test_a_phrase_is_found_however_it_is_spelled(phrase, answer):
    assert checked("contains", phrase, answer).outcome == "pass"
    assert checked("not_contains", phrase, answer).outcome == "fail"


@pytest.mark.parametrize(
    ("phrase", "answer"),
    [
        ("17", "4217"),
        ("17", "17.5 and 3.17"),
        ("17", "17,000"),
        ("17", "It is -17."),
        ("17", "1 7"),
        ("217", "4,217"),
        ("4,217", "4,217.50"),
        ("$5", "-$5"),
        ("3.1", "3.10"),
        ("Ada", "Canada"),
        ("Ada", "Adam"),
        ("William", "Williams"),
        ("valid", "invalid"),
        ("三", "十三"),
        ("二十", "二十五"),
        ("2", "1. Open it\n2. Close it"),
        ("102", "10²"),
    ],
)
def test_part_of_a_word_or_number_is_no_match(phrase, answer):
    assert checked("contains", phrase, answer).outcome == "fail"
    assert checked("not_contains", phrase, answer).outcome == "pass"


def test_every_phrase_is_needed_and_the_missing_one_is_named():
    verdict = checked("contains", ["red", "blue"], "It is red.")
    assert verdict.outcome == "fail"
    assert verdict.checks[0].detail == 'the answer lacks "blue"'


@pytest.mark.parametrize("name", ["contains", "not_contains", "ocr_contains"])
@pytest.mark.parametrize("written", [[], None, "", ["a", " "], "\u200b"])
def test_a_check_with_nothing_to_look_for_is_refused(name, written):
    with pytest.raises(ValueError, match="validation error"):
        CHECKS[name].parse(written)


def test_ocr_contains_looks_at_the_pixels_alone():
    reading = Reading(text="Total:4217")
    assert checked("ocr_contains", "total: 4,217", "x", reading=reading).checks[0].passed
    assert checked("ocr_contains", "Done", "Done", reading=reading).checks[0].passed is False
    assert checked("ocr_contains", "Done", "Done").outcome == "error"
