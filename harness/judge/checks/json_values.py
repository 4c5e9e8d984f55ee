"""`json_values`: the answer's JSON has these values at these keys or paths."""

from functools import partial
from typing import Annotated

from pydantic import Field, JsonValue

from harness.judge.structured.choice import json_text, judge_json
from harness.judge.structured.compare import flaw_in_values
from harness.records.base import Json, Text
from harness.records.checks import Check, Finding, Subject


def _run(expected: dict[str, JsonValue], subject: Subject) -> Finding:
    if_right = f"the JSON has the expected {', '.join(expected)}"
    return judge_json(json_text(subject), partial(flaw_in_values, expected), if_right)


json_values = Check(Annotated[dict[Text, Json], Field(min_length=1)], _run)
