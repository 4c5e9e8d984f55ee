"""Pydantic's validation errors, reworded as problems and their fixes."""

import re
from collections.abc import Iterator
from functools import cache
from typing import Any, get_args

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from harness.records.checks import CHECKS
from harness.records.errors import did_you_mean
from harness.suite.parsing import Location

_MOST_PROBLEMS = 20
_MAPPING = 'must hold keys and values, as in "name: value".'
_NUMBER = "must be a plain number, such as 30, with no unit or separator."
_PLAIN_WORDS = {
    "string_type": "must be text. Put it in quotes if it holds a colon or starts with { or [.",
    "model_type": _MAPPING,
    "dict_type": _MAPPING,
    "tuple_type": "must be a list, as in [first, second].",
    "list_type": "must be a list, as in [first, second].",
    "path_type": "must be the name of a file.",
    "float_parsing": _NUMBER,
    "float_type": _NUMBER,
    "int_parsing": "must be a whole number.",
    "bool_parsing": "must be true or false.",
}


@cache
def keys_of(model: type[BaseModel]) -> frozenset[str]:
    """As users write them."""
    return frozenset(field.alias or name for name, field in model.model_fields.items())


def complaint(
    error: ValidationError, expected: object, data: Any, outer: Location
) -> tuple[Location, str]:
    """Where in `data` the most useful problem lies, and what to say of it."""
    return problems_in(error, expected, data, outer)[0]


def problems_in(
    error: ValidationError, expected: object, data: Any, outer: Location
) -> list[tuple[Location, str]]:
    """One for each part of `data` that has a problem, the most useful first."""

    def usefulness(details: ErrorDetails) -> tuple[bool, int, bool]:
        # A union gives one error for each of its forms; the one that got furthest was meant.
        depth = len(_written_part(details["loc"], data))
        return details["type"] == "extra_forbidden", depth, not details["type"].endswith("_type")

    found: list[tuple[Location, str]] = []
    explained: set[Location] = set()
    for details in sorted(error.errors(include_url=False), key=usefulness, reverse=True):
        location = _written_part(details["loc"], data)
        if location not in explained and len(found) < _MOST_PROBLEMS:
            found.append(_reworded(details, location, expected, outer))
            explained.update(location[:depth] for depth in range(len(location) + 1))
    return found


def _reworded(
    details: ErrorDetails, location: Location, expected: object, outer: Location
) -> tuple[Location, str]:
    if details["type"] == "extra_forbidden":
        return location, _unknown_key(str(location[-1]), _keys_at(expected, location[:-1]))
    if details["type"] == "missing":
        return location, f'"{details["loc"][-1]}" is missing. Add it here.'
    names = [part for part in (*outer, *location) if isinstance(part, str)]
    return location, (f'"{names[-1]}" ' if names else "") + _problem(details)


def _problem(details: ErrorDetails) -> str:
    context = details.get("ctx", {})
    if details["input"] is None and details["type"].endswith("_type"):
        return "has no value. Give it one, or remove it."
    if details["type"] == "string_pattern_mismatch" and context["pattern"] == r"\S":
        return "is empty. Give it a value, or remove it."
    if details["type"] == "literal_error" and isinstance(details["input"], str):
        choices = re.findall(r"'([^']*)'", context["expected"])
        return f'cannot be "{details["input"]}". {did_you_mean(details["input"], choices)}'
    if details["type"] in _PLAIN_WORDS:
        return _PLAIN_WORDS[details["type"]]
    message = details["msg"].rstrip(".")
    message = re.sub(r"^(Input|String|Value|Tuple|List|Dictionary) should", "must", message)
    message = message.replace("Value error, ", "is not valid: ").replace(" after validation", "")
    return message if message.endswith("?") else f"{message}."


def _unknown_key(key: str, known: set[str]) -> str:
    if "must" in known and key in CHECKS.names():
        return f'"{key}" is a check. Put it under "must" or "should".'
    if "expect" in known and key in ("text", "must", "should", "alternatives", "image"):
        return f'"{key}" belongs under "expect".'
    return f'unknown key "{key}". {did_you_mean(key, known) if known else "Remove it."}'


def _written_part(location: Location, data: Any) -> Location:
    """`location` without the labels that pydantic adds for the forms of a union."""
    written: list[str | int] = []
    for part in location:
        in_list = isinstance(data, list) and part in range(len(data))
        if in_list or (isinstance(data, dict) and part in data):
            written.append(part)
            data = data[part]
    return tuple(written)


def _keys_at(expected: object, location: Location) -> set[str]:
    models = list(_models_in(expected))
    for part in location:
        fields = [m.model_fields[part] for m in models if part in m.model_fields]
        if fields:
            models = [model for field in fields for model in _models_in(field.annotation)]
    return {key for model in models for key in keys_of(model)}


def _models_in(annotation: object) -> Iterator[type[BaseModel]]:
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        yield annotation
    for argument in get_args(annotation):
        yield from _models_in(argument)
