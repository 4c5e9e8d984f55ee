import pytest

from tests.judge.verdicts import finding, with_parts

OFFERED = with_parts("Shall I keep it?", buttons=["✅ Yes, cancel it", "Don't cancel", "确认退款"])


@pytest.mark.parametrize(
    ("labels", "outcome"),
    [
        ("yes cancel it", "pass"),
        (["Don’t cancel", "确认退款"], "pass"),
        ("Cancel", "fail"),
        ("退款", "fail"),
        ("keep it", "fail"),
    ],
)
def test_a_label_is_the_whole_label_of_a_button(labels, outcome):
    assert finding("buttons", labels, source="browser", **OFFERED).outcome == outcome


def test_the_reason_says_what_is_offered():
    assert '"确认退款"' in finding("buttons", "No", source="browser", **OFFERED).detail
    assert "offers no buttons" in finding("buttons", "No", source="browser").detail


def test_an_api_has_no_buttons_to_check():
    assert finding("buttons", "Yes").outcome == "cannot_run"
