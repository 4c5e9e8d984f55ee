"""The selectors of known chat frameworks, one data file each."""

from functools import cache

import yaml

from harness.records.ui import PRESET_FOLDER, Ui, preset_names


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
    """A preset with the user's own selectors laid over it."""
    if name not in preset_names():
        return ui
    own = {key: getattr(ui, key) for key in ui.model_dump(exclude_defaults=True, by_alias=False)}
    # What a preset knows of its own busy sign does not hold for another.
    doubts = {"settle_seconds": None} if ui.busy else {}
    return load_preset(name).model_copy(update={**doubts, **own, "preset": name})
