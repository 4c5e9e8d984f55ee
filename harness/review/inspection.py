"""Reading a result as a reviewer does: which answer counts, and what a decision says of it."""

from collections.abc import Iterator, Sequence

from harness.records.errors import HarnessError
from harness.records.evidence import Evidence
from harness.records.results import Attempt, CaseResult, JudgedTurn
from harness.records.review import DecisionKind, Failure, Label
from harness.records.settings.scoring import ScoringSettings
from harness.records.verdict import CheckResult, ClaimStep, Fact
from harness.report.translation import _
from harness.store.attempts import failed_checks, has_answer, shown_attempt, shown_turn
from harness.text.golden import without_pleasantries

_ABOUT_THE_WORDS = {
    "text",
    "contains",
    "contains_any",
    "not_contains",
    "not_regex",
    "equals",
    "regex",
    "number",
    "similarity",
    "rubric",
}


def attempt_in_question(result: CaseResult, number: int | None = None) -> Attempt | None:
    """By default, the one that reports show."""
    if number is None:
        return shown_attempt(result)
    for attempt in result.attempts:
        if attempt.number == number:
            return attempt
    raise HarnessError(f'"{result.case.key}" has no attempt {number} in that run.')


def passed(turn: JudgedTurn) -> bool:
    return turn.verdict is not None and turn.verdict.outcome == "pass"


def golden_text_from(evidence: Evidence, scoring: ScoringSettings | None = None) -> str:
    """The bot's words without sources or pleasantries, and then the text in its pictures."""
    reading = evidence.reading
    if reading and scoring and scoring.source == "ocr":
        return reading.text.strip()
    words = (evidence.document and without_pleasantries(evidence.document)) or evidence.answer
    return f"{words.strip()}\n{reading.picture_text if reading else ''}".strip()


def facts_in(turn: JudgedTurn | None) -> tuple[Fact, ...]:
    return turn.verdict.text.facts if turn and turn.verdict and turn.verdict.text else ()


def is_broken(turn: JudgedTurn) -> bool:
    """Whether the answer was garbled or a control did not work, which no golden can excuse."""
    action = turn.evidence.action
    garbled = any(check.name == "intact" for check in failed_checks(turn))
    return garbled or bool(action and action.outcome != "pass")


def unfit_as_golden(attempt: Attempt | None) -> str | None:
    """Why nobody should be able to make this attempt the standard, if there is a reason."""
    if attempt is None or not attempt.turns:
        return _("it has no answer")
    unfinished = _("its answer did not finish ({reason})", reason=attempt.reason)
    for turn in attempt.turns:
        evidence, verdict = turn.evidence, turn.verdict
        has_no_end = evidence.ended_by is None and evidence.source != "script"
        if (
            verdict is None
            or (has_no_end and has_answer(evidence))
            or evidence.stopped_at_tool_limit
        ):
            return unfinished
        failed = {check.name for check in failed_checks(turn)}
        if "visible" in failed or verdict.cause == "not_visible":
            return _("its answer was not visible ({reason})", reason=verdict.reason)
        if verdict.cause == "app_error":
            return _("the chat gave no answer ({reason})", reason=verdict.reason)
        if "intact" in failed:
            return _(
                'its answer is garbled ({reason}). If it is meant to be so, set "intact: false"',
                reason=verdict.reason,
            )
        if is_broken(turn):
            return _("a control was not seen to work ({reason})", reason=verdict.reason)
    return unfinished if attempt.cause in ("timeout", "app_error", "overload", "network") else None


def unmet_musts(turn: JudgedTurn) -> list[CheckResult]:
    """The failed checks that the user wrote for this turn, or as defaults."""
    return [check for check in failed_checks(turn) if check.name in turn.expect.must]


def failure_in(result: CaseResult, attempt: Attempt | None) -> Failure:
    turn = shown_turn(attempt)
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
    turn = shown_turn(attempt)
    if attempt is None or turn is None or turn.verdict is None or unfit_as_golden(attempt):
        return ()
    doubted = {check.name for check in failed_checks(turn)}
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
    decisive = [step for step in steps[-1:] if not step.holds] if is_wrong else steps
    for step in decisive:
        if step.holds is not None:
            correct = step.holds != is_wrong
            yield Label(
                kind=step.layer, raw_score=step.raw_confidence, correct=correct, group=group
            )
