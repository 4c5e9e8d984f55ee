"""Settings and the retry policy: a flag beats the environment, the chain, then `harness.yaml`."""

import os
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from harness.records.base import replace_all
from harness.records.errors import HarnessError
from harness.records.policy import DEFAULT_POLICY, RetryPolicy
from harness.records.settings import Settings
from harness.suite.environment import Environment, nearest
from harness.suite.files import absolute, own_path
from harness.suite.parsed_file import ParsedFile
from harness.suite.validation_errors import complaint

SETTINGS_FILES = ("harness.yaml", "harness.yml")
POLICY_FILES = ("retry_policy.yaml", "retry_policy.yml", "retry_policy.json")
_VARIABLES = {
    "HARNESS_CONCURRENCY": ("concurrency",),
    "HARNESS_OCR": ("ocr", "mode"),
    "HARNESS_OCR_MODELS": ("ocr", "models"),
    "HARNESS_OCR_BASE_IMAGE": ("ocr", "base_image"),
}


def load_settings(folder: Path, *, need_variables: bool = True) -> Settings:
    """The settings that apply in a folder."""
    environment = Environment()
    settings = layered_settings(absolute(Path.cwd(), folder), environment)
    if need_variables and environment.lacking:
        raise HarnessError("\n".join(environment.lacking))
    return settings


def layered_settings(
    folder: Path,
    environment: Environment,
    chain: ParsedFile | None = None,
    flags: Mapping[str, Any] | None = None,
) -> Settings:
    merged: dict[str, Any] = {}
    if file := nearest(folder, *SETTINGS_FILES):
        with environment.naming_unset_variables():
            merged = _from_file(environment.expand(ParsedFile.read(file)))
    if chain:
        merged = overlaid(merged, _from_file(chain))
    for name, keys in _VARIABLES.items():
        if value := os.environ.get(name):
            layer = {keys[0]: {keys[1]: value} if keys[1:] else value}
            merged = overlaid(merged, _from_command(layer, name))
    return Settings.model_validate(overlaid(merged, _from_command(flags or {}, "an option")))


def load_policy(folder: Path, chosen: Path | None) -> RetryPolicy:
    file = chosen or nearest(folder, *POLICY_FILES)
    if file is None:
        return DEFAULT_POLICY
    document = ParsedFile.read(file)
    given = document.only(set(document.mapping()) - {"$schema"})
    return given.validate(RetryPolicy)


def overlaid(under: Mapping[str, Any], over: Mapping[str, Any]) -> dict[str, Any]:
    merged = dict(under)
    for key, value in over.items():
        both_nest = isinstance(value, dict) and isinstance(merged.get(key), dict)
        merged[key] = overlaid(merged[key], value) if both_nest else value
    return merged


def _from_file(document: ParsedFile) -> dict[str, Any]:
    written = document.mapping()
    if isinstance(written.get("ocr"), str):
        written = written | {"ocr": {"mode": written["ocr"].lower()}}
    return _given(document.with_data(written).validate(Settings), document.path.parent)


def _from_command(layer: Mapping[str, Any], source: str) -> dict[str, Any]:
    try:
        return _given(Settings.model_validate(layer), Path.cwd())
    except ValidationError as error:
        raise HarnessError(f"{source}: {complaint(error, Settings, layer, ())[1]}") from None


def _given(settings: Settings, folder: Path) -> dict[str, Any]:
    given = settings.model_dump(exclude_unset=True, by_alias=True)
    return replace_all(given, Path, lambda path: own_path(folder, path))
