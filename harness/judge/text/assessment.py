"""From measurements to a probability, a table of facts and a reason."""

import logging
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import groupby
from typing import NamedTuple

from harness.judge.language.spelling import wording
from harness.judge.language.value import Quantity
from harness.judge.text.doubts import WORD_RULES, Findings
from harness.judge.text.pairing import Pairing
from harness.judge.text.segments import Segment
from harness.judge.text.stated_values import StatedValue
from harness.judge.text.support import ClauseReading, FactReading, harm_signals
from harness.judge.text.weights import Weights, combined
from harness.records.verdict import Fact

log = logging.getLogger(__name__)

MAX_FACTS = 500
WRONG_VALUE = 0.03
DOUBTFUL = 0.45
"""The highest score of an answer with a doubt."""
_ONLY_DOUBTED = 0.32
"""What an answer adds takes its score no lower than this, so that a person decides."""
_SURE_REMARK = 0.8


@dataclass(frozen=True)
class Assessment:
    probability: float
    agrees: str
    """The reason to give if it passes."""
    differs: str
    """The reason to give if it does not."""
    facts: tuple[Fact, ...] = ()
    missing: tuple[str, ...] = ()
    conflicting: tuple[str, ...] = ()
    floor: float = 0
    ceiling: float = 1
    """No calibration may take the score past these two."""


@dataclass(frozen=True)
class ClauseVerdict:
    reading: ClauseReading
    support: float
    remark: float
    """The probability that an answer may leave it out."""

    @property
    def risk(self) -> float:
        return (1 - self.support) * (1 - self.remark)

    @cached_property
    def wrong_values(self) -> list[StatedValue]:
        return [one for one in self.reading.values if one.is_wrong]

    @cached_property
    def lost_values(self) -> list[StatedValue]:
        """An ordinal is often put in other words, as "first" is in "she won"."""
        lost = (one for one in self.reading.values if one.outcome in ("absent", "cannot_tell"))
        return [one for one in lost if self.remark < 0.35 and not _is_label(one)]

    @property
    def is_refuted_by_value(self) -> bool:
        return self.remark < _SURE_REMARK and not all(map(_is_label, self.wrong_values))

    @property
    def is_contradicted(self) -> bool:
        return bool(self.wrong_values) or self.support < 0.5 < self.reading.score.contradicts

    @property
    def is_supported(self) -> bool:
        return self.support >= 0.5 and not (self.wrong_values or self.lost_values)


def _is_label(value: StatedValue) -> bool:
    return isinstance(value.wanted.value, Quantity) and value.wanted.value.role == "label"


def clause_verdicts(readings: Iterable[FactReading], weights: Weights) -> list[ClauseVerdict]:
    """A remark is excused only as far as the answer supports something else."""
    clauses = [clause for reading in readings for clause in reading.clauses]
    regression = weights.support[clauses[0].whole.pair.kind]
    supports = [regression.probability(clause.signals) for clause in clauses]
    excuse = max(supports) if len(clauses) > 1 else 0
    return [
        ClauseVerdict(clause, support, excuse * weights.remark.probability(clause.remark_signals))
        for clause, support in zip(clauses, supports, strict=True)
    ]


def _fact_table(verdicts: list[ClauseVerdict]) -> Iterator[Fact]:
    for statement, group in groupby(verdicts, key=lambda one: one.reading.whole.fact.statement):
        clauses = list(group)
        needed = [one for one in clauses if one.remark < 0.5]
        against = [one for one in needed or clauses if one.is_contradicted]
        against = against or [one for one in clauses if one.wrong_values]
        if against:
            found = Fact(
                fact=statement.text, outcome="contradicted", evidence=_evidence(against[0])
            )
        elif all(one.is_supported for one in needed) and any(one.is_supported for one in clauses):
            found = Fact(fact=statement.text, outcome="supported", evidence=_evidence(clauses[0]))
        else:
            found = Fact(fact=statement.text, outcome="missing")
        yield found.model_copy(update={"essential": bool(needed)})


def _evidence(verdict: ClauseVerdict) -> str:
    said = (one.said.segment for one in verdict.wrong_values if one.said)
    return next(said, verdict.reading.whole.evidence[0]).statement.quote


class Objection(NamedTuple):
    reason: str
    missing: tuple[str, ...] = ()
    conflicting: tuple[str, ...] = ()


def _objection_to(verdict: ClauseVerdict) -> Objection:
    fact, evidence = verdict.reading.whole.fact.statement.text, _evidence(verdict)
    if values := verdict.wrong_values or verdict.lost_values:
        wanted, said = values[0].wanted.value.spelled, values[0].said
        if said is None:
            return Objection(f'expected "{fact}"; the answer does not give {wanted}', (wanted,))
        quote = said.segment.statement.quote
        reason = f'expected {wanted}; the answer says {said.value.spelled}: "{quote}"'
        return Objection(reason, (wanted,), (said.value.spelled,))
    part = verdict.reading.parsed.text
    if verdict.is_contradicted or verdict.reading.whole.pair.is_short:
        conflicting = (evidence,) if verdict.is_contradicted else ()
        return Objection(f'expected "{fact}"; the answer says "{evidence}"', (part,), conflicting)
    if len(verdict.reading.whole.clauses) > 1 and verdict.reading.whole.is_aligned:
        return Objection(f'expected "{fact}"; "{part}" is not in "{evidence}"', (part,))
    return Objection(f'expected "{fact}"; the answer does not say so', (fact,))


