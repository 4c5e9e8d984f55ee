"""What to do about a failure: what reviewers decided on similar ones, or a hint for its cause."""

import heapq
import math
from functools import cache
from operator import mul
from typing import NamedTuple

from harness.records.results import CaseResult, Status
from harness.records.review import DecidedFailure, Failure
from harness.records.verdict import Cause
from harness.report.translation import N_, translated
from harness.store import History
from harness.store.attempts import shown_attempt, shown_turn

_MOST_SHOWN = 3
_MOST_SEARCHED = 300
_LEAST_SIMILARITY = 0.6
_COMPARED_CHARACTERS = 500

_HINTS: dict[Cause | Status | None, str] = {
    "wrong_answer": N_(
        "If the answer is right after all, accept it in the review queue, or drop or reword the"
        " fact that it failed. If the facts have changed, give the case a new golden text. "
        "Otherwise, record a real bug."
    ),
    "not_visible": N_(
        "The text is in the page, but a person could not read it. Look at the marked lines for "
        "a colour, overlay, clipping or font fault in the chat's styles."
    ),
    "garbled": N_(
        "The answer is broken on its way to the reader. Compare what the server sent with what "
        "the page shows, and check the model's chat template and the Markdown renderer. If the "
        'answer is meant to look like this, give the case "intact: false".'
    ),
    "broken_control": N_(
        "A button or another control of the chat is missing, or did not do its job. Look at the"
        " picture of the page and the failed requests. If the control is there but was not "
        'found, name it with a selector under "ui".'
    ),
    "looks_different": N_(
        'If the new look is intended, make it the golden image with "harness approve CASE". If '
        'only a part changes on every run, such as a clock, list it under "mask".'
    ),
    "no_baseline": N_(
        'Check the answer and its screenshot, then approve them with "harness approve CASE".'
    ),
    "doubtful": N_(
        "Read the answer and decide in the review queue. A must check on the key fact, such as "
        '"contains" or "number", makes the case easier to judge.'
    ),
    "app_error": N_(
        "The chat showed an error or gave no answer. Look at the console errors and failed "
        "requests here, then at the app's log for this time."
    ),
    "timeout": N_(
        'If the answer was still coming, raise "timeout" in the chain. If it had ended, tell '
        'the harness how the chat shows that it is busy, with "ui: {busy: SELECTOR}".'
    ),
    "overload": N_('The chat refused the load. Lower --concurrency, or set "requests_per_minute".'),
    "network": N_(
        "Check that the chat is running, and that this machine can reach its address through "
        "any proxy or VPN."
    ),
    "setup": N_(
        'Check the login and the selectors. "harness init URL" shows which controls the harness'
        ' finds, and "harness run --headed" lets you watch.'
    ),
    "unstable": N_(
        "The chat is right only some of the time. Measure how often with --repeat 10, then "
        "tighten the prompt or lower the temperature."
    ),
    "degraded": N_(
        "The chat is right only when helped by the fallback prompt, which users do not type. "
        "Consider moving that instruction into its system prompt."
    ),
    None: N_("Read the attempts above, then decide in the review queue."),
}


class Precedent(NamedTuple):
    failure: DecidedFailure
    similarity: float


class Suggestion(NamedTuple):
    precedents: list[Precedent]
    hint: str


class Suggestions:
    def __init__(self, history: History) -> None:
        self._decided = cache(history.decided_failures)

    def for_result(self, result: CaseResult) -> Suggestion:
        turn = shown_turn(shown_attempt(result))
        failure = Failure(
            key=result.case.key,
            question=turn.evidence.prompt if turn else "",
            answer=turn.evidence.answer if turn else "",
            reason=result.reason,
            embedding=turn.verdict.embedding if turn and turn.verdict else None,
        )
        scored = (
            Precedent(past, _similarity(failure, past))
            for age, past in enumerate(self._decided(result.cause))
            if age < _MOST_SEARCHED or past.key == failure.key
        )
        nearest = heapq.nlargest(_MOST_SHOWN, scored, key=lambda each: each.similarity)
        hint = translated(_HINTS.get(result.status) or _HINTS[result.cause])
        return Suggestion([each for each in nearest if each.similarity >= _LEAST_SIMILARITY], hint)


def _similarity(one: Failure, other: Failure) -> float:
    """The same case failing for the same cause is always worth showing, and so starts higher."""
    a, b = one.embedding, other.embedding
    if a and b and len(a) == len(b):
        alike = float(sum(map(mul, a, b))) / (math.hypot(*a) * math.hypot(*b) or 1)
    else:
        from rapidfuzz.fuzz import ratio

        alike = ratio(_compared_text(one), _compared_text(other)) / 100
    if (one.key.chain, one.key.case) == (other.key.chain, other.key.case):
        return _LEAST_SIMILARITY + (1 - _LEAST_SIMILARITY) * max(alike, 0)
    return alike


def _compared_text(failure: Failure) -> str:
    text = f"{failure.answer}\n{failure.question}" if failure.answer else failure.reason
    return text[:_COMPARED_CHARACTERS].casefold()
