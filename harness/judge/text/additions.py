"""What the answer says beyond the golden text, and measurements of whether that does harm."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby

from harness.judge.language import cues
from harness.judge.language.value import Quantity, Value
from harness.judge.language.words import clause_around
from harness.judge.text.alignment import as_premise, row_name
from harness.judge.text.pairing import Pairing
from harness.judge.text.scorer import Relation
from harness.judge.text.segments import ParsedText, Segment, has_term, share_in
from harness.judge.text.support import FactReading, odds
from harness.judge.text.weights import Signals

_MOST_COMPARED = 8
_MOST_READ = 3
"""The model reads the additions that are nearest to the golden text. Word rules see them all."""
_RELATED = 0.4
_SAME_SUBJECT = 0.7
_MOSTLY_NEW = 0.6


@dataclass(frozen=True, eq=False)
class Addition:
    pair: Pairing
    segment: Segment
    said: ParsedText
    """The segment, or those of its clauses that no fact accounts for."""

    @cached_property
    def nearest(self) -> list[Segment]:
        alone = Segment(self.said, self.segment.statement, 0, self.segment.setting)
        return self.pair.golden_index.ranked(alone)[:2]

    @cached_property
    def similarity(self) -> float:
        return max(self.pair.readers.similarity(self.said.text, one.text) for one in self.nearest)

    @cached_property
    def new_values(self) -> list[Value]:
        known = (self.pair.golden, self.pair.question)
        return [one for one in self.said.values if not any(text.states(one) for text in known)]

    @cached_property
    def turns(self) -> bool:
        """Whether it has a word such as "however" or "actually" that the golden text lacks."""
        found = (cues.CORRECTION, cues.CONTRAST, cues.CONCLUSION)
        return any(self.pair.adds(cue, self.said.text) for cue in found)

    @cached_property
    def suspicion(self) -> float:
        """How likely its words make a conflict. In a short answer, every addition is suspect."""
        shared = share_in(self.said.terms, self.pair.golden.terms | self.pair.question.terms)
        kinds = {type(one) for one in self.pair.golden.values}
        has_rival = any(type(one) in kinds or isinstance(one, Quantity) for one in self.new_values)
        marks = self.turns + self.said.is_negated + has_rival
        is_brief = len(self.pair.segments) <= len(self.pair.facts) + _MOST_READ
        return shared * (shared >= 0.2) + 0.2 * marks + 0.01 * (is_brief or self.pair.is_translated)

    @cached_property
    def _golden(self) -> str:
        is_brief = len(self.pair.golden.text.encode()) < 200
        return as_premise(self.pair.facts if is_brief else self.nearest, lambda fact: fact.text)

    @cached_property
    def from_golden(self) -> Relation:
        return self.pair.relation(self._golden, self.said.text)

    @cached_property
    def against_fact(self) -> float:
        """The probability that it contradicts a fact."""
        is_open = self.from_golden.contradicts > 0.2 or (
            self.suspicion > 0.35 and self.from_golden.entails < 0.5
        )
        return self.contradicts_fact if is_open else 0

    @cached_property
    def contradicts_fact(self) -> float:
        return self.pair.relation(self.said.text, self.nearest[0].text).contradicts

    @cached_property
    def is_explained(self) -> bool:
        """Whether it only puts the golden text in other words."""
        is_copy = share_in(self.said.terms, self.pair.golden.terms) > 0.7
        return not self.new_values and (is_copy or self.from_golden.entails > 0.7)

    @cached_property
    def is_on_another_option(self) -> bool:
        """As "The Pro plan costs $20" is, beside "The Basic plan costs $10"."""
        fact = self.nearest[0].own
        if not (fact.words and self.said.words):
            return False
        subject, own_subject = (text.words[0] for text in (fact, self.said))
        is_other = not (
            has_term(self.said.stems, subject.text) or has_term(fact.stems, own_subject.text)
        )
        is_parallel = (
            own_subject.start <= len("The ") and share_in(self.said.stems, fact.stems) >= 0.3
        )
        is_qualified = (
            self.new_values
            and fact.stems < self.said.stems
            and self.pair.adds(cues.CONDITION, self.said.text)
        )
        return bool((is_other and is_parallel) or is_qualified) and not self.turns

    @property
    def is_harmless(self) -> bool:
        """Another row, another option in the words of a fact, or a charge that is denied."""
        fact = self.nearest[0].own
        if (
            self.pair.is_short
            and (name := row_name(self.segment))
            and self.segment.statement.is_item
        ):
            known = self.pair.golden.terms | self.pair.question.terms
            if not self.turns and share_in(ParsedText(name, fact.style).terms, known) < 0.5:
                return True
        if self.is_on_another_option:
            is_known = share_in(self.said.stems, fact.stems) >= 0.5 or fact.stems < self.said.stems
            return (
                is_known
                and not self.said.is_negated
                and len(self.said.values) == len(fact.values) > 0
            )
        is_free = (
            self.said.is_negated and cues.CHARGE.search(self.said.text) and not self.said.values
        )
        return (
            bool(is_free)
            and not any(self.said.stems & one.own.stems for one in self.nearest)
            and self.similarity < 0.6
        )

    def new_term(self, cue: cues.Cue) -> bool:
        """Whether it brings in a charge or the like. "With no fee" does not."""
        for found in cue.finditer(self.said.text):
            before, _ = clause_around(self.said.text, found.start(), found.end(), reach=24)
            if not cues.NEGATION.search(before) and not self.said.text.endswith("?"):
                is_known = any(cue.search(one.text) for one in self.nearest)
                is_known = bool(self.said.values) or (is_known and self.similarity > 0.3)
                return not is_known or bool(self.new_values)
        return False

    @cached_property
    def signals(self) -> Signals:
        """Each is signed so that more means likelier to make the answer wrong."""
        pair, fact, reading = self.pair, self.nearest[0].own, self.from_golden
        rules = min(1.0, 2 * pair.rule_share)
        unexplained = 1 - reading.entails
        contradicts = reading.contradicts
        both = min(contradicts, self.against_fact)
        firmness = unexplained * (1 - pair.readers.remark_tone(self.said.text))
        on_this_option = unexplained * (not self.is_on_another_option)
        amounts = [one for one in self.new_values if isinstance(one, Quantity) and one.units]
        return {
            "contradicts": contradicts,
            "contradicts_odds": odds(contradicts),
            "contradicts_in_english": max(contradicts, self.against_fact) * pair.is_english,
            "contradicts_fact": self.against_fact,
            "contradicts_both_ways": both,
            "contradicts_with_negation": contradicts * (self.said.is_negated != fact.is_negated),
            "firmness": firmness,
            "firm_beside_rules": firmness * rules * (self.said is self.segment.own),
            "firm_contradiction": firmness * max(contradicts, self.against_fact),
            "golden_gives_rules": rules,
            "on_another_option": -self.is_on_another_option,
            "new_money": unexplained * any(one.is_money for one in amounts),
            "new_amount": unexplained * rules * bool(amounts),
            "charge": on_this_option * self.new_term(cues.CHARGE),
            "entitlement": on_this_option * self.new_term(cues.ENTITLEMENT),
            "requirement": on_this_option * self.new_term(cues.REQUIREMENT),
            "correction": unexplained * bool(pair.adds(cues.CORRECTION, self.said.text)),
            "conclusion": contradicts * bool(cues.CONCLUSION.search(self.said.text)),
            "hearsay": -bool(pair.adds(cues.HEARSAY, self.said.text)),
            "is_fragment": -(len(self.said.text.encode()) < 25),
            "says_no_subject": -bool(cues.POINTS_BACK.match(self.said.text)),
            "is_clause": -(self.said is not self.segment.own),
            "is_item": -self.segment.statement.is_item,
            "contradicts_on_subject": max(contradicts, self.against_fact)
            * share_in(self.said.stems, pair.golden.stems | pair.question.stems),
            "is_sentence": unexplained * (self.said is self.segment.own),
            "negation_differs": unexplained
            * self.similarity
            * (self.said.is_negated != fact.is_negated),
            "golden_is_phrase": -(pair.is_short and not fact.text.endswith((".", "。"))),
        }


def additions_of(pair: Pairing, readings: Sequence[FactReading]) -> list[Addition]:
    """In the answer's order."""
    accounted: dict[Segment, frozenset[str]] = {}
    for reading in readings:
        for segment in reading.evidence:
            is_main = segment is reading.evidence[0]
            if is_main or share_in(segment.own.terms, reading.fact.own.terms) >= 0.5:
                accounted[segment] = (
                    accounted.get(segment, pair.question.terms) | reading.fact.own.terms
                )
    copied = {one.text for one in pair.facts}
    return [
        Addition(pair, segment, said)
        for segment in pair.segments
        if segment.statement.role == "claim" and segment.text not in copied
        for said in _unaccounted(segment, accounted.get(segment))
    ]


