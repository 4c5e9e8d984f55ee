"""Replacements for the JSON Schema keywords that a schema or an answer could make run for ever."""

import json
from collections.abc import Callable, Iterator
from functools import cache
from typing import Any

from jsonschema import ValidationError
from jsonschema.validators import extend

from harness.judge.patterns import search, seconds_left

Errors = Iterator[ValidationError]
Keyword = Callable[[Any, Any, Any, Any], Errors]


@cache
def bounded(draft: Any) -> Any:
    """A draft's validator class that keeps to the `time_limit` around it."""
    keywords = {
        **draft.VALIDATORS,
        "pattern": _pattern,
        "patternProperties": _pattern_properties,
        "additionalProperties": _additional_properties(draft.VALIDATORS["additionalProperties"]),
        "uniqueItems": _unique_items,
    }
    timed = {name: _timed(keyword) for name, keyword in keywords.items()}
    return extend(draft, timed)  # type: ignore[no-untyped-call]


def _timed(keyword: Keyword) -> Keyword:
    def run(validator: Any, argument: Any, instance: Any, schema: Any) -> Errors:
        seconds_left()
        return keyword(validator, argument, instance, schema)

    return run


def _pattern(validator: Any, pattern: str, instance: Any, schema: Any) -> Errors:
    if isinstance(instance, str) and not search(pattern, instance):
        yield ValidationError(f"{instance!r} does not match /{pattern}/")


def _pattern_properties(validator: Any, by_pattern: Any, instance: Any, schema: Any) -> Errors:
    if isinstance(instance, dict):
        for pattern, inner in by_pattern.items():
            for key, value in instance.items():
                if search(pattern, key):
                    yield from validator.descend(value, inner, path=key, schema_path=pattern)


def _additional_properties(original: Keyword) -> Keyword:
    def run(validator: Any, allowed: Any, instance: Any, schema: Any) -> Errors:
        if isinstance(instance, dict) and (patterns := schema.get("patternProperties")):
            matched = (key for key in instance if any(search(each, key) for each in patterns))
            schema = {"properties": {*schema.get("properties", ()), *matched}}
        return original(validator, allowed, instance, schema)

    return run


def _unique_items(validator: Any, required: bool, instance: Any, schema: Any) -> Errors:
    if required and isinstance(instance, list):
        items = json.loads(json.dumps(instance), parse_float=_whole_if_possible)
        if len({json.dumps(item, sort_keys=True) for item in items}) < len(items):
            yield ValidationError(f"{instance!r} has an item twice")


def _whole_if_possible(digits: str) -> float:
    number = float(digits)
    return int(number) if number.is_integer() else number
