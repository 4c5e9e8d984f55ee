"""Measurements of how well the answer supports one fact of the golden text."""

import math
import re
from dataclasses import dataclass
from functools import cached_property
from itertools import islice

from harness.judge.calibration.scaling import logit
from harness.judge.language import cues
from harness.judge.language.spelling import wording
from harness.judge.language.words import TextSpan, content_words
from harness.judge.text.alignment import row_name
from harness.judge.text.exchange import converse, exchanged_facts
from harness.judge.text.pairing import Pairing, yes_or_no
from harness.judge.text.scorer import Relation
from harness.judge.text.segments import ParsedText, Segment, has_term, share_in
from harness.judge.text.stated_values import StatedValue, stated_values
from harness.judge.text.weights import Signals

CERTAIN = Relation(0.995, 0.002)
_CLEAR = 0.85
_NEARBY = 6
_PREMISE_BYTES = 300
_NAME = re.compile(r"(?<![A-Za-z])[A-Z][A-Za-zÀ-ɏ]+(?: [A-Z][A-Za-zÀ-ɏ]+){0,4}")
_QUOTED = re.compile(r'(?<=["《])[^"《》,。]{2,24}(?=["》])')


def odds(probability: float) -> float:
    """Log-odds, scaled to about -1 to 1."""
    return max(-6.0, min(6.0, logit(probability))) / 5


