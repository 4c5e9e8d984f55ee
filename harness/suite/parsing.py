"""YAML and JSON to plain data, with unquoted scalars kept as they were typed."""

import json
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import count
from typing import Any

import yaml

from harness.records.base import Bare
from harness.records.limits import MAX_NESTING, MAX_TEXT_FILE_BYTES, MAX_VALUES_IN_FILE
from harness.text.printable import printable

Location = tuple[str | int, ...]

YAML_LOADER = yaml.CSafeLoader if yaml.__with_libyaml__ else yaml.SafeLoader
"""PyYAML has no C parser where it was built from source without libyaml."""
_NULLS = ("", "~", "null", "Null", "NULL")
_TOO_DEEP = f"is nested more than {MAX_NESTING} levels deep."
_TOO_MANY = f"is past the limit of {MAX_VALUES_IN_FILE:,} values."
_YAML_ADVICE = (
    "Indent with spaces, close each bracket, and put text that holds : # { [ or \\ in "
    "'single quotes'."
)
_JSON_ADVICE = (
    "JSON needs straight double quotes, and allows no comments and no comma after the last item."
)
_COMMON_MISTAKES = {
    r"\A\s*\Z": "The file is empty.",
    r"\A\s*```": "Remove the ``` lines around it.",
    r"(?m)^[ -]*[\w\"]+:\xa0|^ *\xa0": "Replace its no-break spaces with plain ones.",
    r"(?m)^[ -]*[a-z_\"]+：": "Replace the full-width colon after a key with a plain one.",
}
_HALF_CHARACTER = re.compile(r"\\u[dD][89a-fA-F]")
_NUMBER_SIGN = re.compile(r" #\d\S*")


class Malformed(Exception):
    def __init__(self, line: int | None, problem: str) -> None:
        super().__init__(problem)
        self.line = line


class SplitNumber(list[Any]):
    """A list such as `[4,217]`, which YAML reads as two items and a person as one."""


def parse_yaml(text: str) -> Any:
    try:
        return _YamlBuilder(text).document()
    except yaml.MarkedYAMLError as error:
        unclosed = error.context_mark if "end of stream" in str(error.problem) else None
        mark = unclosed or error.problem_mark
        raise Malformed(
            mark.line + 1 if mark else None,
            f"is not valid YAML: {error.problem}. {_advice(text, _YAML_ADVICE)}",
        ) from error
    except yaml.YAMLError as error:
        raise Malformed(None, "holds control characters. Save it as plain text.") from error


