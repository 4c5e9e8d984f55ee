"""Measurements of each clause: the model's scores, and what its words and values show."""

import math
import re
from dataclasses import dataclass
from functools import cached_property

from harness.judge.calibration.scaling import logit
from harness.judge.language import cues
from harness.judge.language.spelling import wording
from harness.judge.language.words import TextSpan, content_words
from harness.judge.text.pairing import Pairing, yes_or_no
from harness.judge.text.passages import Clause
from harness.judge.text.readers import ClauseScore
from harness.judge.text.segments import ParsedText, Segment, has_term, share_in
from harness.judge.text.stated_values import StatedValue, stated_values
from harness.judge.text.weights import Signals

_NEARBY = 6
_SURELY_NOT, _SURELY = 0.05, 0.9
_NAME = re.compile(r"(?<![A-Za-z])[A-Z][A-Za-zÀ-ɏ]+(?: [A-Z][A-Za-zÀ-ɏ]+){0,4}")


def _odds(probability: float) -> float:
    """Log-odds, scaled to about -1 to 1."""
    return max(-7.0, min(7.0, logit(probability))) / 5


@dataclass(frozen=True, eq=False)
class FactReading:
    """A fact with its evidence."""

    pair: Pairing
    fact: Segment

    @cached_property
    def evidence(self) -> list[Segment]:
        return self.pair.evidence_for(self.fact)

    @cached_property
    def evidence_terms(self) -> frozenset[str]:
        return frozenset().union(*(one.own.terms | one.setting.terms for one in self.evidence))

    @cached_property
    def values(self) -> list[StatedValue]:
        nearby = [*self.evidence, *self.pair.ranked_for(self.fact)[:_NEARBY]]
        return stated_values(self.pair, self.fact, list(dict.fromkeys(nearby)))

    @cached_property
    def close_up(self) -> dict[Clause, ClauseScore]:
        """Read again with only its evidence."""
        pair = self.pair
        said = sorted({*self.evidence, *pair.ranked_for(self.fact)[:2]}, key=lambda one: one.index)
        is_all = len(pair.facts) == 1 and len(said) == len(pair.segments)
        return {} if is_all else pair.reader.read(*pair.passages([self.fact], said))

    @cached_property
    def is_copied(self) -> bool:
        best = self.evidence[0]
        same_setting = self.fact.intro == best.intro or not (self.fact.intro and best.intro)
        return wording(best.text) == wording(self.fact.text) and same_setting

    @cached_property
    def is_aligned(self) -> bool:
        return self.pair.is_short or share_in(self.fact.own.terms, self.evidence_terms) >= 0.4

    @cached_property
    def clauses(self) -> list["ClauseReading"]:
        return [ClauseReading(self, span) for span in self.fact.clauses]


