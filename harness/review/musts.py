"""Must checks as text for a reviewer to edit, and trying an edited one on a stored answer."""

from dataclasses import dataclass
from typing import Any

from pydantic import JsonValue, ValidationError

from harness.records.checks import CHECKS, Finding
from harness.records.document import Document
from harness.records.errors import HarnessError
from harness.records.evidence import Evidence
from harness.records.results import Attempt
from harness.review.editing.notation import Notation
from harness.review.inspection import unmet_musts
from harness.suite.parsing import Malformed, SplitNumber, parse_yaml
from harness.suite.validation_errors import complaint
from harness.text.markdown import document_of

_EXAMPLE = 'Write each check as "name: value", as in contains: ["4,271"].'


def offered_musts(attempt: Attempt | None) -> dict[int, list[str]]:
    """For each turn, from 1, the checks that failed, as lines of YAML."""
    notation = Notation(is_json=False)
    return {
        turn.case_turn + 1: [notation.inline_entry(c.name, turn.expect.must[c.name]) for c in unmet]
        for turn in (attempt.turns if attempt else ())
        if turn.case_turn is not None and (unmet := unmet_musts(turn))
    }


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


def validated(name: str, written: Any) -> JsonValue:
    check = CHECKS[name]
    try:
        return check.to_json(written)
    except ValidationError as error:
        raise HarnessError(complaint(error, check.argument, written, (name,))[1]) from None


@dataclass(frozen=True)
class StoredAnswer:
    """A `Subject` for the checks that need no model."""

    text: str
    evidence: Evidence

    @property
    def document(self) -> Document:
        return document_of(self.evidence)

    def entailment(self, premise: str, claim: str) -> float:
        raise HarnessError("this check needs a model")

    def cosine(self) -> float | None:
        return None

    def meets(self, rubric: str) -> Finding:
        return Finding(outcome="cannot_run")

    def objection(self, name: str, argument: JsonValue) -> str | None:
        """Why the check fails this answer. One that needs a model is left to the next run."""
        check = CHECKS[name]
        if set(check.needs) - {"ocr"}:
            return None
        finding = check.run(check.parse(argument), self)
        return None if finding.outcome == "pass" else finding.detail
