"""Findings that hold a score down whatever else speaks for the answer.

The weights are fitted on lenient public labels too, and would sometimes let one of these pass.
"""

from collections.abc import Iterator
from typing import NamedTuple

from harness.judge.language import stance
from harness.judge.language.spelling import excerpt
from harness.judge.language.value import Quantity, Value
from harness.judge.text import polarity, roles, symptoms
from harness.judge.text.inquiry import Inquiry
from harness.judge.text.pairing import Pairing
from harness.judge.text.rivals import Rival

WRONG = 0.2
DOUBTFUL = 0.65
_SURE = 0.9
_UNLIKELY = 0.2
_CLOSE_CONTEST = 3
_FEW_KEY_WORDS = 12


class Objection(NamedTuple):
    ceiling: float
    reason: str = ""
    """Empty where the plain difference between the texts says it best."""
    missing: tuple[str, ...] = ()
    conflicting: tuple[str, ...] = ()


def _objection(ceiling: float, inquiry: Inquiry, what: str, *conflicting: str) -> Objection:
    reason = f"expected {excerpt(inquiry.pair.golden.text)}; the answer {what}"
    return Objection(ceiling, reason, (), conflicting)


def _reversed(rival: Rival) -> str:
    return f"has {excerpt(rival.expected)} and {excerpt(rival.instead)} the other way round"


def _is_label(value: Value) -> bool:
    """An ordinal is often put in other words, as "first" is in "she won"."""
    return isinstance(value, Quantity) and value.role == "label"


def _to_the_values(pair: Pairing) -> Iterator[Objection]:
    lacking = [key for key in pair.missing_values if key.rivals or not _is_label(key.value)]
    if not lacking:
        return
    missing = tuple(dict.fromkeys(key.value.spelled for key in lacking))
    others = [one for _, one in pair.conflicts] + [one for key in lacking for one in key.vaguer[:1]]
    said = tuple(dict.fromkeys(one.spelled for one in others))
    outcome = f"the answer says {', '.join(said[:4])}" if said else "the answer does not say so"
    # In a long golden text, a value may be beside the point and its rival unrelated.
    is_exact = len(pair.key_words) <= _FEW_KEY_WORDS and not stance.APPROXIMATION.search(
        pair.golden.text
    )
    is_replaced = any(not _is_label(value) for value, _ in pair.conflicts)
    reason = f"expected {', '.join(missing[:4])}; {outcome}"
    yield Objection(WRONG if is_replaced and is_exact else DOUBTFUL, reason, missing, said)


def _to_the_words(inquiry: Inquiry) -> Iterator[Objection]:
    pair, standing, sentence = inquiry.pair, inquiry.standing, excerpt(inquiry.pair.key_sentence)
    yield from _to_the_values(inquiry.whole)
    if flipped := polarity.flipped_negation(pair):
        reason = f"expected {excerpt(flipped[0])}; the answer says {excerpt(flipped[1])}"
        yield Objection(WRONG, reason, flipped[:1], flipped[1:])
    if polarity.chosen_side(pair) < 0:
        yield _objection(WRONG, inquiry, f"says {sentence}")
    if inquiry.verbatim_exchange:
        yield _objection(WRONG, inquiry, _reversed(inquiry.verbatim_exchange))
    if inquiry.converse < 0:
        ceiling = WRONG if roles.has_same_terms(pair) else DOUBTFUL
        yield _objection(ceiling, inquiry, f"has the roles the other way round: {sentence}")
    if standing.denied:
        yield _objection(WRONG, inquiry, f"denies it: {sentence}")
    if standing.retracted:
        yield _objection(WRONG, inquiry, f"takes it back: {excerpt(standing.sequel)}")
    if other := standing.restated_as:
        yield _objection(DOUBTFUL, inquiry, f"says so, but also {other.spelled}", other.spelled)
    if standing.hedged:
        yield _objection(DOUBTFUL, inquiry, "offers it only as a guess")
    if symptoms.is_echo(pair):
        yield _objection(DOUBTFUL, inquiry, "only repeats the question")


