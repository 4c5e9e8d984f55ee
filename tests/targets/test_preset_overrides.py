import pytest

from harness.records.base import Bare, replace_all
from harness.records.ui import Ui
from harness.targets.presets import hinted_keys, load_preset, over_preset


@pytest.mark.parametrize("nothing", [None, False, Bare("false")])
@pytest.mark.parametrize("key", ["busy", "reset", "settle_seconds", "error"])
def test_null_and_false_take_a_key_of_the_preset_away(key, nothing):
    assert getattr(load_preset("chainlit"), key) is not None
    laid = over_preset(Ui.model_validate({key: nothing}), "chainlit")
    assert getattr(laid, key) is None
    assert laid.input == "#chat-input"


def test_one_traffic_pattern_can_be_taken_away():
    traffic = over_preset(Ui.model_validate({"traffic": {"error": None}}), "chainlit").traffic
    assert (traffic.error, traffic.end) == (None, load_preset("chainlit").traffic.end)


def test_what_was_written_survives_copying():
    own = Ui.model_validate({"reset": None, "copy": ".copy"})
    for copied in (Ui.model_validate_json(own.model_dump_json()), replace_all(own, Bare, str)):
        laid = over_preset(copied, "chainlit")
        assert (laid.reset, laid.copy_, laid.busy) == (None, ".copy", "#stop-button")


def test_only_the_presets_selectors_are_hints():
    own = Ui(answer=".bot")
    hints = hinted_keys(over_preset(own, "chainlit"), own)
    assert "input" in hints and "answer" not in hints
