"""promptfoo's assertions, in a config or in an `__expected` cell, to our checks."""

import csv
import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from harness.records.base import Bare, replace_all
from harness.records.expectation import Level
from harness.suite.importing.expected import Expected, NoCounterpart, any_of, literal
from harness.suite.parsing import Malformed, parse_yaml


@dataclass(frozen=True)
class Assertion:
    type: str
    value: Any = None
    threshold: str | None = None
    level: Level = "must"

    @property
    def has_counterpart(self) -> bool:
        return self.type.replace("icontains", "contains") in _TRANSLATIONS

    @property
    def is_matched_differently(self) -> bool:
        return bool(re.fullmatch(r"equals|i?contains(-all|-any)?", self.type))

    @property
    def text(self) -> str:
        if isinstance(self.value, bool):
            return str(self.value).lower()
        if not (isinstance(self.value, str) and self.value.strip()):
            raise NoCounterpart("its value is not a text")
        return str(self.value)

    @property
    def texts(self) -> list[str]:
        """In one text, commas separate the items."""
        items = self.value
        if not isinstance(items, list):
            cells = next(csv.reader([self.text.replace("\n", " ")], skipinitialspace=True))
            items = [cell.strip() for cell in cells if cell.strip()]
        if not items:
            raise NoCounterpart("its list is empty")
        return [Assertion(self.type, item).text for item in items]


_Translation = Callable[[Assertion, Expected], None]
_CAPITALS = re.compile(r"\b[A-Z]{2,}\b", re.ASCII)


def _require(choices: list[list[str]], assertion: Assertion, expected: Expected) -> None:
    """One phrase of each choice. `contains` would take "contact us" for promptfoo's "US"."""
    for phrases in choices:
        if "icontains" not in assertion.type and any(map(_CAPITALS.search, phrases)):
            expected.add("regex", [any_of(phrases, ignore_case=False)], assertion.level)
        else:
            expected.add_choice(phrases, assertion.level)


def _forbid(phrases: list[str], assertion: Assertion, expected: Expected) -> None:
    """`not_contains` would let "AcmeCorp" through where promptfoo forbids "Acme"."""
    ignore_case = "icontains" in assertion.type
    patterns = [any_of([phrase], ignore_case=ignore_case) for phrase in phrases]
    expected.add("not_regex", patterns, assertion.level)


def _not_all(assertion: Assertion, expected: Expected) -> None:
    each = "".join(f"(?=.*{literal(text)})" for text in assertion.texts)
    flags = "(?is)" if "icontains" in assertion.type else "(?s)"
    expected.add("not_regex", [rf"{flags}\A{each}"], assertion.level)


def _equals(assertion: Assertion, expected: Expected) -> None:
    if isinstance(assertion.value, dict | list):
        expected.add("json_schema", {"const": _as_json(assertion.value)}, assertion.level)
    else:
        expected.add("equals", assertion.text, assertion.level)


def _json(assertion: Assertion, expected: Expected) -> None:
    schema = assertion.value
    if isinstance(schema, str):
        try:
            schema = parse_yaml(schema)
        except Malformed:
            raise NoCounterpart("its schema is not valid JSON or YAML") from None
    expected.add("json_schema", _as_json(schema or {"type": ["object", "array"]}), assertion.level)
    if assertion.type == "is-json":
        expected.add("regex", [r"(?s)\A\s*[{\[].*[}\]]\s*\Z"], assertion.level)


def _as_json(value: Any) -> Any:
    return replace_all(value, Bare, Bare.as_json)


def _golden(assertion: Assertion, expected: Expected) -> None:
    if assertion.level == "should":
        raise NoCounterpart("with a weight of 0 it only scores, and a golden text always counts")
    first, *others = assertion.texts if isinstance(assertion.value, list) else [assertion.text]
    if expected.data.get("text") and (others or "alternatives" in expected.data):
        raise NoCounterpart("a turn can have only one list of golden texts")
    expected.add_golden(first)
    if others:
        expected.data["alternatives"] = others


def _rubric(assertion: Assertion, expected: Expected) -> None:
    criteria = assertion.texts if isinstance(assertion.value, list) else [assertion.text]
    expected.add("rubric", [each.strip() for each in criteria], assertion.level)


def _latency(assertion: Assertion, expected: Expected) -> None:
    milliseconds = Bare(assertion.threshold or "").as_json()
    if not isinstance(milliseconds, int | float):
        raise NoCounterpart("it has no threshold in milliseconds")
    expected.add("max_seconds", milliseconds / 1000, assertion.level)