@dataclass(frozen=True, eq=False)
class FactReading:
    """A fact with its evidence. Each model call is made once, and only if it is needed."""

    pair: Pairing
    fact: Segment

    @cached_property
    def ranked(self) -> list[Segment]:
        """A row of a table or a list gives way to the row that the fact or the question names."""
        hints = self.pair.question.terms if self.fact.index == 0 else frozenset()
        found = self.pair.answer_index.ranked(self.fact, hints)
        names = {
            one: ParsedText(name, one.own.style).terms for one in found if (name := row_name(one))
        }
        if len(self.pair.facts) > 1 and not self.fact.statement.cell:
            return found
        asked = ParsedText(row_name(self.fact), self.fact.own.style).terms or hints
        named = [one for one, terms in names.items() if terms and terms <= asked]
        if not named or (len(self.fact.clauses) > 1 and not self.fact.statement.cell):
            return found
        return [one for one in found if one in named or one not in names]

    @cached_property
    def evidence(self) -> list[Segment]:
        return self.pair.answer_index.cover(self.fact.own.terms, self.ranked)

    @cached_property
    def wider_evidence(self) -> list[Segment]:
        """With the next best segments and their neighbours, which a paraphrase may spread over."""
        chosen = list(self.evidence)
        best = chosen[0].index
        beside = [one for one in self.ranked if abs(one.index - best) == 1]
        room = (
            _PREMISE_BYTES
            + len(self.fact.text.encode())
            - sum(len(one.text.encode()) for one in chosen)
        )
        for one in dict.fromkeys(
            [*self.ranked[:3], *beside, *self.ranked[3 : 6 * self.pair.is_short]]
        ):
            if (
                one not in chosen
                and one.statement.role != "pleasantry"
                and len(one.text.encode()) <= room
            ):
                chosen.append(one)
                room -= len(one.text.encode())
        return chosen

    @cached_property
    def values(self) -> list[StatedValue]:
        nearby = list(dict.fromkeys([*self.evidence, *self.ranked[:_NEARBY]]))
        return stated_values(self.pair, self.fact, nearby)

    @property
    def has_wrong_value(self) -> bool:
        return any(one.is_wrong for one in self.values)

    @cached_property
    def evidence_terms(self) -> frozenset[str]:
        found = (one.own.terms | one.setting.terms for one in self.evidence)
        return frozenset().union(*found)

    @cached_property
    def is_certain(self) -> bool:
        """Whether the answer has it word for word, or it is a cell of values that all match."""
        if any(one.outcome != "same" for one in self.values):
            return False
        if cell := self.fact.statement.cell:
            content = ParsedText(cell.content, self.fact.own.style)
            if content.values and share_in(content.stems, self.evidence_terms) == 1:
                return not content.is_negated
        best = self.evidence[0]
        same_setting = self.fact.intro == best.intro or not (self.fact.intro and best.intro)
        return wording(best.text) == wording(self.fact.text) and same_setting

    @cached_property
    def similarity(self) -> float:
        return (
            1
            if self.is_certain
            else self.pair.readers.similarity(self.fact.text, self.evidence[0].text)
        )

    @cached_property
    def hypothesis(self) -> str:
        is_fragment = len(self.fact.text.encode()) < 30 and not self.fact.statement.cell
        text = self.fact.text[self.fact.own.framing :]
        return f"{self.fact.intro} {text}".strip() if is_fragment else text

    @cached_property
    def plain(self) -> Relation:
        """From the evidence alone, with no question whose words could stand in for the answer's."""
        if self.is_certain:
            return CERTAIN
        found = self._read(self.evidence)
        is_open = found.entails < 0.6 and not (self.pair.is_short or self.has_wrong_value)
        if is_open and self.wider_evidence != self.evidence:
            wider = self._read(self.wider_evidence)
            if wider.entails > found.entails:
                return Relation(wider.entails, min(found.contradicts, wider.contradicts))
        return found

    def _read(self, segments: list[Segment], as_reply: bool = False) -> Relation:
        return self.pair.relation(
            self.pair.premise(segments, self.fact), self.hypothesis, as_reply=as_reply
        )

    @cached_property
    def as_reply(self) -> Relation | None:
        """With the question before both texts. "Paris" says nothing without it."""
        if self.is_certain and (len(self.pair.segments) == 1 or not self.pair.is_phrase):
            return CERTAIN
        if not self.pair.is_short:
            is_open = self.fact.index == 0 and self.plain.entails < 0.6 and not self.has_wrong_value
            return self._read(self.evidence, as_reply=True) if is_open else None
        found = self._read(self.wider_evidence, as_reply=True)
        if found.entails < 0.7 and self.wider_evidence != self.evidence:
            return max(found, self._read(self.evidence, as_reply=True))
        return found

    @cached_property
    def is_aligned(self) -> bool:
        """Whether the evidence is about the same thing. A model finds conflict in any other."""
        return self.pair.is_short or share_in(self.fact.own.terms, self.evidence_terms) >= 0.4

    @cached_property
    def forward(self) -> Relation:
        return (
            self.as_reply
            if self.as_reply and self.pair.is_phrase
            else max(self.plain, self.as_reply or self.plain)
        )

    @property
    def is_clear(self) -> bool:
        return self.forward.entails > _CLEAR

    @cached_property
    def backward(self) -> Relation | None:
        """Whether a terse answer follows from the golden text."""
        golden, answer = self.pair.golden.text, self.pair.answer.text
        if not self.pair.is_phrase and self.plain.entails > _CLEAR:
            return None
        if len(answer.encode()) > min(1.5 * len(golden.encode()) + 30, 160) or len(golden) > 300:
            return None
        return self.pair.relation(
            golden, self.pair.premise(self.pair.segments, self.fact), as_reply=True
        )

    @cached_property
    def exchange_lead(self) -> float:
        """By how much the answer favours the fact with two parties exchanged, in log-odds."""
        if self.is_certain or self.fact.statement.cell or self.converse:
            return -1
        premise = self.pair.premise(self.evidence[:2], self.fact)
        exchanged = islice(
            exchanged_facts(self.fact.text, premise, in_any_words=len(self.pair.facts) < 3), 2
        )
        support = max((self.pair.relation(premise, one).entails for one in exchanged), default=0)
        if support < 0.5:
            return -1
        return logit(support) - logit(self.pair.relation(premise, self.fact.text).entails)

    @cached_property
    def converse(self) -> int:
        return converse(self.fact.text, self.evidence[0].text) if self.pair.is_short else 0

    @cached_property
    def clauses(self) -> list["ClauseReading"]:
        return [ClauseReading(self, span) for span in self.fact.clauses]


