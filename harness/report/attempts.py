"""Which attempt and which turn speak for a case."""

from harness.records.results import Attempt, CaseResult, JudgedTurn

_NOT_THE_MODEL = ("network", "overload", "setup")


def telling_attempt(result: CaseResult) -> Attempt | None:
    """The first attempt that shows why the case has its status."""
    return min(
        result.attempts,
        key=lambda a: (a.interrupted, a.cause != result.cause, a.used_fallback, a.number),
        default=None,
    )


def telling_turn(attempt: Attempt | None) -> JudgedTurn | None:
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
