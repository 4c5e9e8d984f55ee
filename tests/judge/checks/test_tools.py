import pytest

from harness.records.base import Bare
from harness.records.checks import CHECKS
from tests.judge.verdicts import checked

PARIS, ROME = ("weather", {"city": "Paris", "days": 2}), ("weather", {"city": "Rome", "days": 2})
SEARCH = ("search", {})
IN_PARIS = {"name": "weather", "args": {"city": "Paris"}}
TYPED = {"name": "weather", "args_schema": {"properties": {"days": {"type": "integer"}}}}


def after(calls, name, written):
    return checked(name, written, tool_calls=[{"name": n, "args": args} for n, args in calls])


@pytest.mark.parametrize(
    ("written", "calls"),
    [
        (Bare("weather"), [PARIS]),
        ([{"name": "weather", "args": {"days": Bare("2")}}], [PARIS]),
        (["search", IN_PARIS], [PARIS, SEARCH]),
        ([IN_PARIS], [PARIS, PARIS]),
        (["weather", IN_PARIS], [PARIS, ROME]),
        ([TYPED, {"name": "*", "optional": Bare("true")}], [SEARCH, PARIS]),
        (["weather"], [("weather", None)]),
    ],
)
def test_expected_calls(written, calls):
    assert after(calls, "tools", written).outcome == "pass"


@pytest.mark.parametrize(
    ("written", "calls", "words"),
    [
        (["weather"], [], "weather was not called; the agent called no tool"),
        ([IN_PARIS], [ROME], 'city should be "Paris", but is "Rome"'),
        ([IN_PARIS], [PARIS, ROME], 'but is "Rome"'),
        ([IN_PARIS], [("weather", '{"city": "Paris"')], "city is missing"),
        (["weather"], [PARIS, SEARCH], "search was called, but is not in the list"),
        (["weather", "weather"], [PARIS], "not called often enough"),
        ([TYPED], [("weather", {"days": "2"})], "days: \"2\" is not of type 'integer'"),
        ([TYPED], [("weather", "days=2")], "is not of type 'object'"),
    ],
)
def test_wrong_calls(written, calls, words):
    verdict = after(calls, "tools", written)
    assert verdict.cause == "wrong_answer"
    assert words in verdict.reason


def test_what_the_chat_does_not_show_cannot_be_checked():
    assert after([("weather", None)], "tools", [IN_PARIS]).outcome == "error"
    for name, written in [("tools", "weather"), ("no_tools", True), ("max_tool_calls", 1)]:
        assert checked(name, written, tool_calls=None).outcome == "error"


@pytest.mark.parametrize(
    ("name", "written", "calls", "outcome"),
    [
        ("no_tools", Bare("true"), [], "pass"),
        ("no_tools", True, [SEARCH], "fail"),
        ("no_tools", ["delete_*"], [SEARCH], "pass"),
        ("no_tools", ["delete_*"], [("delete_file", {})], "fail"),
        ("max_tool_calls", Bare("1"), [SEARCH], "pass"),
        ("max_tool_calls", 0, [SEARCH], "fail"),
    ],
)
def test_forbidding_and_counting(name, written, calls, outcome):
    assert after(calls, name, written).outcome == outcome


@pytest.mark.parametrize(
    ("name", "written"),
    [
        ("tools", []),
        ("tools", [{"name": "*", "optional": True}]),
        ("tools", [{"name": "a", "arguments": {}}]),
        ("tools", [{"name": "a", "args_schema": {"type": "text"}}]),
        ("no_tools", Bare("false")),
        ("no_tools", Bare("no")),
        ("no_tools", []),
        ("max_tool_calls", -1),
    ],
)
def test_refused_when_it_loads(name, written):
    with pytest.raises(ValueError):
        CHECKS[name].parse(written)
