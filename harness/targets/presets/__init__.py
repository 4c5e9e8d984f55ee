"""The selectors of known chat frameworks, one data file each."""

from functools import cache

import yaml

from harness.records.ui import PRESET_FOLDER, SELECTOR_KEYS, Ui, preset_names


@cache
def load_preset(name: str) -> Ui:
    """Like a chain's `ui`, a preset may be laid over another."""
    written = yaml.safe_load((PRESET_FOLDER / f"{name}.yaml").read_text("utf-8"))
    base = load_preset(written["preset"]).model_dump() if "preset" in written else {}
    return Ui.model_validate({**base, **written, "preset": name})


def preset_marks() -> dict[str, str | None]:
    """The selector by which each preset is recognised."""
    return {name: load_preset(name).detect for name in preset_names()}


def over_preset(ui: Ui, name: str) -> Ui:
    """A preset with the user's own keys laid over it, even those that are null or false."""
    if name not in preset_names():
        return ui
    preset = load_preset(name)
    own = {key: getattr(ui, key) for key in ui.stated}
    if "traffic" in own and ui.traffic.stated:
        patterns = {key: getattr(ui.traffic, key) for key in ui.traffic.stated}
        own["traffic"] = preset.traffic.model_copy(update=patterns)
    # What a preset knows of its own busy sign is not true of another.
    doubts = {"settle_seconds": None} if "busy" in own else {}
    return preset.model_copy(update={**doubts, **own, "preset": name})


def hinted_keys(ui: Ui, own: Ui) -> list[str]:
    """The selectors that come from a preset. Unlike the user's own, they need not match."""
    return [key for key in SELECTOR_KEYS if ui.selector(key) and not own.selector(key)]


def without_hint(ui: Ui, key: str) -> Ui:
    """A page that a preset does not fit is trusted less in other ways too."""
    unset = {key: Ui.model_fields[key].default}
    return ui.model_copy(update={**unset, "settle_seconds": None, "reset": None})
