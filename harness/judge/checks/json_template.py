"""`json_template`: the answer's JSON has the shape and types of an example."""

from functools import partial
from typing import Annotated

from pydantic import AfterValidator, JsonValue

from harness.judge.structured.choice import json_text, judge_json
from harness.judge.structured.compare import flaw_in_shape
from harness.records.base import Json
from harness.records.checks import Check, Finding, Subject


def _has_shape(example: JsonValue) -> JsonValue:
    if not isinstance(example, dict | list) or not example:
        raise ValueError("give an example with something in it, such as {name: Ada, age: 36}")
    return example


def _run(example: JsonValue, subject: Subject) -> Finding:
    return judge_json(
        json_text(subject), partial(flaw_in_shape, example), "the JSON fits the template"
    )


json_template = Check(Annotated[Json, AfterValidator(_has_shape)], _run)
