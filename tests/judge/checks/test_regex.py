import pytest

from harness.judge import patterns
from harness.records.checks import CHECKS
from tests.judge.verdicts import checked


@pytest.mark.parametrize(
    ("pattern", "answer", "outcome"),
    [
        (r"INV-\d{4}", "It is INV-2041.", "pass"),
        (r"INV-\d{4}", "It is inv-2041.", "fail"),
        (r"(?i)INV-\d{4}", "It is inv-2041.", "pass"),
        (r"^\d+ kg$", " 12\xa0kg\n", "pass"),
        (r"^yes$", "no\nyes", "fail"),
        ([r"\p{Han}", "x"], "中文", "fail"),
        (r"^(?!.*sorry)", "I am sorry", "fail"),
    ],
)
def test_matching(pattern, answer, outcome):
    assert checked("regex", pattern, answer).outcome == outcome


def test_a_pattern_that_would_run_for_ever_cannot_run(monkeypatch):
    monkeypatch.setattr(patterns, "CPU_SECONDS", 0.05)
    verdict = checked("regex", "^(a|aa)+$", "a" * 200 + "!")
    assert (verdict.outcome, verdict.cause) == ("error", "setup")
    assert "Simplify" in verdict.reason


@pytest.mark.parametrize(
    ("pattern", "words"),
    [
        ("(", "not a regular expression"),
        ("(" * 3000 + "a" + ")" * 3000, "not a regular expression"),
        ("((a{1000}){1000}){1000}", "repeats too often"),
        ("(?x) (a{1000}) {1000}", "repeats too often"),
        *((pattern, "never fail") for pattern in ("", ".*", "yes|", r"^\d*")),
        ([], "at least 1"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_refused_when_it_loads(pattern, words):
    with pytest.raises(ValueError, match=words):
        CHECKS["regex"].parse(pattern)