@dataclass(frozen=True, eq=False)
class ClauseReading:
    whole: FactReading
    span: TextSpan

    @property
    def score(self) -> ClauseScore:
        return self.whole.pair.scores[Clause(self.whole.fact, self.span)]

    @property
    def close_up(self) -> ClauseScore:
        """For a clause in doubt. Among many words, a model misses some matches and some changes."""
        score, whole = self.score, self.whole
        if _SURELY_NOT < score.entails < _SURELY and score.essential > _SURELY_NOT:
            return whole.close_up.get(Clause(whole.fact, self.span), score)
        return score

    @cached_property
    def parsed(self) -> ParsedText:
        return ParsedText(self.span.text.strip(" ,、()—-"), self.whole.fact.own.style)

    @cached_property
    def values(self) -> list[StatedValue]:
        found = self.whole.values
        return [one for one in found if self.span.start <= one.wanted.value.start < self.span.end]

    @cached_property
    def key(self) -> frozenset[str]:
        """Its words that the question does not give away."""
        question = self.whole.pair.question.stems
        new = frozenset(stem for stem in self.parsed.stems if not has_term(question, stem))
        return new if new or self.values else self.parsed.stems

    @cached_property
    def names(self) -> list[float]:
        """For each name, how much of it the answer has."""
        pair, shares = self.whole.pair, []
        for found in _NAME.finditer(self.whole.fact.text, self.span.start, self.span.end):
            words = [word.text for word in content_words(found[0]) if word.text in self.key]
            if words and (found.start() or " " in found[0] or pair.is_phrase):
                shares.append(share_in(frozenset((words[0], words[-1])), pair.answer_index.terms))
        return shares

    @cached_property
    def signals(self) -> Signals:
        """Each is signed so that more means likelier to be supported."""
        whole, pair = self.whole, self.whole.pair
        has_words = bool(self.key) and not pair.is_translated
        anywhere = share_in(self.key, pair.answer_index.terms)
        outcomes = {one.outcome for one in self.values}
        is_terse = len(pair.answer.text.encode()) < 160 and len(pair.facts) <= 3
        is_denial = pair.golden.declines and (
            pair.golden.refuses or not cues.DECLINES_TO_HELP.search(pair.answer.text)
        )
        lead = pair.facts[0].own
        return {
            "follows": _odds(self.score.entails),
            "follows_plain": self.score.entails,
            "contradicts": -self.score.contradicts,
            "follows_close_up": _odds(self.close_up.entails),
            "is_copied": len(self.parsed.terms) > 1
            and wording(self.parsed.text) in pair.said_wording,
            "words_in_evidence": has_words * (share_in(self.key, whole.evidence_terms) - 0.5),
            "words_anywhere": has_words * (anywhere - 0.5),
            "no_words": -has_words * (anywhere < 0.15),
            "name_missing": -has_words * (0 in self.names),
            "golden_size": math.log(min(len(pair.facts), 12)) / 2,
            "values_match": outcomes == {"same"},
            "value_vaguer": "cannot_tell" in outcomes,
            "value_missing": -("absent" in outcomes),
            "value_misplaced": -("misplaced" in outcomes),
            "refuses": -(pair.answer.refuses and not is_denial),
            "both_decline": is_terse and is_denial and pair.answer.declines,
            "both_negate": is_terse and lead.is_negated and pair.answer.is_negated,
            "yes_or_no": (whole.fact.index == 0)
            * yes_or_no(pair.answer.text)
            * (yes_or_no(pair.golden.text) or -lead.is_negated or 0.5),
        }

    @cached_property
    def remark_signals(self) -> Signals:
        """Each is signed so that more means likelier to be a remark, which may be left out."""
        pair = self.whole.pair
        return {
            "is_remark": -_odds(self.score.essential),
            "golden_has_a_point": _odds(pair.most_essential),
            "has_value": -bool(self.values),
            "in_brackets": self.span.text.lstrip().startswith("("),
            "opens_sentence": -(self.span.start == 0),
            "golden_gives_rules": -pair.rule_share,
            "golden_size": math.log(min(len(pair.facts), 12)) / 2,
            "sentence_size": math.log(min(len(self.whole.clauses), 8)) / 2,
        }


def _waives_a_charge(pair: Pairing, said: ParsedText) -> bool:
    """As "there is no fee" does, and "the fee is not refunded" or "no less than $5" does not."""
    charge = pair.adds(cues.CHARGE, said.text)
    return bool(charge and not said.values and cues.NEGATION.search(said.text, 0, charge.start()))


def _addition_signals(pair: Pairing, said: ParsedText, score: ClauseScore) -> Signals:
    return {
        "harmful": _odds(score.harmful),
        "golden_gives_rules": min(1, 2 * pair.rule_share),
        "golden_is_phrase": -pair.is_phrase,
        "is_new": 1 - share_in(said.terms, pair.golden.terms),
        "names_a_term": pair.adds_a_term(said.text),
        "waives_a_charge": -_waives_a_charge(pair, said),
    }


def harm_signals(pair: Pairing) -> dict[Clause, Signals]:
    """For each clause of the answer. More means likelier to make the answer wrong."""
    facts, copied = set(pair.facts), {fact.text for fact in pair.facts}
    return {
        clause: _addition_signals(pair, ParsedText(clause.span.text, pair.answer.style), score)
        for clause, score in pair.scores.items()
        if clause.segment not in facts and clause.segment.text not in copied
    }
