from datetime import UTC, datetime
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from harness.records.case import Case, CaseKey, Origin, Turn
from harness.records.policy import DEFAULT_POLICY, RetryPolicy
from harness.records.results import BAD_ANSWERS, Attempt, StoredFault
from harness.runner.retry import next_attempt, with_fallback
from harness.runner.status import result_of

CASE = Case(
    key=CaseKey(chain="c", target="t", case="a"),
    origin=Origin(kind="inline", file=Path("c.yaml"), chain_file=Path("c.yaml")),
    turns=(Turn(question="q"),),
)
OUTCOMES = {
    None: "pass",
    "doubtful": "unsure",
    "no_baseline": "unsure",
    "setup": "error",
    "network": "error",
    **dict.fromkeys((*BAD_ANSWERS, "app_error", "timeout", "overload"), "fail"),
}


def attempt(cause, number=1, **fields):
    when = datetime(2026, 1, 1, tzinfo=UTC)
    return Attempt(
        number=number, started_at=when, seconds=1, outcome=OUTCOMES[cause], cause=cause, **fields
    )


def play(causes, case=CASE, policy=DEFAULT_POLICY):
    """The asks that the policy makes of a chat that responds with these causes, and the result."""
    asks, attempts = [], []
    while ask := next_attempt(attempts, case, policy):
        cause = causes[min(len(asks), len(causes) - 1)]
        asks.append(ask)
        attempts.append(attempt(cause, len(asks), used_fallback=bool(ask.fallback)))
    return asks, result_of(case, attempts)


@pytest.mark.parametrize(
    ("causes", "delays", "status", "cause"),
    [
        ([None], [0], "passed", None),
        (["app_error", None], [0, 2], "flaky", None),
        (["overload", "timeout", None], [0, 30, 30], "flaky", None),
        (["network"] * 3 + [None], [0, 2, 30, 60], "flaky", None),
        (["wrong_answer", None], [0, 0], "unstable", "wrong_answer"),
        (["not_visible", "timeout", None], [0, 2, 30], "unstable", "not_visible"),
        (["wrong_answer"] * 3 + [None], [0, 0, 0, 0], "degraded", "wrong_answer"),
        (["timeout"] * 3 + [None], [0, 2, 30, 60], "degraded", "timeout"),
        (["wrong_answer"], [0, 0, 0, 0], "failed", "wrong_answer"),
        (["wrong_answer", "network"], [0, 0, 30, 60], "failed", "wrong_answer"),
        (["network"], [0, 2, 30, 60], "error", "network"),
        (["setup"], [0], "error", "setup"),
        (["no_baseline"], [0], "unsure", "no_baseline"),
        (["doubtful"], [0], "unsure", "doubtful"),
    ],
)
def test_the_default_policy(causes, delays, status, cause):
    asks, result = play(causes)
    assert ([ask.delay for ask in asks], result.status, result.cause) == (delays, status, cause)


@settings(derandomize=True, deadline=None, max_examples=300)
@given(st.lists(st.sampled_from(list(OUTCOMES)), min_size=1), st.integers(0, 5), st.booleans())
def test_green_means_a_right_answer_and_never_a_bad_one(causes, retries, may_retry):
    case = CASE.model_copy(update={"retry": may_retry})
    asks, result = play(causes, case, RetryPolicy(max_retries=retries, fallback_prompt="Briefly."))
    seen = [each.cause for each in result.attempts]
    assert len(asks) <= 1 + retries * may_retry
    assert not any(ask.fallback for ask in asks[: max(1, retries)])
    if asks[-1].fallback:
        assert seen[-2] not in ("network", "overload")
    earned = seen[-1] is None and not set(seen) & set(BAD_ANSWERS) and not asks[-1].fallback
    assert (result.status in ("passed", "flaky")) == earned


def test_retry_after_lengthens_the_delay():
    assert next_attempt([attempt("overload", retry_after=90)], CASE, DEFAULT_POLICY).delay == 90


def test_an_interruption_uses_no_retry_but_cannot_go_on_for_ever():
    lost = attempt("network", interrupted=True)
    policy = RetryPolicy(max_retries=0)
    assert next_attempt([lost], CASE, policy).delay == 0
    assert next_attempt([lost] * 6, CASE, policy) is None


def test_the_fallback_prompt_is_in_the_language_of_the_question():
    prompts = {"en": "Briefly.", "zh": "请简答。"}
    assert with_fallback("发票总额是多少？", prompts).endswith("请简答。")
    assert with_fallback("What is the total?", prompts).endswith("Briefly.")


def test_a_draft_is_never_green():
    assert play([None], CASE.model_copy(update={"draft": True}))[1].status == "unsure"


@pytest.mark.parametrize(("required", "status"), [(0.8, "passed"), (0.9, "unstable")])
def test_repetitions_give_a_rate_with_its_wilson_interval(required, status):
    causes = [None] * 8 + ["wrong_answer"] * 2
    attempts = [attempt(cause, n, repetition=n) for n, cause in enumerate(causes, start=1)]
    result = result_of(CASE, attempts, required)
    rate = result.pass_rate
    assert (result.status, round(rate.low, 3), round(rate.high, 3)) == (status, 0.490, 0.943)


@pytest.mark.parametrize("cause", ["app_error", "timeout"])
def test_a_cut_or_endless_answer_and_then_a_right_one_is_unstable(cause):
    cut = attempt(cause, fault=StoredFault(cause=cause, detail="cut off", bad_answer=True))
    assert result_of(CASE, [cut, attempt(None, 2)]).status == "unstable"
    assert next_attempt([cut], CASE, DEFAULT_POLICY, sampling=True) is None


def test_an_unstable_repetition_counts_against_the_rate():
    attempts = [attempt("wrong_answer"), attempt(None, 2), attempt(None, 3, repetition=2)]
    result = result_of(CASE, attempts, 1)
    assert (result.status, result.pass_rate.passes) == ("unstable", 1)


def test_a_case_with_no_question_to_add_it_to_gets_no_fallback_prompt():
    case = CASE.model_copy(update={"turns": (Turn(question="q"), Turn(click="Yes"))})
    asks, result = play(["broken_control"] * 3 + [None], case)
    assert (asks[-1].fallback, result.status) == (None, "unstable")
