"""The retry policy: a pure function from the attempts so far to the next one."""

from collections.abc import Sequence
from dataclasses import dataclass

from harness.judge.language.detection import is_chinese
from harness.records.case import Case, Turn
from harness.records.policy import CauseRule, FallbackPrompt, RetryPolicy
from harness.records.results import Attempt

LONGEST_RETRY_AFTER = 600
_MOST_INTERRUPTIONS = 5


@dataclass(frozen=True)
class NextAttempt:
    delay: float = 0
    fallback: FallbackPrompt | None = None


def next_attempt(
    attempts: Sequence[Attempt], case: Case, policy: RetryPolicy, *, sampling: bool = False
) -> NextAttempt | None:
    """None when the case is done. In `sampling`, as with `--repeat`, any answer is final."""
    if not attempts:
        return NextAttempt()
    last = attempts[-1]
    if last.outcome in ("pass", "unsure") or last.cause == "setup":
        return None
    if last.interrupted:
        harmless = case.retry or not last.turns
        if not harmless or sum(a.interrupted for a in attempts) > _MOST_INTERRUPTIONS:
            return None
        return NextAttempt(fallback=_fallback(case, policy) if last.used_fallback else None)
    final_answer = sampling or case.draft
    if not case.retry or (final_answer and last.bad_answer):
        return None
    return _retry(attempts, policy, None if final_answer else _fallback(case, policy))


def _retry(
    attempts: Sequence[Attempt], policy: RetryPolicy, fallback: FallbackPrompt | None
) -> NextAttempt | None:
    last = attempts[-1]
    rule = policy.by_cause.get(last.cause, CauseRule()) if last.cause else CauseRule()
    allowed = policy.max_retries if rule.max_retries is None else rule.max_retries
    retry = sum(not attempt.interrupted for attempt in attempts)
    if retry > allowed or last.used_fallback:
        return None
    delays = rule.retry_delay or policy.retry_delay
    asked_to_wait = min(last.retry_after or 0, LONGEST_RETRY_AFTER)
    falls_back = retry == allowed and last.cause not in ("network", "overload")
    return NextAttempt(
        max(delays[min(retry, len(delays)) - 1], asked_to_wait), fallback if falls_back else None
    )


def _fallback(case: Case, policy: RetryPolicy) -> FallbackPrompt | None:
    has_use = any(_takes_fallback(turn, case) for turn in case.turns)
    return (case.fallback_prompt or policy.fallback_prompt) if has_use else None


def _takes_fallback(turn: Turn, case: Case) -> bool:
    """A question whose answer is checked, by the case or else by the chain's steps."""
    is_checked = turn.expect.can_fail or not any(each.can_fail for each in case.turns)
    return is_checked and not (turn.needs_browser or turn.goal)


def turns_with_fallback(case: Case, fallback: FallbackPrompt | None) -> list[Turn]:
    return [
        turn.model_copy(update={"question": with_fallback(turn.question, fallback)})
        if fallback and _takes_fallback(turn, case)
        else turn
        for turn in case.turns
    ]


def with_fallback(question: str, fallback: FallbackPrompt) -> str:
    if isinstance(fallback, dict):
        in_its_language = fallback.get("zh" if is_chinese(question) else "en")
        fallback = in_its_language or next(iter(fallback.values()))
    return f"{question}\n\n{fallback.strip()}".lstrip()
