"""Whether an answer keeps the order of the golden text's steps."""

import re
from collections.abc import Iterator
from itertools import combinations
from typing import NamedTuple

from harness.judge.language import cues
from harness.judge.language.words import split_after
from harness.judge.text.pairing import Pairing
from harness.judge.text.segments import ParsedText, Segment, share_in

_STEP_END = re.compile(r",(?!\d)|(?= (?:and|then|before) )|并且?(?=..)")
_MOST_STEPS = 30
_MOST_PLACES = 120
_FOUND = 0.25
_CLEARLY_BETTER = 0.15
_SAME_STEP = 0.6
"""Shared words also join "sign the back" and "the front and back", which embeddings keep apart."""


class StepText(NamedTuple):
    segment: Segment
    words: ParsedText


def _parts(segments: list[Segment]) -> list[StepText]:
    return [
        StepText(segment, words)
        for segment in segments
        for part in split_after(_STEP_END, segment.text)
        if (words := ParsedText(part.text, segment.own.style)).terms
    ]


def _steps(pair: Pairing) -> list[StepText]:
    """The items of a numbered list, or the sentences as far as the last word such as "then"."""
    facts = pair.facts[:_MOST_STEPS]
    if numbered := [one for one in facts if one.statement.step and one.statement.start == 0]:
        context = f"{pair.question.text} {numbered[0].statement.intro}"
        return _parts(numbered) if cues.ASKS_FOR_STEPS.search(context) else []
    ordered = [one.index for one in facts if cues.SEQUENCE.search(one.text)]
    more = bool(cues.ASKS_FOR_STEPS.search(pair.question.text))
    if len(ordered) + more < 2:
        return []
    return _parts(
        [
            one
            for one in facts[: ordered[-1] + 1 + 2 * more]
            if one.index <= ordered[-1] or not one.own.is_negated
        ]
    )


def _places(step: StepText, places: list[StepText], shared: frozenset[str]) -> list[int]:
    """Where the answer may have a step, going by the words that no other step has."""
    terms = step.words.terms
    scores = [
        (share_in(terms, one.words.terms) + share_in(terms - shared or terms, one.words.terms)) / 2
        for one in places
    ]
    best = max(scores, default=0)
    return [
        at for at, score in enumerate(scores) if best >= _FOUND and score > best - _CLEARLY_BETTER
    ]


def steps_out_of_order(pair: Pairing) -> Iterator[Segment]:
    """Each segment that has a step too early."""
    steps, places = _steps(pair), _parts(pair.segments[:_MOST_PLACES])
    shared = frozenset().union(*(a.words.terms & b.words.terms for a, b in combinations(steps, 2)))
    # A warning such as "don't rub" holds throughout.
    steps = [step for step in steps if not step.words.is_negated]
    found = [(step, at) for step in steps if (at := _places(step, places, shared))]
    for (first, first_at), (second, second_at) in combinations(found, 2):
        if min(first_at) <= max(second_at):
            continue
        late, early = places[min(first_at)], places[max(second_at)]
        if _is_out_of_order(first, second, early, late) and all(
            pair.models.similarity(step.words.text, place.words.text) >= _SAME_STEP
            for step, place in ((first, late), (second, early))
        ):
            yield early.segment


def _is_out_of_order(first: StepText, second: StepText, early: StepText, late: StepText) -> bool:
    """The answer names the second step `early`, and the first one `late`."""
    if first.segment is second.segment and not cues.SEQUENCE.search(second.words.text):
        return False
    numbers = early.segment.statement.step, late.segment.statement.step
    if any(numbers):
        return all(numbers) and numbers[0] != numbers[1]
    if early.segment is late.segment and not cues.SEQUENCE.search(late.words.text):
        return False
    # "Before you pay, check the address" names the steps in the other order, and keeps it.
    return not (
        cues.SAYS_BEFORE.search(early.words.text) or cues.SAYS_EARLIER.search(late.words.text)
    )
