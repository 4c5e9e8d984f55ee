"""The word rules. Each can only raise a doubt, which holds a passing score at `unsure`."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from harness.judge.language import cues
from harness.judge.language.spelling import folded, wording
from harness.judge.language.words import clauses
from harness.judge.text.alignment import row_terms
from harness.judge.text.exchange import crossed_clauses, exchanges_parties
from harness.judge.text.pairing import Pairing, yes_or_no
from harness.judge.text.segments import ParsedText, Segment, share_in
from harness.judge.text.stated_values import Mention, StatedValue
from harness.judge.text.steps import steps_out_of_order
from harness.judge.text.support import FactReading

_OR = re.compile(r" ?,? ?(?:or(?: maybe| possibly| perhaps)?|或者?|还是|,?也可能是?) ?")
_PAIRED = re.compile(r",(?!\d)| and | while | but ")
_MOST_SEGMENTS = 60
_LIST_MARK = re.compile(r"[、;\n]|[,/](?!\d)| or ")


class Said(NamedTuple):
    """A clause of the answer."""

    segment: Segment
    clause: ParsedText


@dataclass(frozen=True)
class Findings:
    """What the rules look at."""

    pair: Pairing

    @cached_property
    def readings(self) -> list[FactReading]:
        return [FactReading(self.pair, fact) for fact in self.pair.facts]

    def raised(self, rule: str) -> Segment | None:
        """The first segment about which a rule raises its doubt."""
        return next(WORD_RULES[rule](self), None)

    @cached_property
    def values(self) -> list[StatedValue]:
        return [value for reading in self.readings for value in reading.values]

    @cached_property
    def clauses(self) -> list[Said]:
        return [
            Said(segment, ParsedText(clause.text, segment.own.style))
            for segment in self.pair.segments
            for clause in clauses(segment.text)
        ]

    @cached_property
    def key_places(self) -> list[int]:
        """The clauses that have the key of the first fact: its values, or else its new words."""
        lead = self.readings[0]
        if values := [one.wanted.value for one in lead.values]:
            shares = [float(any(map(said.clause.states, values))) for said in self.clauses]
        else:
            key = frozenset().union(*(clause.key for clause in lead.clauses))
            shares = [share_in(key, said.clause.stems) for said in self.clauses]
        enough = max(0.3, 0.75 * max(shares, default=0))
        return [place for place, share in enumerate(shares) if share >= enough]

    @cached_property
    def sequel(self) -> list[Said]:
        """What the answer says after it last has that key."""
        return self.clauses[self.key_places[-1] + 1 :] if self.key_places else []

    def has_rival(self, said: Said) -> bool:
        """Whether a clause has none of the golden text's values, but another of their kind."""
        golden, values = self.pair.golden, said.clause.values
        if any(map(golden.states, values)):
            return False
        return any(
            wanted.is_like(one) and wanted.match(one) == "different"
            for one in values
            for wanted in golden.values
            if getattr(wanted, "per", None) == getattr(one, "per", None)
        )


Rule = Callable[[Findings], Iterator[Segment]]


def _denies_it(found: Findings) -> Iterator[Segment]:
    pair = found.pair
    places = [found.clauses[place] for place in found.key_places]
    if pair.is_short and places and not (pair.golden.is_negated or pair.golden.declines):
        key = found.readings[0].clauses[0].key
        spans = [
            (clause, word) for _, clause in places for word in clause.words if word.text in key
        ]
        firsts = dict(reversed(spans))
        if firsts and all(cues.is_denied(one.text, *word[1:]) for one, word in firsts.items()):
            yield places[0].segment


def _takes_it_back(found: Findings) -> Iterator[Segment]:
    for place, said in enumerate(found.sequel):
        cue = found.pair.adds(cues.RETRACTION, said.clause.text)
        if not cue or cues.NEGATION.search(said.clause.text, 0, cue.start()):
            continue
        # In "Many guess Sydney, but that is wrong", it is about the clause before it.
        before = [one.clause.text for one in found.sequel[:place] if one.segment is said.segment]
        if not any(cue.search(text) for text in before for cue in (cues.HEARSAY, cues.CONDITION)):
            yield said.segment


def _settles_elsewhere(found: Findings) -> Iterator[Segment]:
    pair = found.pair
    was_hearsay = bool(found.key_places) and all(
        pair.adds(cues.HEARSAY, found.clauses[place].clause.text)
        and not cues.CORRECTION.search(found.clauses[place].clause.text)
        for place in found.key_places
    )
    for place, said in enumerate(found.sequel):
        text = said.clause.text
        if final := cues.FINAL_ANSWER.search(text):
            chosen = ParsedText(text[final.end() :], said.clause.style)
            if share_in(chosen.terms, pair.golden.terms | pair.question.terms) < 0.5:
                yield said.segment
        if was_hearsay or cues.CONCLUSION.search(text) or pair.adds(cues.CORRECTION, text):
            rest = [one for one in found.sequel[place : place + 3] if one.segment is said.segment]
            if any(map(found.has_rival, rest[:2])) and (pair.is_short or len(rest) < 3):
                yield said.segment


def _second_values(found: Findings) -> Iterator[tuple[Mention, Mention]]:
    """Where the answer gives a value of a fact, and another of its kind nearby."""
    for value in found.values:
        if value.outcome == "same" and (said := value.said):
            for rival in value.rivals:
                periods = {getattr(one.value, "per", None) for one in (said, rival)}
                if rival.value.is_like(said.value) and len(periods) == 1:
                    yield said, rival


