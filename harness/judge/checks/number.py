"""The check for a number in an answer."""

import logging
import math
import re
from itertools import pairwise
from typing import Annotated, Self

from pydantic import BeforeValidator, Field, model_validator

from harness.judge.language import cues
from harness.judge.language.spelling import plain
from harness.judge.language.value import Moment, Quantity
from harness.judge.language.values import scale_asked_for, values_in, writes_decimal_comma
from harness.judge.language.words import clause_around, content_words, vocabulary
from harness.records.base import Record
from harness.records.checks import Check, Finding, Subject

log = logging.getLogger(__name__)

_QUESTION_READ = 2000
_ASKING = re.compile(r"(?:[^.。!?\n]|\.\d)+\?")
_MEASURE = re.compile(r"how many (\w+(?: \w+)?)|(?:多少|几)个?(\w{1,2})", re.IGNORECASE)
_FINAL = re.compile(
    r"(?:answer(?: is|:)|result is|答案[是为:]?|答:|结果[是为])[^\d.。\n]{0,24}\s*\Z", re.IGNORECASE
)
_RESULT = re.compile(rf"{_FINAL.pattern}|(?:=|\bmakes|\bgives|等于) ?\Z", re.IGNORECASE)
_SUM = re.compile(
    r"\b(?:leaving|leaves|total of|(?:al)?together|in (?:all|total))\b|[一总]共|合计|还剩|剩下",
    re.IGNORECASE,
)
_COMPARED_WITH = re.compile(r"\w (?:\w+er|more|less) than \Z|比\Z")
_OPERATOR = r"(?:[+×*÷/x]|- |times|plus|minus|divided by|multiplied by|乘以?|除以|加上?|减去?)"
_OPERATOR_AFTER = re.compile(rf" ?(?:{_OPERATOR} ?[\d$€£(]|= ?\d)")
_OPERATOR_BEFORE = re.compile(rf"[\d)%] ?{_OPERATOR} ?\Z")
_OR = re.compile(r",? ?(?:or(?: maybe)?|或者?) ?")
_NEW_SUBJECT = re.compile(r"(?:\. |[。\n])(?!It\b|That\b|This\b|[它这那是])\D{4}")
_COUNTED = re.compile(r" ?(?!or\b|and\b)([a-z]+|[^\W\d])")
_NARROW = 0.25
"""A range this narrow, as a share of its larger end, is seldom hit by an unrelated number."""


def _read(written: object) -> object:
    if isinstance(written, bool):
        raise ValueError("give a number")
    if isinstance(written, str):
        text = plain(written).removeprefix("+")
        match values_in(text):
            case [Quantity() as quantity] if quantity.spelled == text:
                return quantity.amount
    return written


Amount = Annotated[float, BeforeValidator(_read)]


class Wanted(Record):
    value: Amount | None = None
    tolerance: Annotated[float, Field(ge=0)] = 0
    min: Amount | None = None
    max: Amount | None = None

    @model_validator(mode="before")
    @classmethod
    def _short_forms(cls, written: object) -> object:
        if not isinstance(written, dict):
            return {"value": written}
        tolerance, value = written.get("tolerance"), _read(written.get("value"))
        if (
            isinstance(tolerance, str)
            and tolerance.endswith("%")
            and isinstance(value, int | float)
        ):
            is_percentage = str(written["value"]).endswith("%")
            share = float(tolerance[:-1])
            return {**written, "tolerance": share if is_percentage else abs(value) * share / 100}
        return {**written, "tolerance": _read(tolerance)} if "tolerance" in written else written

    @model_validator(mode="after")
    def _one_form(self) -> Self:
        has_range = self.min is not None or self.max is not None
        if has_range == (self.value is not None) or (has_range and self.tolerance):
            raise ValueError("give either value (and tolerance), or min and max")
        if self.bounds[0] > self.bounds[1]:
            raise ValueError("min is greater than max")
        return self

    @property
    def bounds(self) -> tuple[float, float]:
        if self.value is not None:
            return self.value - self.tolerance, self.value + self.tolerance
        return (
            -math.inf if self.min is None else self.min,
            math.inf if self.max is None else self.max,
        )

    @property
    def is_narrow(self) -> bool:
        low, high = self.bounds
        near_zero = self.value is not None and self.tolerance < 1
        return near_zero or high - low <= _NARROW * max(abs(low), abs(high)) < math.inf

    def allows(self, amount: float) -> bool:
        low, high = self.bounds
        rounding = abs(amount) * 1e-14
        return low - rounding <= amount <= high + rounding

    def __str__(self) -> str:
        if self.value is not None:
            return f"{self.value:.15g}" + (f" ± {self.tolerance:.15g}" if self.tolerance else "")
        limits = (("at least", self.min), ("at most", self.max))
        return " and ".join(f"{word} {limit:.15g}" for word, limit in limits if limit is not None)


def _stated(text: str, wanted: Wanted, question: str) -> list[Quantity]:
    """The numbers that the answer asserts. Labels and years count if it has no others."""
    numbers = []
    for value in values_in(text, decimal_comma=writes_decimal_comma(f"{question} {text}")):
        if isinstance(value, Moment) and value.kind == "date" and (year := value.readings[0][0]):
            value = Quantity(
                start=value.start, end=value.end, spelled=value.spelled, amount=year, role="year"
            )
        if isinstance(value, Quantity) and not cues.is_denied(text, value.start, value.end):
            numbers.append(value)
    # Four digits that look like a year may well be the amount.
    amounts = [
        number
        for number in numbers
        if number.role == "amount"
        or (number.role == "year" and (wanted.is_narrow or not _is_dated(text, number)))
    ]
    return amounts or numbers


