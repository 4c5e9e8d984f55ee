"""Reading a result as a reviewer does: which answer counts, and what a decision says of it."""

from collections.abc import Iterator, Sequence

from harness.records.errors import HarnessError
from harness.records.evidence import Evidence
from harness.records.results import Attempt, CaseResult, JudgedTurn
from harness.records.review import DecisionKind, Failure, Label
from harness.records.settings.scoring import ScoringSettings
from harness.records.verdict import CheckResult, ClaimStep
from harness.report.attempts import telling_attempt, telling_turn

_ABOUT_THE_WORDS = {
    "text",
    "contains",
    "not_contains",
    "equals",
    "regex",
    "number",
    "similarity",
    "rubric",
}


def attempt_in_question(result: CaseResult, number: int | None = None) -> Attempt | None:
    """By default, the one that reports show."""
    if number is None:
        return telling_attempt(result)
    for attempt in result.attempts:
        if attempt.number == number:
            return attempt
    raise HarnessError(f'"{result.case.key}" has no attempt {number} in that run.')


def passed(turn: JudgedTurn) -> bool:
    return turn.verdict is not None and turn.verdict.outcome == "pass"


def answer_text(evidence: Evidence, scoring: ScoringSettings) -> str:
    """What the judge compares with golden texts: the answer, with the text in its pictures."""
    reading = evidence.reading
    if reading and scoring.source == "ocr":
        return reading.text.strip()
    return f"{evidence.answer.strip()}\n{reading.picture_text if reading else ''}".strip()


def unfit_as_golden(attempt: Attempt | None) -> str | None:
    """Why nobody should be able to make this attempt the standard, if there is a reason."""
    if attempt is None or not attempt.turns:
        return "it has no answer"
    for turn in attempt.turns:
        cut_short = turn.evidence.ended_by is None and turn.evidence.source != "script"
        if turn.verdict is None or cut_short or turn.evidence.stopped_at_tool_limit:
            return f"its answer did not finish ({attempt.reason})"
        hidden = any(check.name == "visible" for check in unmet(turn))
        if hidden or turn.verdict.cause == "not_visible":
            return f"its answer was not visible ({turn.verdict.reason})"
        if turn.verdict.cause == "app_error":
            return f"the chat gave no answer ({turn.verdict.reason})"
    if attempt.cause in ("timeout", "app_error", "overload", "network"):
        return f"its answer did not finish ({attempt.reason})"
    return None


def unmet(turn: JudgedTurn) -> list[CheckResult]:
    checks = turn.verdict.checks if turn.verdict else ()
    return [check for check in checks if check.level == "must" and not check.passed]


def unmet_musts(turn: JudgedTurn) -> list[CheckResult]:
    """Those that the user wrote."""
    return [check for check in unmet(turn) if check.name in turn.expect.must]


def failure_in(result: CaseResult, attempt: Attempt | None) -> Failure:
    turn = telling_turn(attempt)
    return Failure(
        key=result.case.key,
        cause=result.cause,
        question=turn.evidence.prompt if turn else "",
        answer=turn.evidence.answer if turn else "",
        reason=result.reason,
        embedding=turn.verdict.embedding if turn and turn.verdict else None,
    )


def labels_from(kind: DecisionKind, attempt: Attempt | None) -> tuple[Label, ...]:
    """A bug in speed or looks, or a changed golden, says nothing of how the words were judged."""
    turn = telling_turn(attempt)
    if attempt is None or turn is None or turn.verdict is None or unfit_as_golden(attempt):
        return ()
    doubted = {check.name for check in unmet(turn)}
    one_suspect = sum(not passed(each) for each in attempt.turns) == 1
    is_wrong = kind == "bug" and one_suspect and doubted <= _ABOUT_THE_WORDS
    if kind != "accept" and not is_wrong:
        return ()
    labels = list(_step_labels(turn.verdict.claim_steps, is_wrong, turn.evidence.prompt))
    text = turn.verdict.text
    if text and text.raw_score is not None and (not is_wrong or "text" in doubted):
        group = turn.evidence.prompt
        labels.append(
            Label(kind="text", raw_score=text.raw_score, correct=not is_wrong, group=group)
        )
    return tuple(labels)


def _step_labels(steps: Sequence[ClaimStep], is_wrong: bool, group: str) -> Iterator[Label]:
    """Every claim holds of a right answer. Of a wrong one, some claims may well hold."""
    telling = [step for step in steps[-1:] if not step.holds] if is_wrong else steps
    for step in telling:
        if step.holds is not None:
            correct = step.holds != is_wrong
            yield Label(
                kind=step.layer, raw_score=step.raw_confidence, correct=correct, group=group
            )
