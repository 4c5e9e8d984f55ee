"""Findings that hold a score down whatever else speaks for the answer.

The weights are fitted on lenient public labels too, and would sometimes let one of these pass.
"""

from collections.abc import Iterator
from typing import NamedTuple

from harness.judge.language import stance
from harness.judge.language.spelling import excerpt
from harness.judge.language.value import Quantity
from harness.judge.text import polarity, symptoms
from harness.judge.text.inquiry import Inquiry
from harness.judge.text.pairing import Pairing

WRONG = 0.2
DOUBTFUL = 0.65
_CLOSE_CONTEST = 3


class Objection(NamedTuple):
    ceiling: float
    reason: str
    missing: tuple[str, ...] = ()
    conflicting: tuple[str, ...] = ()


def _to_the_reply(inquiry: Inquiry) -> Iterator[Objection]:
    pair = inquiry.pair
    expected = f"expected {excerpt(pair.golden.text)}"
    ceiling = DOUBTFUL if pair.recall >= 0.5 or inquiry.forward.entails > 0.9 else WRONG
    if symptoms.is_malfunction(pair) and (pair.recall < 1 or inquiry.forward.entails < 0.9):
        yield Objection(ceiling, f"{expected}; the answer is an error: {excerpt(pair.answer.text)}")
    if symptoms.is_refusal(pair) and pair.recall < 0.5 and inquiry.forward.entails < 0.9:
        yield Objection(ceiling, f"{expected}; the answer declines: {excerpt(pair.answer.text)}")
    if symptoms.is_unfinished(inquiry.whole) or symptoms.stops_short(inquiry.whole):
        ending = inquiry.whole.answer.text[-40:]
        yield Objection(ceiling, f"{expected}; the answer breaks off at {excerpt(ending)}")
    if symptoms.is_echo(pair):
        yield Objection(DOUBTFUL, f"{expected}; the answer only repeats the question")


def _to_the_values(pair: Pairing) -> Iterator[Objection]:
    lacking = [
        key
        for key in pair.missing_values
        if not (isinstance(key.value, Quantity) and key.value.role == "label" and not key.rivals)
    ]
    if not lacking:
        return
    missing = tuple(dict.fromkeys(key.value.spelled for key in lacking))
    others = [one for _, one in pair.conflicts] + [one for key in lacking for one in key.vaguer]
    said = tuple(dict.fromkeys(one.spelled for one in others))
    outcome = f"the answer says {', '.join(said[:4])}" if said else "the answer does not say so"
    # In a long golden text, a value may be beside the point and its rival unrelated.
    is_exact = len(pair.key_words) <= 12 and not stance.APPROXIMATION.search(pair.golden.text)
    is_replaced = pair.conflicts and is_exact
    reason = f"expected {', '.join(missing[:4])}; {outcome}"
    yield Objection(WRONG if is_replaced else DOUBTFUL, reason, missing, said)


def _to_the_sense(inquiry: Inquiry) -> Iterator[Objection]:
    pair = inquiry.pair
    expected = f"expected {excerpt(pair.golden.text)}"
    says = f"the answer says {excerpt(inquiry.key_sentence)}"
    if flipped := polarity.flipped_negation(pair):
        reason = f"expected {excerpt(flipped[0])}; the answer says {excerpt(flipped[1])}"
        yield Objection(WRONG, reason, flipped[:1], flipped[1:])
    if polarity.chosen_side(pair) < 0:
        yield Objection(WRONG, f"{expected}; {says}")
    if polarity.assent(pair) < 0 or (
        polarity.is_opposite_direction(pair, inquiry.key_sentence) and not inquiry.exchange
    ):
        yield Objection(DOUBTFUL, f"{expected}; {says}, which points the other way")
    contest = inquiry.exchange
    is_likely = (
        contest and contest.lead > 0 and contest.support > 0.5 and polarity.comparison(pair) < 1
    )
    if rival := inquiry.verbatim_exchange or (contest.rival if contest and is_likely else None):
        parties = f"{excerpt(rival.expected)} and {excerpt(rival.instead)}"
        ceiling = WRONG if inquiry.verbatim_exchange else DOUBTFUL
        yield Objection(ceiling, f"{expected}; the answer has {parties} the other way round")


def _to_the_commitment(inquiry: Inquiry) -> Iterator[Objection]:
    standing, contest = inquiry.standing, inquiry.substitution
    expected = f"expected {excerpt(inquiry.pair.golden.text)}"
    if standing.denied:
        yield Objection(WRONG, f"{expected}; the answer denies it: {excerpt(inquiry.key_sentence)}")
    if standing.retracted:
        yield Objection(WRONG, f"{expected}; the answer takes it back: {excerpt(standing.sequel)}")
    if standing.restated_as:
        other = standing.restated_as.spelled
        yield Objection(DOUBTFUL, f"{expected}; the answer says so, but also {other}", (), (other,))
    if standing.hedged:
        yield Objection(DOUBTFUL, f"{expected}; the answer offers it only as a guess")
    if contest and contest.lead > 0 and contest.support > 0.5:
        _, wanted, instead = contest.rival
        reason = f"expected {wanted}; the answer mentions it, but seems to settle on {instead}"
        yield Objection(DOUBTFUL, reason, (), (instead,))
    if standing.displaced_by and contest and contest.lead > -_CLOSE_CONTEST:
        instead = standing.displaced_by.spelled
        reason = f"{expected}; the answer mentions it, but seems to settle on {instead}"
        yield Objection(DOUBTFUL, reason, (), (instead,))
    if inquiry.last_word:
        cues = standing.distanced + standing.corrected + standing.turned
        if inquiry.last_word.contradicts > 0.5 or (cues > 1 and inquiry.last_word.entails < 0.5):
            reason = f"{expected}; the answer mentions it, then says {excerpt(standing.sequel)}"
            yield Objection(DOUBTFUL, reason)


def _to_the_support(inquiry: Inquiry) -> Iterator[Objection]:
    pair = inquiry.pair
    declines = stance.REFUSAL.search(pair.answer.text) and not stance.INABILITY.search(
        pair.golden.text
    )
    if declines and inquiry.forward.entails < 0.5 and pair.recall < 0.5:
        expected, said = excerpt(pair.golden.text), excerpt(pair.answer.text)
        yield Objection(DOUBTFUL, f"expected {expected}; the answer declines: {said}")
    if (fact := inquiry.weakest_fact) and fact.support < 0.5:
        reason = f"expected {excerpt(fact.text)}; the answer does not say so"
        yield Objection(DOUBTFUL, reason, (fact.text,))


def objections_to(inquiry: Inquiry) -> list[Objection]:
    """The gravest first."""
    found = [
        *_to_the_reply(inquiry),
        *_to_the_values(inquiry.whole),
        *_to_the_sense(inquiry),
        *_to_the_commitment(inquiry),
        *_to_the_support(inquiry),
    ]
    return sorted(found, key=lambda objection: objection.ceiling)
