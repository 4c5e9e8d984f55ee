"""`rubric`: requirements in plain words, put to the stepwise judge."""

from typing import Annotated

from pydantic import Field

from harness.records.base import Many, Text
from harness.records.checks import Check, Finding, Subject


def _run(requirements: tuple[str, ...], subject: Subject) -> Finding:
    findings = []
    for requirement in requirements:
        findings.append(subject.meets(requirement))
        if findings[-1].outcome in ("fail", "cannot_run"):
            break
    worst = next((found for found in reversed(findings) if found.outcome != "pass"), None)
    return Finding(
        outcome=worst.outcome if worst else "pass",
        detail=worst.detail if worst else "; ".join(found.detail for found in findings),
        claim_steps=tuple(step for found in findings for step in found.claim_steps),
    )


rubric = Check(Annotated[Many[Text], Field(min_length=1)], _run, needs=("llm",))
