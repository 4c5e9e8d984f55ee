"""Checking a prepared model for `harness doctor`, and repairing it."""

from harness.judge.text.models.cache import OutputCache
from harness.judge.text.models.folder import Role, is_whole, prepare_again, prepared
from harness.judge.text.models.network import Network
from harness.records.errors import HarnessError
from harness.records.settings.scoring import ModelSettings


def check_model(role: Role, source: str, cache: OutputCache, *, repair: bool) -> None:
    """Raises `HarnessError` unless its files are whole and it gets the known pairs right."""
    folder = prepared(role, source)
    try:
        if not is_whole(folder):
            raise HarnessError(f"{folder}: the model is damaged. To repair it, add --fetch.")
        Network(role, ModelSettings(device="cpu", **{role: source}), cache).load()
    except HarnessError:
        if not repair:
            raise
        prepare_again(role, source)
        check_model(role, source, cache, repair=False)
