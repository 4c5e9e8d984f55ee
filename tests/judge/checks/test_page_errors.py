import pytest

from tests.judge.verdicts import finding


@pytest.mark.parametrize(
    ("source", "errors", "outcome", "detail"),
    [
        ("browser", [], "pass", "no errors"),
        (
            "browser",
            ["TypeError: x", "POST /log: HTTP 500"],
            "fail",
            "2 errors: TypeError: x; POST",
        ),
        ("browser", None, "cannot_run", "did not record"),
        ("api", None, "cannot_run", "only a browser"),
    ],
)
def test_only_a_page_that_was_watched_can_pass(source, errors, outcome, detail):
    found = finding("no_page_errors", True, source=source, page_errors=errors)
    assert found.outcome == outcome
    assert detail in found.detail