def parse_json(text: str) -> Any:
    def without_doubles(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        if len(mapping := dict(pairs)) == len(pairs):
            return mapping
        key = Counter(key for key, _ in pairs).most_common(1)[0][0]
        last = text.rfind(json.dumps(key, ensure_ascii=False))
        raise Malformed(text.count("\n", 0, max(last, 0)) + 1, _doubled(key))

    numbers = count(1)

    def number(typed: str) -> Bare:
        if next(numbers) > MAX_VALUES_IN_FILE:
            raise Malformed(None, _TOO_MANY)
        return Bare(typed)

    try:
        data = json.loads(
            text,
            object_pairs_hook=without_doubles,
            parse_int=number,
            parse_float=number,
            parse_constant=number,
        )
    except json.JSONDecodeError as error:
        raise Malformed(
            error.lineno,
            f"is not valid JSON: {error.msg} at column {error.colno}. "
            + _advice(text, _JSON_ADVICE),
        ) from error
    except RecursionError as error:
        raise Malformed(None, _TOO_DEEP) from error
    _refuse_past_limits(data)
    if half := _HALF_CHARACTER.search(text) and _half_character_in(data):
        raise Malformed(None, f"{half} is half of a character. Remove it, or add its other half.")
    return data


class LineFinder:
    """Finds the line of a location. It reads the text once, and only as far as it is asked to."""

    def __init__(self, text: str) -> None:
        self._unread = _lines(text)
        self._found: dict[Location, int] = {}
        self._latest: Location = ()

    def __call__(self, location: Location) -> int:
        """The line of the deepest part of `location` that the YAML or JSON text has."""
        line = 1
        for depth in range(len(location) + 1):
            part, parent = location[:depth], location[: max(depth - 1, 0)]
            while part not in self._found and self._latest[: len(parent)] == parent:
                if (entry := next(self._unread, None)) is None:
                    break
                self._latest = entry[0]
                self._found.setdefault(*entry)
            if part not in self._found:
                break
            line = self._found[part]
        return line


def _lines(text: str) -> Iterator[tuple[Location, int]]:
    events: Iterator[Any] = yaml.parse(text.replace("\t", " "), Loader=YAML_LOADER)

    def inside(start: Any, location: Location) -> Iterator[tuple[Location, int]]:
        if not isinstance(start, yaml.CollectionStartEvent):
            return
        is_mapping = isinstance(start, yaml.MappingStartEvent)
        for index in count():
            if isinstance(event := next(events), yaml.CollectionEndEvent):
                return
            part = (*location, getattr(event, "value", "") if is_mapping else index)
            yield part, _line(event)
            yield from inside(next(events) if is_mapping else event, part)

    with suppress(yaml.YAMLError):  # Some JSON is not YAML.
        for event in events:
            if isinstance(event, yaml.CollectionStartEvent):
                yield (), _line(event)
                yield from inside(event, ())


def _doubled(key: str) -> str:
    return f'the key "{key}" is given twice. Keep one, or join their values in a list.'


def _advice(text: str, otherwise: str) -> str:
    return next(
        (advice for sign, advice in _COMMON_MISTAKES.items() if re.search(sign, text)), otherwise
    )


def _half_character_in(data: Any) -> str | None:
    found = re.search("[\ud800-\udfff]", json.dumps(data, ensure_ascii=False))
    return printable(found[0]) if found else None


def _refuse_past_limits(data: Any) -> None:
    level, values = [data], 0
    for _ in range(MAX_NESTING + 1):
        level = [
            child
            for item in level
            if isinstance(item, dict | list)
            for child in (item.values() if isinstance(item, dict) else item)
        ]
        if not level:
            return
        if (values := values + len(level)) > MAX_VALUES_IN_FILE:
            raise Malformed(None, _TOO_MANY)
    raise Malformed(None, _TOO_DEEP)


class _YamlBuilder:
    """Builds from events, so that depth and alias expansion are refused before they cost."""

    def __init__(self, text: str) -> None:
        self._text = text
        self._events: Iterator[Any] = yaml.parse(text, Loader=YAML_LOADER)
        self._anchors: dict[str, tuple[Any, int, int]] = {}
        self._values = 0
        self._characters = 0

    def document(self) -> Any:
        documents: list[Any] = []
        for event in self._events:
            if isinstance(event, yaml.NodeEvent):
                value = self._node(event, 0)
                if value is not None and documents:
                    raise _at(event, "a second YAML document starts here. Give it its own file.")
                documents += [] if value is None else [value]
        data = documents[0] if documents else None
        _refuse_past_limits(data)
        return data

    def _node(self, event: Any, depth: int) -> Any:
        if depth > MAX_NESTING:
            raise _at(event, _TOO_DEEP)
        if isinstance(event, yaml.AliasEvent):
            return self._alias(event)
        if event.tag not in (None, "tag:yaml.org,2002:str"):
            raise _at(event, f"YAML tags ({event.tag}) are not read. Put text with a ! in quotes.")
        values, characters = self._values, self._characters
        value: Any
        if isinstance(event, yaml.ScalarEvent):
            self._grow(event, 1, len(event.value))
            value = self._scalar(event)
        else:
            self._grow(event, 1, 0)
            build = self._mapping if isinstance(event, yaml.MappingStartEvent) else self._sequence
            value = build(depth + 1)
        if event.anchor:
            grown = (self._values - values, self._characters - characters)
            self._anchors[event.anchor] = (value, *grown)
        return value

    def _scalar(self, event: Any) -> str | None:
        if event.style or event.tag:
            return str(event.value)
        if cut := _NUMBER_SIGN.match(self._text, event.end_mark.index):
            raise _at(
                event,
                f'YAML takes "{cut[0].strip()}" for the start of a comment. Put the text in '
                "quotes, or a space after the # of a comment.",
            )
        return None if event.value in _NULLS else Bare(event.value)

    def _alias(self, event: Any) -> Any:
        if event.anchor not in self._anchors:
            raise _at(event, f"*{event.anchor} names no anchor. Put text with a * in quotes.")
        value, values, characters = self._anchors[event.anchor]
        self._grow(event, values, characters)
        return value

    def _grow(self, event: Any, values: int, characters: int) -> None:
        self._values += values
        self._characters += characters
        if self._values > MAX_VALUES_IN_FILE or self._characters > MAX_TEXT_FILE_BYTES:
            raise _at(
                event,
                f"with its aliases expanded, is past the limit of {MAX_VALUES_IN_FILE:,} values "
                f"or {MAX_TEXT_FILE_BYTES // 2**20} MB.",
            )

    def _sequence(self, depth: int) -> list[Any]:
        items, split = [], False
        previous: Any = None
        while not isinstance(event := next(self._events), yaml.SequenceEndEvent):
            items.append(self._node(event, depth))
            touching = previous and previous.end_mark.index + 1 == event.start_mark.index
            split = split or bool(touching and _one_number(items[-2:]))
            previous = event
        return SplitNumber(items) if split else items

    def _mapping(self, depth: int) -> dict[str, Any]:
        merged: dict[str, Any] = {}
        own: dict[str, Any] = {}
        while not isinstance(event := next(self._events), yaml.MappingEndEvent):
            if not isinstance(event, yaml.ScalarEvent):
                raise _at(event, "a key must be text. Put text that starts with { or [ in quotes.")
            value = self._node(next(self._events), depth)
            if event.value in own:
                raise _at(event, _doubled(event.value))
            sources = value if isinstance(value, list) else [value]
            if event.value == "<<" and all(isinstance(source, dict) for source in sources):
                for source in sources:
                    merged = source | merged
            else:
                own[event.value] = value
        return merged | own


def _one_number(pair: Sequence[object]) -> bool:
    head, tail = pair
    if not (isinstance(head, Bare) and isinstance(tail, Bare)):
        return False
    return head[-1].isdigit() and bool(re.match(r"\d{3}(?!\d)", tail))


def _at(event: Any, problem: str) -> Malformed:
    return Malformed(_line(event), problem)


def _line(event: Any) -> int:
    return int(event.start_mark.line) + 1
