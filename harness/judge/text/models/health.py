"""Checking a prepared model for `harness doctor`, and repairing it."""

from pathlib import Path
from tempfile import TemporaryDirectory

from harness.judge.text.models.cache import OutputCache
from harness.judge.text.models.folder import Role, is_whole, prepare_again, prepared
from harness.judge.text.models.network import Network
from harness.records.errors import HarnessError
from harness.records.settings.scoring import ModelSettings


def check_model(role: Role, source: str, *, repair: bool) -> None:
    """Raises `HarnessError` unless its files are whole and it gets the known pairs right."""
    folder = prepared(role, source)
    try:
        if not is_whole(folder):
            raise HarnessError(f"{folder}: the model is damaged. To repair it, add --fetch.")
        settings = ModelSettings.model_validate({"device": "cpu", role: source})
        with TemporaryDirectory() as home:
            Network(role, settings, OutputCache(Path(home))).load()
    except HarnessError:
        if not repair:
            raise
        prepare_again(role, source)
        check_model(role, source, repair=False)
