"""`{{name}}` in a case, replaced by a value from `vars` or `save`."""

import glob
import re
from collections.abc import Callable, Mapping
from typing import Any

from pydantic import JsonValue, ValidationError

from harness.records.case import Turn
from harness.records.checks import CHECKS
from harness.records.errors import HarnessError
from harness.records.expectation import Expectation
from harness.suite.validation_errors import complaint

Values = Mapping[str, str]
_Escape = Callable[[str], str]

NAME = re.compile(r"[^\W\d][\w-]*(?: [\w-]+)*")
PLACEHOLDER = re.compile(rf"\{{\{{ *({NAME.pattern}) *\}}\}}")


def _escape_star(value: str) -> str:
    return value.replace("*", "[*]")


_PATTERNS: dict[tuple[str, str | None], _Escape] = {
    ("regex", None): re.escape,
    ("not_regex", None): re.escape,
    ("json_schema", "pattern"): re.escape,
    ("links", None): _escape_star,
    ("tools", "name"): glob.escape,
    ("cites", "url"): _escape_star,
    ("download", "name"): _escape_star,
}
"""Where a check's argument is a pattern: under a key, or else (None) everywhere."""


def fill_text(text: str, values: Values, escape: _Escape = str) -> str:
    """Other names stay as they are, and so does a `{{name}}` inside a value."""
    if "{{" not in text:
        return text
    return PLACEHOLDER.sub(lambda m: escape(values[m[1]]) if m[1] in values else m[0], text)


def fill_argument(check: str, argument: Any, values: Values) -> Any:
    """A value never has a special meaning in a regular expression or a wildcard pattern."""

    def fill(part: Any, escape: _Escape) -> Any:
        if isinstance(part, dict):
            return {
                fill_text(key, values): fill(entry, _PATTERNS.get((check, key), escape))
                for key, entry in part.items()
            }
        if isinstance(part, list):
            return type(part)(fill(entry, escape) for entry in part)
        return fill_text(part, values, escape) if isinstance(part, str) else part

    # A value may come from a bot or from someone else's table, so it never chooses code to run.
    return argument if check == "python" else fill(argument, _PATTERNS.get((check, None), str))


def fill_turn(turn: Turn, values: Values) -> Turn:
    """Fill in values that earlier turns saved. Raises `HarnessError` if a check refuses one."""
    if not values:
        return turn
    texts = {
        key: fill_text(text, values)
        for key in ("question", "click", "edit", "goal")
        if (text := getattr(turn, key))
    }
    return turn.model_copy(
        update={
            **texts,
            "replies": {
                fill_text(pattern, values, re.escape): fill_text(reply, values)
                for pattern, reply in turn.replies.items()
            },
            "save": {name: fill_text(p, values, re.escape) for name, p in turn.save.items()},
            "expect": fill_expectation(turn.expect, values),
            "expect_earlier": fill_expectation(turn.expect_earlier, values),
        }
    )


def fill_expectation(expect: Expectation, values: Values) -> Expectation:
    return expect.model_copy(
        update={
            "text": expect.text and fill_text(expect.text, values),
            "alternatives": tuple(fill_text(text, values) for text in expect.alternatives),
            "must": {name: _filled(name, each, values) for name, each in expect.must.items()},
            "should": {name: _filled(name, each, values) for name, each in expect.should.items()},
        }
    )


def _filled(name: str, argument: JsonValue, values: Values) -> JsonValue:
    if (filled := fill_argument(name, argument, values)) == argument:
        return argument
    try:
        return CHECKS[name].to_json(filled)
    except ValidationError as error:
        _, problem = complaint(error, CHECKS[name].argument, filled, (name,))
        raise HarnessError(f"with the saved value filled in, {problem}") from None
