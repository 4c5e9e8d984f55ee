import pytest

from harness.judge.needs import fetch_request
from harness.records.evidence import LinkResult
from harness.records.expectation import Expectation
from tests.judge.verdicts import answered, checked

URL = "https://shop.example/help/password"
ANSWER = f"请看[重置密码]({URL})，or [our blog](https://blog.example/post)."
RESOLVE = {"include": ["*/help/password*"], "resolve": True}


def test_each_pattern_must_match_a_link():
    assert checked("links", "*/help/password", ANSWER).outcome == "pass"
    verdict = checked("links", ["*/help/password", "*/returns"], ANSWER)
    assert verdict.outcome == "fail"
    assert "no link to */returns" in verdict.reason


@pytest.mark.parametrize(
    ("result", "outcome", "reason"),
    [
        ({"status": 200}, "pass", "passed"),
        ({"status": 404}, "fail", "is dead: HTTP 404"),
        ({"status": 302}, "fail", "is dead: HTTP 302"),
        ({"problem": "no such host"}, "fail", "is dead: no such host"),
        ({"status": 429}, "unsure", "may still work"),
        ({"problem": "not fetched, as it is private"}, "error", "was not fetched"),
        (None, "error", "run the case again"),
    ],
)
def test_only_a_link_that_was_fetched_and_works_resolves(result, outcome, reason):
    results = [LinkResult(url=URL, **result)] if result else []
    verdict = checked("links", RESOLVE, ANSWER, link_results=results)
    assert verdict.outcome == outcome
    assert reason in verdict.reason


def test_only_matching_links_are_fetched_and_only_on_request():
    evidence = answered(ANSWER)
    assert fetch_request(Expectation(must={"links": RESOLVE}), evidence).links == (URL,)
    assert fetch_request(Expectation(must={"links": "*"}), evidence) is None
