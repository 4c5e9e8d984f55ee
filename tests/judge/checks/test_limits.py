import pytest

from harness.records.base import Bare
from harness.records.checks import CHECKS
from tests.judge.verdicts import checked

MEASURED = {
    "seconds": 5,
    "first_token_seconds": 2,
    "usage": {"input_tokens": 900, "output_tokens": 40},
}


@pytest.mark.parametrize(
    ("name", "measured"), [("max_seconds", 5), ("max_first_token_seconds", 2), ("max_tokens", 40)]
)
def test_a_limit_holds_up_to_its_value_and_needs_a_measurement(name, measured):
    assert checked(name, Bare(measured), **MEASURED).outcome == "pass"
    assert checked(name, Bare(measured - 1), **MEASURED).outcome == "fail"
    assert checked(name, Bare(measured)).outcome == "error"


@pytest.mark.parametrize("name", ["max_seconds", "max_tokens", "similarity"])
@pytest.mark.parametrize("written", ["0", "-1", "inf", "nan", "soon"])
def test_a_limit_that_decides_nothing_is_refused(name, written):
    with pytest.raises(ValueError):
        CHECKS[name].parse(Bare(written))
