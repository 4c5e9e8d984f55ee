"""Must checks as text for a reviewer to edit, and back."""

from typing import Any

from harness.records.errors import HarnessError
from harness.records.results import JudgedTurn
from harness.review.editing.notation import Notation
from harness.review.inspection import unmet_musts
from harness.suite.parsing import Malformed, SplitNumber, parse_yaml

_EXAMPLE = 'Write each check as "name: value", as in contains: ["4,271"].'


def offered_musts(turn: JudgedTurn) -> list[str]:
    """The checks that failed, one line of YAML each."""
    notation = Notation(is_json=False)
    return [notation.inline_entry(c.name, turn.expect.must[c.name]) for c in unmet_musts(turn)]


def parse_musts(text: str) -> dict[str, Any]:
    try:
        checks = parse_yaml(text)
    except Malformed as error:
        raise HarnessError(f"The edited check {error}") from None
    if not checks or not isinstance(checks, dict):
        raise HarnessError(_EXAMPLE)
    if any(isinstance(argument, SplitNumber) for argument in checks.values()):
        raise HarnessError(f"YAML splits a number at its comma unless it is quoted. {_EXAMPLE}")
    return checks
