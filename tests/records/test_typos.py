import pytest

from harness.records.typos import likely_meant

KNOWN = [
    "question",
    "expected",
    "regex",
    "contains",
    "not_contains",
    "max_seconds",
    "language",
    "id",
]


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("qeustion", "question"),
        ("Not-Contain", "not_contains"),
        ("no_contains", "not_contains"),
        ("lang", "language"),
        ("version", None),
        ("not_regex", None),
        ("min_seconds", None),
        ("context", None),
        ("ip", None),
    ],
)
def test_only_a_likely_typo_gets_a_suggestion(typed, meant):
    assert likely_meant(typed, KNOWN) == meant
