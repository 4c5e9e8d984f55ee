"""Comparing JSON with expected values or an example. Each function gives the first flaw, if any."""

import re
import unicodedata
from collections.abc import Iterable, Mapping

from pydantic import JsonValue

from harness.judge.wording import counted, quoted

_KINDS: dict[type, str] = {
    dict: "an object",
    list: "a list",
    str: "text",
    bool: "true or false",
    int: "a number",
    float: "a number",
    type(None): "null",
}
_STEP = re.compile(r"[^.\[\]]+")
_INDEX = re.compile(r"-?[0-9]{1,9}")


def flaw_in_values(
    expected: Mapping[str, JsonValue], actual: JsonValue, path: str = ""
) -> str | None:
    """Keys that are not expected are ignored. An expected key may be a path: `items[0].name`."""
    for key, value in expected.items():
        where = _join(path, key)
        try:
            found = _follow(actual, key)
        except LookupError:
            return f"{where} is missing"
        if flaw := _flaw_in_value(value, found, where):
            return flaw
    return None


def flaw_in_shape(example: JsonValue, actual: JsonValue, path: str = "") -> str | None:
    """A null in the example stands for any value."""
    if example is None:
        return None
    if _kind(example) != _kind(actual):
        return f"{path or 'the JSON'} should be {_kind(example)}, but is {quoted(actual)}"
    if isinstance(example, dict) and isinstance(actual, dict):
        return _first(
            flaw_in_shape(value, actual[key], _join(path, key))
            if key in actual
            else f"{_join(path, key)} is missing"
            for key, value in example.items()
        )
    if isinstance(example, list) and isinstance(actual, list) and example:
        for index, item in enumerate(actual):
            flaws = [flaw_in_shape(option, item, f"{path}[{index}]") for option in example]
            if all(flaws):
                return flaws[0]
    return None


def _flaw_in_value(expected: JsonValue, actual: JsonValue, path: str) -> str | None:
    if _kind(expected) != _kind(actual):
        return f"{path} should be {quoted(expected)}, but is {quoted(actual)} ({_kind(actual)})"
    if isinstance(expected, dict):
        return flaw_in_values(expected, actual, path)
    if isinstance(expected, list) and isinstance(actual, list):
        if len(expected) != len(actual):
            return f"{path} should have {counted(len(expected), 'item')}, but has {len(actual)}"
        return _first(
            _flaw_in_value(item, actual[index], f"{path}[{index}]")
            for index, item in enumerate(expected)
        )
    if _as_shown(expected) != _as_shown(actual):
        return f"{path} should be {quoted(expected)}, but is {quoted(actual)}"
    return None


def _follow(value: JsonValue, path: str) -> JsonValue:
    if isinstance(value, dict) and path in value:
        return value[path]
    for step in _STEP.findall(re.sub(r"^\$(?=[.\[]|$)", "", path)):
        if isinstance(value, dict):
            value = value[step]
        elif isinstance(value, list) and _INDEX.fullmatch(step):
            value = value[int(step)]
        else:
            raise LookupError(step)
    return value


def _as_shown(value: JsonValue) -> JsonValue:
    """A page collapses runs of spaces, so they cannot be told apart."""
    if isinstance(value, str):
        return " ".join(unicodedata.normalize("NFC", value).split())
    return value


def _kind(value: JsonValue) -> str:
    return next(name for kind, name in _KINDS.items() if isinstance(value, kind))


def _join(path: str, key: str) -> str:
    return f"{path}.{key}" if path else key


def _first(flaws: Iterable[str | None]) -> str | None:
    return next(filter(None, flaws), None)