def _to_the_reply(inquiry: Inquiry) -> Iterator[Objection]:
    pair, entails, said = inquiry.pair, inquiry.forward.entails, excerpt(inquiry.pair.answer.text)
    ceiling = DOUBTFUL if pair.recall >= 0.5 or entails > 0.9 else WRONG
    if symptoms.is_malfunction(pair) and (pair.recall < 1 or entails < 0.9):
        yield _objection(ceiling, inquiry, f"is an error: {said}")
    if pair.recall < 0.5 and stance.REFUSAL.search(pair.answer.text):
        if symptoms.is_refusal(pair) and entails < 0.9:
            yield _objection(WRONG, inquiry, f"declines: {said}")
        # "There is none" and "I cannot say" are close, but not the same.
        elif entails < 0.5 and not stance.INABILITY.search(pair.golden.text):
            yield _objection(DOUBTFUL, inquiry, f"declines: {said}")
    if symptoms.is_unfinished(inquiry.whole):
        ending = excerpt(inquiry.whole.answer.text[-40:])
        yield _objection(ceiling, inquiry, f"breaks off at {ending}")


def _to_the_sense(inquiry: Inquiry) -> Iterator[Objection]:
    pair, sentence, contest = inquiry.pair, inquiry.pair.key_sentence, inquiry.exchange
    if polarity.assent(pair) < 0 or (
        polarity.is_opposite_direction(pair, sentence) and not contest
    ):
        yield _objection(DOUBTFUL, inquiry, f"points the other way: {excerpt(sentence)}")
    if contest and contest.is_lost and polarity.comparison(pair) < 1:
        yield _objection(DOUBTFUL, inquiry, _reversed(contest.rival))
    if (fact := inquiry.weakest_fact) and fact.support < 0.5:
        reason = f"expected {excerpt(fact.text)}; the answer does not say so"
        yield Objection(DOUBTFUL, reason, (fact.text,))


def _to_the_point(inquiry: Inquiry) -> Iterator[Objection]:
    """The question's words can lead the model to take a remark on the topic for the answer."""
    pair, alone = inquiry.pair, inquiry.unprompted
    is_phrase = pair.golden.is_short and not pair.golden.is_sentence
    if is_phrase and inquiry.forward.entails < _SURE and symptoms.is_evasive(pair):
        yield Objection(DOUBTFUL)
    if not alone or pair.is_translated:
        return
    names = (name for name in pair.key_names if pair.golden.is_proper(name))
    lacks_name = not all(map(pair.answer.share_of_name, names))
    if lacks_name and max(inquiry.forward.entails, alone.entails) < _SURE:
        yield Objection(DOUBTFUL)
    if alone.entails < _UNLIKELY and symptoms.is_beside_the_point(pair):
        yield _objection(DOUBTFUL, inquiry, f"only mentions it: {excerpt(pair.key_sentence)}")


def _to_the_commitment(inquiry: Inquiry) -> Iterator[Objection]:
    standing, contest, last_word = inquiry.standing, inquiry.substitution, inquiry.last_word
    if contest and (contest.is_lost or (standing.displaced_by and contest.lead > -_CLOSE_CONTEST)):
        other = standing.displaced_by.spelled if standing.displaced_by else contest.rival.instead
        yield _objection(DOUBTFUL, inquiry, f"mentions it, but seems to settle on {other}", other)
    cues = standing.distanced + standing.corrected + standing.turned
    if last_word and (last_word.contradicts > 0.5 or (cues > 1 and last_word.entails < 0.5)):
        yield _objection(DOUBTFUL, inquiry, f"mentions it, then says {excerpt(standing.sequel)}")
    for later in inquiry.second_accounts:
        if refutation(later) or later.forward.contradicts > 0.5:
            said = excerpt(later.pair.answer.text)
            yield _objection(DOUBTFUL, inquiry, f"says so, but also {said}")


def refutation(inquiry: Inquiry) -> Objection | None:
    """Proof from the words alone that the answer is wrong. It takes no model."""
    return next((one for one in _to_the_words(inquiry) if one.ceiling == WRONG), None)


def gravest_objection(inquiry: Inquiry) -> Objection:
    sources = (_to_the_reply, _to_the_words, _to_the_sense, _to_the_commitment, _to_the_point)
    found = (objection for source in sources for objection in source(inquiry))
    return min(found, key=lambda objection: objection.ceiling, default=Objection(1))
