"""Must checks as text for a reviewer to edit, and trying an edited one on a stored answer."""

from dataclasses import dataclass
from typing import Any, NoReturn

from pydantic import JsonValue, ValidationError

from harness.records.checks import CHECKS, Finding
from harness.records.document import Document
from harness.records.errors import HarnessError
from harness.records.evidence import Evidence
from harness.records.results import Attempt, JudgedTurn
from harness.records.settings.scoring import ScoringSettings
from harness.report.translation import N_, _, translated
from harness.review.editing.notation import Notation
from harness.review.inspection import unmet_musts
from harness.suite.parsing import Malformed, SplitNumber, parse_yaml
from harness.suite.validation_errors import complaint
from harness.text.markdown import document_of

_EXAMPLE = N_('Write each check as "name: value", as in contains: ["4,271"].')


def offered_musts(attempt: Attempt | None) -> dict[int, list[str]]:
    """For each turn, from 1, the checks that failed, as lines of YAML."""
    notation = Notation(is_json=False)
    return {
        turn.case_turn + 1: [notation.inline_entry(name, turn.expect.must[name]) for name in unmet]
        for turn in (attempt.turns if attempt else ())
        if turn.case_turn is not None and (unmet := _editable(turn))
    }


def _editable(turn: JudgedTurn) -> list[str]:
    return [name for name in dict.fromkeys(c.name for c in unmet_musts(turn)) if name != "python"]


def parse_musts(text: str) -> dict[str, Any]:
    try:
        checks = parse_yaml(text)
    except Malformed as error:
        raise HarnessError(f"The edited check {error}") from None
    if not checks or not isinstance(checks, dict):
        raise HarnessError(translated(_EXAMPLE))
    if any(isinstance(argument, SplitNumber) for argument in checks.values()):
        problem = _("YAML splits a number at its comma unless it is quoted.")
        raise HarnessError(f"{problem} {translated(_EXAMPLE)}")
    if checks.get("python") is not None:
        raise HarnessError(_('The check "python" runs code, so it is only edited in the chain.'))
    return checks


def validated(name: str, written: Any) -> JsonValue:
    check = CHECKS[name]
    try:
        return check.to_json(written)
    except ValidationError as error:
        raise HarnessError(complaint(error, check.argument, written, (name,))[1]) from None


def objection(
    name: str, argument: JsonValue, evidence: Evidence, scoring: ScoringSettings
) -> str | None:
    """Why the check fails this answer. One that needs a model is left to the next run."""
    check = CHECKS[name]
    if set(check.needs) - {"ocr"}:
        return None
    document, reading = document_of(evidence), evidence.reading
    text = document.shown if check.only_forbids(argument) else document.words
    if reading:
        text = reading.text if scoring.source == "ocr" else f"{text}\n{reading.picture_text}"
    finding = check.run(check.parse(argument), StoredAnswer(text.strip(), evidence, document))
    return None if finding.outcome == "pass" else finding.detail


@dataclass(frozen=True)
class StoredAnswer:
    """A `Subject` for the checks that need no model."""

    text: str
    evidence: Evidence
    document: Document

    def cosine(self) -> float | None:
        return None

    def embedding(self, text: str) -> tuple[float, ...]:
        raise HarnessError("this check needs a model")

    def entailment(self, premise: str, claim: str) -> NoReturn:
        raise HarnessError("this check needs a model")

    def meets(self, rubric: str) -> Finding:
        return Finding(outcome="cannot_run")
