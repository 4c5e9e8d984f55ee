"""An expectation in our format, put together from another tool's assertions."""

import re
from collections.abc import Iterable
from typing import Any

from pydantic import ValidationError

from harness.records.checks import CHECKS
from harness.records.expectation import Level
from harness.suite.validation_errors import complaint

_LISTS = ("contains", "not_contains", "regex", "not_regex", "rubric", "buttons")
"""Two assertions of one of these kinds join into one list."""


class NoCounterpart(Exception):
    """Something cannot be carried over with its meaning. The message says why."""


class Expected:
    """`data` is what a chain has under `expect`."""

    def __init__(self) -> None:
        self.data: dict[str, Any] = {}

    @property
    def can_fail(self) -> bool:
        return bool(self.data.get("text") or self.data.get("must"))

    def add_golden(self, text: str) -> None:
        """With several, the answer has to state them all."""
        if not (text := text.strip()):
            raise NoCounterpart("its text is empty")
        earlier = self.data.get("text")
        self.data["text"] = f"{earlier}\n\n{text}" if earlier and earlier != text else text

    def add(self, name: str, argument: Any, level: Level = "must") -> None:
        try:
            CHECKS[name].parse(argument)
        except ValidationError as error:
            _, problem = complaint(error, CHECKS[name].argument, argument, (name,))
            raise NoCounterpart(problem.rstrip(".")) from None
        checks = self.data.setdefault(level, {})
        if name in _LISTS:
            checks[name] = list(dict.fromkeys([*checks.get(name, ()), *argument]))
        elif name == "max_seconds":
            checks[name] = min(argument, checks.get(name, argument))
        elif checks.setdefault(name, argument) == argument:
            return
        elif name == "contains_any":
            self.add("regex", [any_of(argument)], level)
        else:
            raise NoCounterpart(f'a turn can have only one "{name}" check')

    def add_choice(self, phrases: list[str], level: Level = "must") -> None:
        """One of them must be in the answer."""
        if all(map(is_wording, phrases)):
            self.add("contains_any" if phrases[1:] else "contains", phrases, level)
        else:
            self.add("regex", [any_of(phrases)], level)


def is_wording(phrase: str) -> bool:
    """`contains` compares words. A phrase that is only signs needs a regular expression."""
    return any(character.isalnum() for character in phrase)


def literal(text: str) -> str:
    """As `re.escape`, but it leaves spaces and hyphens readable."""
    return r"\s+".join(re.sub(r"[\\.^$*+?{}\[\]|()]", r"\\\g<0>", text).split("\n"))


def any_of(phrases: Iterable[str], *, ignore_case: bool = True) -> str:
    return "(?i)" * ignore_case + "|".join(map(literal, phrases))
