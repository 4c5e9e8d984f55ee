"""`json_schema`: the answer's JSON is valid under a JSON Schema."""

from typing import Annotated

from pydantic import AfterValidator, JsonValue

from harness.judge.patterns import time_limit
from harness.judge.structured.choice import json_text, judge_json
from harness.judge.structured.schema import Schema
from harness.records.base import Json
from harness.records.checks import Check, Finding, Subject


def _usable(written: JsonValue) -> JsonValue:
    Schema.of(written)
    return written


def _run(written: JsonValue, subject: Subject) -> Finding:
    schema, text = Schema.of(written), json_text(subject)
    with time_limit("the schema"):
        return judge_json(text, schema.flaw_in, "the JSON fits the schema")


WrittenSchema = Annotated[Json, AfterValidator(_usable)]
json_schema = Check(WrittenSchema, _run)