def _pattern(check: str, template: str = "") -> _Translation:
    """With a template the value is plain text, and without one it is the pattern itself."""
    return lambda a, e: e.add(
        check, [template.format(literal(a.text)) if template else a.text], a.level
    )


_TRANSLATIONS: dict[str, _Translation] = {
    "equals": _equals,
    "not-equals": _pattern("not_regex", r"\A\s*{}\s*\Z"),
    "contains": lambda a, e: _require([[a.text]], a, e),
    "contains-all": lambda a, e: _require([[text] for text in a.texts], a, e),
    "contains-any": lambda a, e: _require([a.texts], a, e),
    "not-contains": lambda a, e: _forbid([a.text], a, e),
    "not-contains-any": lambda a, e: _forbid(a.texts, a, e),
    "not-contains-all": _not_all,
    "regex": _pattern("regex"),
    "not-regex": _pattern("not_regex"),
    "starts-with": _pattern("regex", r"\A\s*{}"),
    "not-starts-with": _pattern("not_regex", r"\A\s*{}"),
    "is-json": _json,
    "contains-json": _json,
    "is-refusal": lambda a, e: e.add("refuses", True, a.level),
    "not-is-refusal": lambda a, e: e.add("refuses", False, a.level),
    "latency": _latency,
    "similar": _golden,
    "factuality": _golden,
    "model-graded-factuality": _golden,
    "llm-rubric": _rubric,
    "model-graded-closedqa": _rubric,
    "g-eval": _rubric,
}
_CODE = ("javascript", "python", "ruby", "webhook")
_WITHOUT_COUNTERPART = re.compile(
    r"answer-relevance|bleu|classifier|context-\w+|conversation-relevance|cost|finish-reason|gleu"
    r"|guardrails|(is|contains)-(html|sql|xml)|is-valid-[\w-]+|levenshtein|max-score|meteor"
    r"|moderation|perplexity(-score)?|pi|rouge-\w|search-rubric|select-best|skill-used"
    r"|tool-call-f1|trace-[\w-]+|trajectory|word-count"
)
"""Known by name, so that a cell such as `cost: 0.1` is not taken for an expected answer."""
_CELL = re.compile(
    r"(?P<type>[a-z][a-z0-9-]*)(?:\((?P<threshold>\d+(?:\.\d+)?)\))?(?::(?P<value>.*))?", re.S
)
_OLD_NAMES = {"fn": "javascript", "eval": "javascript", "grade": "llm-rubric"}


def translate(assertion: Assertion, expected: Expected) -> None:
    """Raises `NoCounterpart`."""
    if assertion.type.removeprefix("not-") in _CODE:
        raise NoCounterpart("it runs code")
    if not assertion.has_counterpart:
        raise NoCounterpart("no check means the same")
    _TRANSLATIONS[assertion.type.replace("icontains", "contains")](assertion, expected)


def assertion_in_cell(cell: str) -> Assertion:
    """As promptfoo reads it: `type(threshold): value`, and anything else is `equals`."""
    if cell.startswith("file://"):
        return Assertion("python" if ".py" in cell else "javascript", cell)
    found = _CELL.fullmatch(cell)
    if not found or not _is_type(name := _OLD_NAMES.get(found["type"], found["type"]), found):
        return Assertion("equals", cell)
    value = found["value"] and found["value"].strip()
    if name == "similar" and re.match(r"(cosine|dot|euclidean)\b[(:]", value or ""):
        return Assertion(f"similar:{value}")
    return Assertion(name, value, found["threshold"])


def _is_type(name: str, cell: re.Match[str]) -> bool:
    """A hyphenated name before a colon may be a type that promptfoo has added since."""
    plain = name.removeprefix("not-").replace("icontains", "contains")
    known = plain in _TRANSLATIONS or plain in _CODE or _WITHOUT_COUNTERPART.fullmatch(plain)
    return bool(known or ("-" in name and cell["value"] is not None))


def looks_like_assertion(cell: str) -> bool:
    """Whether a golden text was meant as an assertion, as `not-icontains: Acme` is."""
    found = _CELL.fullmatch(cell)
    if not (found and found["value"]):
        return False
    name = found["type"].replace("icontains", "contains")
    name = _OLD_NAMES.get(name, name)
    if name in _CODE:
        return "output" in found["value"]
    is_other_type = "-" in name and _WITHOUT_COUNTERPART.fullmatch(name.removeprefix("not-"))
    return bool(is_other_type) or (name in _TRANSLATIONS and name not in ("latency", "factuality"))