@dataclass(frozen=True, eq=False)
class ClauseReading:
    """A model overlooks one lost condition or list item in a sentence, so each is checked."""

    whole: FactReading
    span: TextSpan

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
    def coverage(self) -> float:
        return share_in(self.key, self.whole.evidence_terms)

    @cached_property
    def own(self) -> Relation | None:
        """The clause alone against the evidence. None if the whole fact's reading is enough."""
        whole = self.whole
        if len(whole.clauses) == 1 or whole.is_certain or whole.similarity < 0.25:
            return None
        if whole.has_wrong_value or self.coverage >= (0.4 if whole.is_clear else 1):
            return None
        ranked = sorted(
            whole.ranked[:8], key=lambda one: -share_in(self.parsed.terms, one.own.terms)
        )
        premise = whole.pair.premise([whole.evidence[0], ranked[0]], whole.fact)
        return whole.pair.relation(premise, self.parsed.text)

    @cached_property
    def counterpart(self) -> ParsedText:
        """The clause of the answer that has the most of this one."""
        whole = self.whole
        said = [one for segment in [*whole.evidence, *whole.ranked[:4]] for one in segment.phrases]
        context = whole.fact.own.terms
        return max(
            said,
            key=lambda one: (
                share_in(self.parsed.terms, one.terms) + share_in(context, one.terms) / 4
            ),
        )

    @cached_property
    def close_up(self) -> Relation | None:
        """Against its counterpart alone. Among more words, a model misses a match or one change."""
        whole, said = self.whole, self.counterpart
        shared = share_in(self.parsed.terms, said.terms)
        if whole.pair.is_short or whole.is_certain or whole.has_wrong_value:
            return None
        if shared < 0.5 or len(self.parsed.terms) < 2:
            return None
        is_edited = 0.6 <= shared < 1 and said.terms - whole.fact.own.terms
        if not is_edited and (whole.is_clear or self.own):
            return None
        return whole.pair.relation(said.text.strip(" ,"), self.parsed.text)

    @cached_property
    def paraphrase(self) -> tuple[float, float] | None:
        """For a clause in doubt: how alike the phrase nearest in meaning is, and its support."""
        whole = self.whole
        if whole.pair.is_short or whole.has_wrong_value or whole.similarity < 0.2:
            return None
        if any(one and one.entails > _CLEAR for one in (whole.forward, self.own, self.close_up)):
            return None
        text = self.parsed.text[self.parsed.framing :]
        said = [one.text.strip(" ,") for segment in whole.ranked[:3] for one in segment.phrases]
        similarity, nearest = max(
            (whole.pair.readers.similarity(text, one), one) for one in said[:8]
        )
        return similarity, whole.pair.relation(nearest, text).entails if similarity > 0.45 else 0

    @cached_property
    def best(self) -> float:
        """The highest probability, of all its readings, that it follows."""
        found = (one.entails for one in (self.whole.forward, self.own, self.close_up) if one)
        return max(*found, self.paraphrase[1] if self.paraphrase else 0)

    @cached_property
    def rest_kept(self) -> float:
        """The share of the other words of its sentence that the best evidence has."""
        rest = self.whole.fact.own.terms - self.parsed.terms
        return share_in(rest, self.whole.evidence[0].own.terms) if rest else 0

    @cached_property
    def anywhere(self) -> float:
        return share_in(self.key, self.whole.pair.answer_index.terms)

    @cached_property
    def names(self) -> list[float]:
        """For each name or quoted label, how much of it the answer has."""
        pair, text = self.whole.pair, self.whole.fact.text
        shares = []
        for found in (*_NAME.finditer(text), *_QUOTED.finditer(text)):
            words = [word.text for word in content_words(found[0]) if word.text in self.key]
            opens = found.start() == 0 and " " not in found[0] and not self.whole.pair.is_phrase
            if words and not opens and self.span.start <= found.start() < self.span.end:
                ends = frozenset((words[0], words[-1]))
                shares.append(share_in(ends, pair.answer_index.terms))
        return shares

    @cached_property
    def signals(self) -> Signals:
        """Each is signed so that more means likelier to be supported."""
        return {**self._entailment(), **self._wording(), **self._values(), **self._stance()}

    def _entailment(self) -> Signals:
        whole, own, close = self.whole, self.own, self.close_up
        forward, backward = whole.forward, whole.backward
        plain = None if whole.pair.is_phrase else whole.plain
        part = own or (CERTAIN if len(whole.clauses) > 1 and self.coverage >= 0.4 else forward)
        similarity, paraphrased = self.paraphrase or (self.best, self.best)
        return {
            "paraphrase_similarity": similarity,
            "paraphrase_follows": paraphrased,
            "follows_odds": odds(forward.entails),
            "contradicts": -forward.contradicts,
            "contradicts_unprompted": -plain.contradicts if plain else 0,
            "clause_follows_odds": odds(part.entails),
            "close_up_follows": close.entails if close else max(forward, own or forward).entails,
            "close_up_differs": -(1 - close.entails)
            * share_in(self.parsed.terms, self.counterpart.terms)
            if close
            else 0,
            "best_follows": self.best,
            "best_odds_in_english": odds(self.best) * whole.pair.is_english,
            "in_other_language": (not whole.pair.is_english) * (1 - self.best) * self.coverage,
            "best_odds": odds(self.best),
            "has_words_unopposed": self.coverage**2
            * (1 - max(one.contradicts for one in (forward, own, close) if one)),
            "follows_backward": backward.entails if backward else 0,
            "does_not_follow_backward": backward.entails - 1 if backward else 0,
            "contradicts_backward": -backward.contradicts if backward else 0,
            "exchanged": -min(1, max(0, whole.exchange_lead)),
        }

    def _wording(self) -> Signals:
        whole, pair = self.whole, self.whole.pair
        weight = 0 if pair.is_translated or not self.key else 1
        anywhere = self.anywhere
        return {
            "words_in_evidence": weight * (self.coverage - 0.5),
            "words_anywhere": weight * (anywhere - 0.5),
            "words_together": weight
            * share_in(self.parsed.terms, whole.evidence[0].own.terms) ** 3
            * (1 - whole.forward.contradicts),
            "golden_size": math.log(min(len(pair.facts), 12)) / 2 * self.coverage,
            "no_words": -weight * (anywhere < 0.15),
            "lost_item": -weight * whole.fact.is_enumeration * (1 - anywhere),
            "similarity": whole.similarity,
            "neither_follows_nor_has_words": -(1 - whole.forward.entails)
            * (1 - anywhere)
            * (len(whole.clauses) > 1),
            "word_replaced": -weight
            * (share_in(self.parsed.terms, self.counterpart.terms) >= 0.5 and anywhere < 1)
            * share_in(self.counterpart.terms, self.parsed.terms),
            "names_present": set(self.names) == {1} and anywhere > 0.5,
            "name_missing": -weight * (0 in self.names),
            "name_partial": -weight * (0.5 in self.names),
            "length": math.log1p(min(len(whole.fact.text.encode()) / 6, 40)) / 3 * (1 - self.best),
        }

    def _values(self) -> Signals:
        outcomes = [one.outcome for one in self.values]
        return {
            "values_match": set(outcomes) == {"same"},
            "only_values": set(outcomes) == {"same"} and len(self.key) <= 1,
            "value_vaguer": "cannot_tell" in outcomes,
            "value_missing": -("absent" in outcomes),
            "value_different": -bool({"different", "swapped", "misplaced"} & set(outcomes)),
        }

    def _stance(self) -> Signals:
        whole, pair = self.whole, self.whole.pair
        nearest = self.counterpart
        is_terse = len(pair.answer.text.encode()) < 160 and len(pair.facts) <= 3
        negates = pair.facts[0].own.is_negated, pair.answer.is_negated
        wont_help = is_terse and cues.DECLINES_TO_HELP.search(pair.answer.text)
        is_denial = pair.golden.declines and (pair.golden.refuses or not wont_help)
        golden_opening = yes_or_no(pair.golden.text) or -negates[0]
        return {
            "both_decline": is_terse and is_denial and pair.answer.declines,
            "both_negate": is_terse and all(negates),
            "only_golden_negates": -(is_terse and negates == (True, False)),
            "negation_differs": -self.coverage
            * (self.parsed.is_negated != bool(cues.NEGATION.search(nearest.text))),
            "yes_or_no": (whole.fact.index == 0)
            * yes_or_no(pair.answer.text)
            * (golden_opening or 0.5),
            "converse": whole.converse,
            "refuses": -(pair.answer.refuses and not is_denial),
        }