def _is_dated(text: str, number: Quantity) -> bool:
    before, _ = clause_around(text, number.start, number.end)
    markers = ("in ", "for ", "since ", "of ", "year ", "the ")
    return not number.spelled.isdigit() or before.lower().endswith(markers)


def _rank(number: Quantity, text: str, question: str, neighbours: tuple[int, int]) -> float:
    """How likely a number is to answer the question. `neighbours` are where the next ones lie."""
    start, end = number.start - neighbours[0], number.end - neighbours[0]
    before, after = clause_around(text[slice(*neighbours)], start, end)
    nouns = {word.text for word in content_words(f"{number.spelled} {after}")[:3]}
    asking = next((one for one in reversed(_ASKING.findall(question))), question)
    measure = _MEASURE.search(asking)
    clause_before, clause_after = clause_around(text, number.start, number.end)
    # In "Actually, sorry, it is 74", the number's own clause says nothing.
    lead_in = clause_before if vocabulary(before) else text[neighbours[0] : number.start][-40:]
    is_given = any(one.match(number) == "same" for one in values_in(question))
    signs = {
        "final answer": 20 * bool(_FINAL.search(text, max(0, number.start - 40), number.start)),
        "working": -8
        * bool(_OPERATOR_AFTER.match(clause_after) or _OPERATOR_BEFORE.search(clause_before)),
        "conclusion": 3 * bool(cues.CONCLUSION.search(clause_before)),
        "correction": 3 * bool(cues.CORRECTION.search(lead_in)),
        "sum": 1.5 * bool(_SUM.search(before)),
        "compared with": -3 * bool(is_given and _COMPARED_WITH.search(clause_before)),
        "hearsay": -2 * bool(cues.HEARSAY.search(clause_before)),
        "measure asked for": 3 * bool(measure and vocabulary(measure[1] or measure[2]) & nouns),
        "given in the question": -2.5 * is_given,
        "words of the question": min(3, len(vocabulary(asking) & (vocabulary(before) | nouns))),
    }
    log.debug("%s ranks by %s", number.spelled, {name: one for name, one in signs.items() if one})
    return sum(signs.values())


def _asked_for(numbers: list[Quantity], text: str, question: str) -> list[Quantity]:
    """The numbers that rank highest. Of several results or final answers, the last one counts."""
    starts = [*(number.start for number in numbers[1:]), len(text)]
    ends = [0, *(number.end for number in numbers[:-1])]
    ranks = [
        _rank(one, text, question, place)
        for one, place in zip(numbers, zip(ends, starts, strict=True), strict=True)
    ]
    best = [number for number, rank in zip(numbers, ranks, strict=True) if rank == max(ranks)]
    results = [one for one in best if _RESULT.search(text, max(0, one.start - 40), one.start)]
    best = results[-1:] or best
    # "42 or 43" offers both.
    offered = [
        other
        for pair in pairwise(numbers)
        if _OR.fullmatch(text, pair[0].end, pair[1].start) and pair[0].per == pair[1].per
        for one, other in (pair, pair[::-1])
        if one in best
    ]
    return [*best, *(one for one in offered if one not in best)]


def _listed(numbers: list[Quantity]) -> str:
    spellings = list(dict.fromkeys(number.spelled for number in numbers))
    return ", ".join(spellings[:6]) + (", …" if len(spellings) > 6 else "")


def _number(wanted: Wanted, subject: Subject) -> Finding:
    """The answer states a number: `value` within `tolerance`, or from `min` to `max`.

    It reads 1,200, 1.2k, twelve hundred, 一千二百, 2.3亿, −5% (as -5) and full-width digits.
    `number: 42` is short for a value, and a tolerance may be a share of it, such as `2%`. The
    digits of dates (but for the year), times, identifiers and list markers are not numbers, and one
    that the answer denies ("not 42") does not count.

    It is held against the number that answers the question, and not against one from the question
    or from the working. If that is unclear and only some candidates fit, the check is unsure.
    """
    text, question = plain(subject.text), plain(subject.evidence.prompt[-_QUESTION_READ:])
    stated = _stated(text, wanted, question)
    if not stated:
        return Finding.of(False, f"expected {wanted}; the answer states no number")
    numbers = _asked_for(stated, text, question)
    fitting = [
        number
        for number in numbers
        if wanted.allows(number.amount) or wanted.allows(number.amount / scale_asked_for(question))
    ]
    if not fitting:
        return Finding.of(False, f"expected {wanted}; the answer says {_listed(numbers)}")
    rivals = [one for one in numbers if one not in fitting]
    if wanted.is_narrow:
        # After "1,200 euros", "3 items" or a sentence on another subject is something else.
        rivals = [one for one in rivals if any(_could_stand_for(one, own, text) for own in fitting)]
    if not rivals:
        return Finding.of(True, f"the answer says {_listed(fitting)}")
    detail = f"expected {wanted}; it is unclear which of {_listed(numbers)} answers the question"
    return Finding(outcome="unsure", detail=detail)


def _could_stand_for(one: Quantity, other: Quantity, text: str) -> bool:
    between = text[other.end : one.start]
    if _NEW_SUBJECT.search(between) and not cues.CONTRAST.search(between):
        return False
    if one.units or other.units:
        return one.units[:1] == other.units[:1] and one.per == other.per
    counted = [_COUNTED.match(text, number.end) for number in (one, other)]
    first, second = (found and found[1] for found in counted)
    return first == second


number = Check(Wanted, _number)