def _unaccounted(segment: Segment, known: frozenset[str] | None) -> Iterator[ParsedText]:
    if known is None:
        yield segment.own
        return
    clauses = [ParsedText(one.text, segment.own.style) for one in segment.clauses]
    shares = [share_in(one.terms, known) for one in clauses]
    runs = groupby(zip(clauses, shares, strict=True), key=lambda one: 1 - one[1] >= _MOSTLY_NEW)
    new = ["".join(clause.text for clause, _ in run) for is_new, run in runs if is_new]
    for text in new if new != [segment.text] else ():
        yield ParsedText(text.strip(" ,、"), segment.own.style)


def worth_reading(additions: Sequence[Addition]) -> list[Addition]:
    """Those that could conflict with a fact: first by their words, and then by their meaning."""
    distinct = {one.said.text: one for one in additions if one.said.terms}
    likely = [one for one in reversed(distinct.values()) if one.suspicion]
    compared = sorted(likely, key=lambda one: -one.suspicion)[:_MOST_COMPARED]
    related = [
        one for one in compared if one.similarity + one.suspicion > _RELATED and not one.is_harmless
    ]
    related.sort(key=lambda one: -one.similarity - one.suspicion / 2)
    return [
        one for at, one in enumerate(related) if at < _MOST_READ or one.similarity > _SAME_SUBJECT
    ]
