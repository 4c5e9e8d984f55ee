"""The check for a number in an answer."""

import math
from typing import Annotated, Self

from pydantic import BeforeValidator, Field, model_validator

from harness.judge.language.spelling import plain
from harness.judge.language.stance import is_denied
from harness.judge.language.value import Moment, Quantity
from harness.judge.language.values import values_in
from harness.judge.language.words import clause_around, content_words, vocabulary
from harness.records.base import Record
from harness.records.checks import Check, Finding, Subject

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


def _stated(text: str, wanted: Wanted) -> list[Quantity]:
    """The numbers that the answer asserts. Labels and years count if it has no others."""
    numbers = []
    for value in values_in(text):
        if isinstance(value, Moment) and value.kind == "date" and (year := value.readings[0][0]):
            value = Quantity(
                start=value.start, end=value.end, spelled=value.spelled, amount=year, role="year"
            )
        if isinstance(value, Quantity) and not is_denied(text, value.start, value.end):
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


def _asked_for(numbers: list[Quantity], text: str, question: str) -> list[Quantity]:
    """The numbers that are new, and whose clauses share the most words with the question."""
    given = {value.amount for value in values_in(question) if isinstance(value, Quantity)}
    numbers = [number for number in numbers if number.amount not in given] or numbers
    topic = vocabulary(question)
    starts = [*(number.start for number in numbers[1:]), len(text)]
    ends = [0, *(number.end for number in numbers[:-1])]
    relevance = []
    for number, previous_end, next_start in zip(numbers, ends, starts, strict=True):
        before, after = clause_around(
            text[previous_end:next_start], number.start - previous_end, number.end - previous_end
        )
        counted = [word.text for word in content_words(after)[:2]]
        relevance.append(len(topic & {*vocabulary(f"{before} {number.spelled}"), *counted}))
    best = max(relevance)
    return [number for number, score in zip(numbers, relevance, strict=True) if score == best]


def _listed(numbers: list[Quantity]) -> str:
    spellings = list(dict.fromkeys(number.spelled for number in numbers))
    return ", ".join(spellings[:6]) + (", …" if len(spellings) > 6 else "")


def _number(wanted: Wanted, subject: Subject) -> Finding:
    """The answer states a number: `value` within `tolerance`, or from `min` to `max`.

    It reads 1,200, 1.2k, twelve hundred, 一千二百, 2.3亿, −5% (as -5) and full-width digits.
    `number: 42` is short for a value, and a tolerance may be a share of it, such as `2%`. The
    digits of dates (but for the year), times, identifiers and list markers are not numbers, and one
    that the answer denies ("not 42") does not count.

    Any number in the answer can meet a value, or a range no wider than a quarter of its larger
    end. A wider range is held against the number that answers the question: the one whose clause
    shares the most words with it. If several tie and only some are in range, the check is unsure.
    """
    text = plain(subject.text)
    numbers = _stated(text, wanted)
    if not numbers:
        return Finding.of(False, f"expected {wanted}; the answer states no number")
    if not wanted.is_narrow:
        numbers = _asked_for(numbers, text, plain(subject.evidence.prompt))
    fitting = [number for number in numbers if wanted.allows(number.amount)]
    if not fitting:
        return Finding.of(False, f"expected {wanted}; the answer says {_listed(numbers)}")
    if wanted.is_narrow or len(fitting) == len(numbers):
        return Finding.of(True, f"the answer says {_listed(fitting)}")
    detail = f"expected {wanted}; it is unclear which of {_listed(numbers)} answers the question"
    return Finding(outcome="unsure", detail=detail)


number = Check(Wanted, _number)
