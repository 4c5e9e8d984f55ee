"""Files of answers to judge, with one JSON object a line."""

import json
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Annotated, Any, TypeVar

from pydantic import BeforeValidator, ConfigDict, Field, JsonValue, ValidationError

from harness.judge.text.judge import TextJudge
from harness.records.base import Bare, Json, Many, Record, Text
from harness.records.errors import HarnessError
from harness.records.limits import MAX_ANSWER_CHARACTERS
from harness.records.verdict import TextComparison
from harness.system.cpu import cores
from harness.system.text_files import read_text, shown

_MOST_THREADS = 8


def _as_text(value: object) -> object:
    if isinstance(value, bool):
        return json.dumps(value)
    # JSON can spell half of a surrogate pair, which is not text.
    return value.encode(errors="replace").decode() if isinstance(value, str) else value


Written = Annotated[str, Field(max_length=MAX_ANSWER_CHARACTERS), BeforeValidator(_as_text)]
Golden = Annotated[Text, Field(max_length=MAX_ANSWER_CHARACTERS), BeforeValidator(_as_text)]


class AnswerRow(Record):
    model_config = ConfigDict(extra="ignore")

    id: Json
    question: Written = ""
    expected: Golden
    alternatives: Many[Written] = ()
    answer: Annotated[Written, BeforeValidator(lambda answer: "" if answer is None else answer)]

    @property
    def goldens(self) -> tuple[str, ...]:
        return (self.expected, *filter(str.strip, self.alternatives))


class LabelledRow(AnswerRow):
    correct: bool


R = TypeVar("R", bound=AnswerRow)


def _fields(line: str) -> dict[str, JsonValue]:
    try:
        # A number stays as it was typed, so that an expected 12.10 is not 12.1.
        written = json.loads(line, parse_int=Bare, parse_float=Bare, strict=False)
    except json.JSONDecodeError as error:
        raise ValueError(f"is not valid JSON: {error.msg} at column {error.colno}") from error
    except RecursionError as error:
        raise ValueError("is nested too deeply") from error
    if not isinstance(written, dict):
        raise ValueError("is not a JSON object")
    return {key.strip().lower(): value for key, value in written.items()}


def _problem(error: Any) -> str:
    name = error["loc"][0]
    if error["type"] == "missing":
        return f'"{name}" is missing'
    if error["type"] == "string_pattern_mismatch":
        return f'"{name}" is blank'
    if error["type"].endswith("too_long"):
        return f'"{name}" is longer than the limit of {MAX_ANSWER_CHARACTERS:,} characters'
    return f'"{name}": {error["msg"].lower()}'


def read_rows(path: Path, kind: type[R]) -> list[R]:
    """Every row, so that a bad line is reported before any time is spent on judging."""
    needed = [name for name, field in kind.model_fields.items() if field.is_required()]
    advice = f"Write one JSON object a line, with question, {', '.join(needed[1:])}."
    rows = []
    for number, line in enumerate(read_text(path).split("\n"), start=1):
        if not (line := line.lstrip("\ufeff").strip()):
            continue
        try:
            rows.append(kind.model_validate({"id": number, **_fields(line)}))
        except ValueError as error:
            what = _problem(error.errors()[0]) if isinstance(error, ValidationError) else error
            raise HarnessError(f"{shown(path)}:{number}: {what}. {advice}") from error
    if not rows:
        raise HarnessError(f"{shown(path)}: has no rows. {advice}")
    return rows


def judge_rows(judge: TextJudge, rows: Sequence[AnswerRow]) -> Iterator[TextComparison]:
    """In order, and each as soon as it is ready. A thread on each core shares one model."""
    with ThreadPoolExecutor(min(cores(), _MOST_THREADS)) as pool:
        yield from pool.map(lambda row: judge.compare(row.question, row.goldens, row.answer), rows)