def _doubt(what: str, segment: Segment) -> Objection:
    quote = segment.statement.quote
    return Objection(f'the answer {what}: "{quote}"', (), (quote,))


def _raised_doubt(found: Findings) -> Objection | None:
    for name in WORD_RULES:
        if segment := found.raised(name):
            log.debug('The word rule "%s" raises a doubt about: %s', name, segment.text)
            return _doubt(name, segment)
    return None


def _certain(pair: Pairing, is_right: bool, reason: str) -> Assessment:
    statements = dict.fromkeys(fact.statement for fact in pair.facts)
    quotes = {one.statement.text: one.statement.quote for one in pair.segments}
    only = next(iter(quotes.values())) if len(quotes) == 1 else ""
    outcome = "supported" if is_right else "contradicted" if quotes else "missing"
    facts = (
        Fact(fact=one.text, outcome=outcome, evidence=quotes.get(one.text, only))
        for one in statements
    )
    score = float(is_right)
    return Assessment(score, reason, reason, tuple(facts), floor=score, ceiling=score)


def obvious(pair: Pairing) -> Assessment | None:
    """The verdict, where it takes no model."""
    golden, answer = pair.golden, pair.answer
    # The case of a unit counts: 5 mW is not 5 MW.
    if wording(golden.text) == wording(answer.text) and (
        golden.text == answer.text or all(map(answer.states, golden.values))
    ):
        return _certain(pair, True, "the answer is the golden text")
    if not pair.segments or not pair.facts:
        return _certain(
            pair, False, "the answer is empty" if pair.facts else "the golden text has no words"
        )
    if len(pair.facts) > MAX_FACTS:
        reason = (
            f"the golden text has {len(pair.facts):,} facts, and the limit is {MAX_FACTS}. "
            "Keep only what must be said"
        )
        return Assessment(DOUBTFUL, reason, reason, floor=DOUBTFUL, ceiling=DOUBTFUL)
    if (wanted := golden.only_value) and (said := answer.only_value):
        reason = f"expected {wanted.spelled}; the answer says {said.spelled}"
        if pair.match(wanted, said) == "same":
            return _certain(pair, True, reason)
        if pair.match(wanted, said) == "different":
            found = _certain(pair, False, reason)
            return replace(found, missing=(wanted.spelled,), conflicting=(said.spelled,))
    return None


def assess(found: Findings, weights: Weights) -> Assessment:
    """First each fact against the answer. If that leaves a chance, the answer against the facts."""
    verdicts = clause_verdicts(found.readings, weights)
    for one in verdicts:
        log.debug("Support %.2f, remark %.2f: %s", one.support, one.remark, one.reading.parsed.text)
    facts = tuple(dict.fromkeys(_fact_table(verdicts)))
    risks = [one.risk for one in verdicts]
    probability, ceiling = combined(risks), 1.0
    weakest = max(
        verdicts,
        key=lambda one: (
            one.is_refuted_by_value,
            bool(one.wrong_values or one.lost_values),
            one.risk,
        ),
    )
    objection = _objection_to(weakest)
    if weakest.is_refuted_by_value:
        probability = ceiling = WRONG_VALUE
    elif weakest.wrong_values or weakest.lost_values:
        ceiling = DOUBTFUL
    elif doubt := _raised_doubt(found):
        objection, ceiling = (doubt if probability > _ONLY_DOUBTED else objection), DOUBTFUL
    elif probability > _ONLY_DOUBTED:
        harms = {at: weights.harm.probability(one) for at, one in harm_signals(found.pair).items()}
        probability = max(combined([*risks, *harms.values()]), _ONLY_DOUBTED)
        if max(harms.values(), default=0) > weakest.risk:
            objection = _doubt("also says", max(harms, key=harms.__getitem__).segment)
    return Assessment(
        round(min(probability, ceiling), 4),
        _agreement(facts, verdicts),
        objection.reason,
        facts,
        objection.missing,
        objection.conflicting,
        ceiling=ceiling,
    )


def _agreement(facts: tuple[Fact, ...], verdicts: list[ClauseVerdict]) -> str:
    quote = _evidence(max(verdicts, key=lambda one: one.support * (1 - one.remark)))
    if len(facts) == 1:
        return f'the answer agrees with the golden text: "{quote}"'
    supported = sum(fact.outcome == "supported" for fact in facts)
    return f'the answer supports {supported} of {len(facts)} facts, such as: "{quote}"'
