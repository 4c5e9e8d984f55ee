"""Which attempt and which turn represent a case in the queue, the reports and comparisons."""

from harness.records.evidence import Evidence
from harness.records.results import Attempt, CaseResult, JudgedTurn
from harness.records.verdict import Cause, CheckResult

FAULT_CAUSES: tuple[Cause, ...] = ("app_error", "timeout", "overload", "network", "setup")
"""The causes that mean that no answer came."""
_NOT_THE_MODEL = ("network", "overload", "setup")


def shown_attempt(result: CaseResult) -> Attempt | None:
    """The first attempt that shows why the case has its status."""
    return min(
        result.attempts,
        key=lambda a: (a.interrupted, a.cause != result.cause, a.used_fallback, a.number),
        default=None,
    )


def shown_turn(attempt: Attempt | None) -> JudgedTurn | None:
    """The first turn that did not pass, or else the last."""
    if attempt is None:
        return None
    bad = (turn for turn in attempt.turns if not turn.verdict or turn.verdict.outcome != "pass")
    return next(bad, last_turn(attempt))


def last_turn(attempt: Attempt) -> JudgedTurn | None:
    """The last turn of the conversation, in preference to a later `assert` step."""
    # A turn that a fault cut short has no verdict and no place in the case.
    asked = [t for t in attempt.turns if t.case_turn is not None or not t.verdict] or attempt.turns
    return asked[-1] if asked else None


def failed_checks(turn: JudgedTurn) -> list[CheckResult]:
    """Those of level `must` that did not pass."""
    checks = turn.verdict.checks if turn.verdict else ()
    return [check for check in checks if check.level == "must" and not check.passed]


def timed_answers(attempt: Attempt) -> list[Evidence]:
    """The answers whose times say how fast the chat is: whole ones, and not from the cache."""
    asked = (t.evidence for t in attempt.turns if (t.case_turn, t.earlier_in_turn) != (None, None))
    return [
        each for each in asked if each.seconds is not None and has_answer(each) and not each.cached
    ]


def is_cached(result: CaseResult) -> bool:
    """Whether any answer came from the API cache."""
    return any(attempt.cached for attempt in result.attempts)


def has_answer(evidence: Evidence) -> bool:
    """False for a turn that only uses a control, such as Stop or `new_chat`."""
    return evidence.action is None or evidence.action.has_answer


def first_attempts(result: CaseResult) -> list[Attempt]:
    """For each repetition, the first attempt at the plain question that reached the model."""
    first: dict[int, Attempt] = {}
    for attempt in result.attempts:
        lost = attempt.interrupted or attempt.outcome == "error" or attempt.cause in _NOT_THE_MODEL
        if not lost and not attempt.used_fallback:
            first.setdefault(attempt.repetition, attempt)
    return list(first.values())


def first_attempt_score(result: CaseResult) -> float | None:
    """The share of first attempts that were right. None if the model was never tested."""
    attempts = first_attempts(result)
    return sum(each.outcome == "pass" for each in attempts) / len(attempts) if attempts else None
