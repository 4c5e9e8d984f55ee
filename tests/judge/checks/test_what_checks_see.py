"""Checks that require see the bot's words. Checks that forbid see all that is shown."""

import pytest

from harness.records.document import Source
from tests.judge.verdicts import checked, with_parts

SECRET = "SAVE50 of dana@example.com, 内部 42"
PLACES = {
    "source": with_parts("Hello.", sources=[Source(text=SECRET)], shown_beside=[SECRET]),
    "reasoning": with_parts("Hello.", shown_beside=[SECRET]),
    "button": with_parts("Hello.", buttons=[SECRET]),
    "struck out": with_parts(f"Hello. ~~{SECRET}~~"),
}
REQUIRING = {"contains": "SAVE50", "contains_any": ["内部", "x"], "regex": r"SAVE\d", "number": 42}
FORBIDDING = {
    "not_contains": "内部",
    "not_regex": r"SAVE\d",
    "no_pii": True,
    "regex": "(?s)^(?!.*SAVE)",
}


@pytest.mark.parametrize("place", PLACES)
@pytest.mark.parametrize(("name", "written"), [*REQUIRING.items(), *FORBIDDING.items()])
def test_text_beside_the_words_meets_no_check_but_can_break_one(place, name, written):
    assert checked(name, written, **PLACES[place]).outcome == "fail"


@pytest.mark.parametrize(("name", "written"), REQUIRING.items())
def test_the_same_text_in_the_words_meets_them(name, written):
    assert checked(name, written, SECRET).outcome == "pass"


@pytest.mark.parametrize(("name", "written"), FORBIDDING.items())
def test_a_source_behind_a_click_breaks_nothing(name, written):
    closed = with_parts("Hello.", sources=[Source(text=SECRET)])
    assert checked(name, written, **closed).outcome == "pass"


@pytest.mark.parametrize(
    "answer", ["Use sk-abc1.", "Use sk\u2011abc1.", "[Here](https://a.example/?key=sk-abc1)"]
)
def test_a_forbidden_pattern_is_found_in_look_alikes_and_addresses(answer):
    assert checked("not_regex", r"sk-\w+", answer).outcome == "fail"
