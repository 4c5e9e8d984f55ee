"""The texts that a case expects. Text that a case asks for is neither an error nor damage."""

import re
from collections.abc import Iterator

from pydantic import JsonValue

from harness.records.expectation import Expectation

_WITH_TEXT = ("contains", "contains_any", "equals", "ocr_contains", "rubric")
_WITH_JSON = ("json_schema", "json_template", "json_values")


def expected_texts(expectation: Expectation) -> list[str]:
    texts = list(expectation.golden_texts)
    for _, name, argument in expectation.checks():
        if name in _WITH_TEXT:
            texts += _texts_in(argument)
        elif name in _WITH_JSON:
            texts += ["JSON", *_texts_in(argument)]
        elif name == "regex":
            required = (pattern for pattern in _texts_in(argument) if "(?!" not in pattern)
            texts += (re.sub(r"\\(\W)", r"\1", pattern) for pattern in required)
    return texts


def _texts_in(argument: JsonValue) -> Iterator[str]:
    if isinstance(argument, str):
        yield argument
    elif isinstance(argument, list | tuple):
        for item in argument:
            yield from _texts_in(item)
    elif isinstance(argument, dict):
        yield from argument
        yield from _texts_in(list(argument.values()))
