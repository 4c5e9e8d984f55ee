"""Finding the JSON in a text, in one pass.

A piece of broken JSON is never offered in place of the whole: a list that was cut short does not
pass for its first item.
"""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NoReturn

from pydantic import JsonValue

from harness.records.limits import MAX_NESTING

_SCALAR = r"(?:-?\d[\d.eE+-]*+|true|false|null)"
_OPENING = re.compile(
    rf"""
      \{{ \s*+ (?: ["}}] | // | /\* | ['“]? \w++ ['”]? \s*+ [:：] )
    | \[ \s*+ (?: {_SCALAR} \s*+ , \s*+ )*+ (?: ["{{\[\]] | {_SCALAR} \s*+ \] )
    """,
    re.VERBOSE,
)
_TOKEN = re.compile(r'"(?:[^"\\\n]|\\.)*+"?|[{}\[\]]|```')
_ONLY_A_SCALAR = re.compile(rf'(?:```\w*+|json)?\s*+({_SCALAR}|".*")\s*+(?:```)?')


@dataclass(frozen=True)
class Found:
    source: str
    value: JsonValue = None
    error: str | None = None
    """Why it is not valid JSON."""


def find_json(text: str) -> Iterator[Found]:
    """Each outermost object or array, valid or not; or a scalar that is the whole text."""
    if scalar := _ONLY_A_SCALAR.fullmatch(text.strip()):
        found = _parse(scalar[1])
        if found.error is None:
            yield found
            return
    position = 0
    while opening := _OPENING.search(text, position):
        position, depth = _extent(text, opening.start())
        source = text[opening.start() : position]
        if depth > MAX_NESTING:
            yield Found(source, error=f"it is nested more than {MAX_NESTING} deep")
        else:
            yield _parse(source)


def _extent(text: str, start: int) -> tuple[int, int]:
    """Where the bracket at `start` closes, or else its code block ends; and the greatest depth."""
    depth = deepest = 0
    for token in _TOKEN.finditer(text, start):
        if token[0] == "```":
            return token.start(), deepest
        if token[0] in ("{", "["):
            depth += 1
            deepest = max(deepest, depth)
        elif token[0] in ("}", "]"):
            depth -= 1
            if depth == 0:
                return token.end(), deepest
    return len(text), deepest


def _parse(source: str) -> Found:
    try:
        return Found(source, _DECODER.decode(source))
    except ValueError as error:
        return Found(source, error=str(error))


def _without_repeats(pairs: list[tuple[str, JsonValue]]) -> dict[str, JsonValue]:
    entries: dict[str, JsonValue] = {}
    for key, value in pairs:
        if key in entries:
            raise ValueError(f'the key "{key}" is given twice')
        entries[key] = value
    return entries


def _refuse(constant: str) -> NoReturn:
    raise ValueError(f"{constant} is not a JSON value")


_DECODER = json.JSONDecoder(object_pairs_hook=_without_repeats, parse_constant=_refuse)
