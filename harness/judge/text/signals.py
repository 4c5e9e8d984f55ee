"""The measurements that a score is made from, and their fitted weights."""

import math
from functools import cache
from importlib.resources import files

from harness.judge.calibration.scaling import logit, sigmoid
from harness.judge.language import stance
from harness.judge.language.phrases import Searchable
from harness.judge.text import polarity, symptoms
from harness.judge.text.inquiry import Inquiry
from harness.judge.text.pairing import Pairing
from harness.records.base import Record

Signals = dict[str, float]
"""Each is signed so that more means likelier to be right, and no weight is negative."""


class Weights(Record):
    bias: float
    weights: dict[str, float]

    def probability(self, signals: Signals) -> float:
        return sigmoid(self.bias + sum(self.weights[name] * one for name, one in signals.items()))


@cache
def shipped_weights() -> Weights:
    return Weights.model_validate_json(files(__package__).joinpath("weights.json").read_bytes())


def _entailment(inquiry: Inquiry) -> Signals:
    forward, alone, backward = inquiry.forward, inquiry.unprompted, inquiry.backward
    stands_alone = not symptoms.leans_on_question(inquiry.pair)
    return {
        "follows": forward.entails,
        "follows_log_odds": logit(forward.entails) / 4,
        "follows_unprompted": alone.entails if alone else 0,
        "does_not_follow_unprompted": alone.entails - 1 if alone and stands_alone else 0,
        "contradicts_unprompted": -alone.contradicts if alone else 0,
        "follows_backward": backward.entails if backward else 0,
        "does_not_follow_backward": backward.entails - 1 if backward else 0,
    }


def _wording(pair: Pairing) -> Signals:
    names = [pair.answer.share_of_name(name) for name in pair.key_names]
    are_names = all(
        pair.golden.is_proper(name) or name.text in pair.answer.text for name in pair.key_names
    )
    # A sentence with several names relates them, and having them all says little.
    is_relation = len(names) > 1 and pair.golden.is_sentence
    return {
        "verbatim": Searchable(pair.answer.text).has(pair.golden.text.rstrip(".。"))
        or pair.answer.has_words_of(pair.golden),
        "names_present": set(names) == {1} and are_names and not is_relation,
        "name_missing": -(0 in names and not pair.is_translated),
        "key_absent": -pair.lacks_key,
        "values_match": bool(pair.key_values) and not pair.missing_values,
        "value_vaguer": any(key.vaguer for key in pair.missing_values),
        "value_missing": -any(not key.vaguer for key in pair.missing_values),
        # The model's support is harder to win for a longer text.
        "golden_length": math.log1p(min(len(pair.key_words), 40)) / 2,
        "answer_length": math.log1p(min(len(pair.new_words), 80)) / 2,
    }


def _polarity(inquiry: Inquiry) -> Signals:
    pair = inquiry.pair
    golden, answer = pair.golden.text, pair.answer.text
    negates = polarity.opens_negatively(golden), bool(stance.NEGATION.search(answer))
    declines = all(map(stance.NO_SUCH_THING.search, (golden, answer)))
    is_reworded = inquiry.exchange is not None
    return {
        "both_decline": declines and not symptoms.is_malfunction(pair),
        "both_negate": all(negates) and not symptoms.is_malfunction(pair),
        "only_golden_negates": -(negates == (True, False)),
        "yes_or_no": polarity.assent(pair),
        "converse": polarity.comparison(pair) or inquiry.converse,
        "side_chosen": polarity.chosen_side(pair),
        "direction_flipped": -(
            polarity.is_opposite_direction(pair, pair.key_sentence) and not is_reworded
        ),
        "refusal": -symptoms.is_refusal(pair),
        "malfunction": -symptoms.is_malfunction(pair),
        "unfinished": -symptoms.is_unfinished(inquiry.whole),
        "echo": -symptoms.is_echo(pair),
    }


def _commitment(inquiry: Inquiry) -> Signals:
    standing, substitution, exchange = inquiry.standing, inquiry.substitution, inquiry.exchange
    contradicted = inquiry.last_word.contradicts if inquiry.last_word else 0
    return {
        "corrected": -standing.corrected,
        "turned": -standing.turned,
        "displaced": -bool(standing.displaced_by),
        "hedged": -standing.hedged,
        "last_word_contradicts": -contradicted,
        "withdrawn": -contradicted * (standing.distanced or standing.corrected),
        "substituted": -_within_one((substitution.lead + 1) / 3) if substitution else 0,
        "exchanged": -_within_one(exchange.lead / 2) * exchange.support if exchange else 0,
    }


def _completeness(inquiry: Inquiry) -> Signals:
    """A long golden text tends to explain, while each fact of a short one was put there to test."""
    lack = inquiry.weakest_fact.support - 1 if inquiry.weakest_fact else 0
    golden = inquiry.pair.golden
    is_terse = golden.is_short and not polarity.opens_negatively(golden.text)
    return {
        "fact_missing": lack,
        "fact_of_short_golden_missing": lack * is_terse,
        "fact_asked_for_missing": lack
        * bool(stance.ASKS_FOR_SEVERAL.search(inquiry.pair.question.text)),
    }


def _within_one(value: float) -> float:
    return min(max(value, 0), 1)


def signals_of(inquiry: Inquiry) -> Signals:
    return {
        **_entailment(inquiry),
        **_wording(inquiry.pair),
        **_polarity(inquiry),
        **_commitment(inquiry),
        **_completeness(inquiry),
    }