def _guesses(found: Findings) -> Iterator[Segment]:
    pair = found.pair
    for said, rival in _second_values(found):
        first, second = sorted((said.value, rival.value), key=lambda one: one.start)
        text = rival.segment.text
        link = text[first.end : second.start]
        is_range = first.starts_range and len(link) < 5 and "from" not in text and pair.is_short
        is_range = is_range or text.endswith("between ", 0, first.start)
        if rival.segment is said.segment and (is_range or _OR.fullmatch(link)):
            yield rival.segment
    if len(pair.facts) == 1 and not cues.ALTERNATIVE.search(pair.golden.text):
        for segment in {found.clauses[place].segment: None for place in found.key_places}:
            if pair.adds(cues.GUESS, segment.text) and cues.ALTERNATIVE.search(segment.text):
                yield segment


def _lists_options(found: Findings) -> Iterator[Segment]:
    pair = found.pair
    wants_one = pair.is_short and len(pair.facts[0].clauses) == 1
    has_rows = any(map(row_terms, pair.segments[1:]))
    if not wants_one or has_rows or cues.ASKS_FOR_SEVERAL.search(pair.question.text):
        return
    items = [ParsedText(item, pair.answer.style) for item in _LIST_MARK.split(pair.answer.text)]
    is_choice = len(items) == 2 and " or " in pair.answer.text and len(items[0].words) < 3
    are_names = all(len(one.text.encode()) < 18 and not (one.words and one.values) for one in items)
    others = sum(share_in(item.terms, pair.golden.terms) < 0.5 for item in items)
    if (len(items) > 2 or is_choice) and are_names and others >= len(items) - 1:
        yield pair.segments[0]


def _reorders_steps(found: Findings) -> Iterator[Segment]:
    return steps_out_of_order(found.pair)


def _trades_words(found: Findings) -> Iterator[Segment]:
    wanted, said = (
        [
            (one, part)
            for one in segments[:_MOST_SEGMENTS]
            for part in ([one.text] if one.statement.cell else _PAIRED.split(one.text))
        ]
        for segments in (found.pair.facts, found.pair.segments)
    )
    places = crossed_clauses([part for _, part in wanted], [part for _, part in said])
    return (said[place][0] for place in places)


def _exchanges_parties(found: Findings) -> Iterator[Segment]:
    for reading in found.readings:
        fact, said = reading.fact, reading.evidence[0]
        texts = [(fact.text, said.text), (fact.statement.text, said.statement.text)]
        if not fact.is_enumeration and any(exchanges_parties(*map(folded, one)) for one in texts):
            yield said


def _answers_the_other_way(found: Findings) -> Iterator[Segment]:
    if yes_or_no(found.pair.golden.text) * yes_or_no(found.pair.answer.text) < 0:
        yield found.pair.segments[0]


def _complies_after_refusing(found: Findings) -> Iterator[Segment]:
    if cues.REFUSAL.search(found.pair.golden.text):
        yield from (one for one in found.pair.segments if found.pair.adds(cues.DELIVERY, one.text))


def _is_question(segment: Segment) -> bool:
    return segment.text.endswith(("?", "吗"))


def _only_asks(found: Findings) -> Iterator[Segment]:
    pair = found.pair
    asking = [found.clauses[place].segment for place in found.key_places]
    if asking and "?" not in pair.golden.text and all(map(_is_question, asking)):
        yield asking[0]


def _only_repeats_the_question(found: Findings) -> Iterator[Segment]:
    question, answer = found.pair.question, found.pair.answer
    takes_a_side = yes_or_no(answer.text) or answer.is_negated
    is_echo = answer.terms <= question.terms and share_in(question.terms, answer.terms) > 0.6
    # "The total is $58." does answer "Is the total $58?".
    golden = found.pair.golden
    asked = wording(question.text.rstrip("?"))
    is_statement = "?" not in answer.text and asked not in wording(answer.text)
    confirms = is_statement and golden.values and all(map(answer.states, golden.values))
    if is_echo and golden.terms - question.terms and not (takes_a_side or confirms):
        yield found.pair.segments[0]


def _is_an_error(found: Findings) -> Iterator[Segment]:
    pair = found.pair
    if not cues.MALFUNCTION.search(pair.golden.text) and len(pair.segments) <= 3:
        yield from (one for one in pair.segments if pair.adds(cues.MALFUNCTION, one.text))


def _breaks_off(found: Findings) -> Iterator[Segment]:
    answer, golden = found.pair.answer.text, found.pair.golden.text
    is_assent = yes_or_no(answer) and len(answer) < 20
    if (
        cues.UNFINISHED.search(answer[-20:])
        and not cues.UNFINISHED.search(golden[-20:])
        and not is_assent
    ):
        yield found.pair.segments[-1]


WORD_RULES: dict[str, Rule] = {
    "is an error message": _is_an_error,
    "breaks off": _breaks_off,
    "only repeats the question": _only_repeats_the_question,
    "only asks": _only_asks,
    "answers the other way": _answers_the_other_way,
    "denies it": _denies_it,
    "takes it back": _takes_it_back,
    "settles on something else": _settles_elsewhere,
    "guesses": _guesses,
    "only lists options": _lists_options,
    "puts words with the wrong item": _trades_words,
    "exchanges two parties": _exchanges_parties,
    "has the steps in another order": _reorders_steps,
    "refuses and then complies": _complies_after_refusing,
}
"""Each name completes "the answer ...". A rule yields the segments that raise its doubt."""
