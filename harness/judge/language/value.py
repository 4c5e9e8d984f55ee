"""The values that a text can state, and when two of them are the same."""

import math
from dataclasses import dataclass, replace
from typing import Literal

from harness.judge.language.units import Unit

Match = Literal["same", "cannot_tell", "different", "unrelated"]
"""How a value in an answer stands to one in a golden text. Unrelated values are of two kinds."""

_BEST_FIRST: tuple[Match, ...] = ("same", "cannot_tell", "different", "unrelated")
_ROUNDING = 0.03
"""A rounded value is within this share of the exact one."""
_ROUGHLY = 0.15
"""The same, where both texts say "about"."""


@dataclass(frozen=True, kw_only=True)
class Value:
    start: int
    end: int
    spelled: str
    starts_range: bool = False
    """Whether the next value is its other end, as in "3-5 days"."""

    def match(self, other: "Value") -> Match:
        raise NotImplementedError

    def is_like(self, other: "Value") -> bool:
        """Whether either could stand in the other's place in a sentence."""
        return type(self) is type(other)


@dataclass(frozen=True, kw_only=True)
class Quantity(Value):
    amount: float
    units: tuple[Unit, ...] = ()
    """More than one where a sign is shared, as $ is."""
    step: float = 1
    """The place of the last digit written: 100,000 for "2.3 million"."""
    scale: float = 1
    """What a word such as "million" multiplied the digits by."""
    implied_scale: float = 1
    """What a question that asks for an amount "in millions" may multiply it by."""
    other_reading: float | None = None
    """The amount if its point separates thousands: 1250 for "1.250"."""
    has_decimal_comma: bool = False
    per: Unit | None = None
    """The period of a rate, as in "$10 a month"."""
    role: Literal["amount", "year", "label", "article"] = "amount"
    """A label is a page number or an ordinal. An article is "one" or 一个, which may mean "a"."""
    is_loss: bool = False
    """Whether words give it a minus sign, as in "down 5%" and "overdrawn by $20"."""
    is_rough: bool = False
    """Whether a word such as "about" comes with it."""

    @property
    def is_money(self) -> bool:
        return bool(self.units) and self.units[0].dimension.startswith("money")

    def match(self, other: Value) -> Match:
        if isinstance(other, Moment) and self.role == "year":
            return self.as_date().match(other)
        if not isinstance(other, Quantity):
            return "unrelated"
        if self.amount * other.amount < 0 and max(self, other, key=lambda one: one.amount).is_loss:
            return self.match(replace(other, amount=-other.amount))
        if self.spelled.endswith("0s") and other.role == "year":
            return "same" if 0 <= other.amount - self.amount < 10 else "different"
        found = self._match_as_written(other)
        if found != "same" and (self.implied_scale == 1) != (other.implied_scale == 1):
            scaled = self._scaled()._match_as_written(other._scaled())
            found = min(found, scaled, key=_BEST_FIRST.index)
        if found == "same" and self.per and other.per and self.per != other.per:
            return "different"
        return self._with_doubtful_separators(other, found)

    def is_like(self, other: Value) -> bool:
        if not isinstance(other, Quantity):
            return False
        return (self.role, bool(self.units)) == (other.role, bool(other.units))

    def _scaled(self) -> "Quantity":
        scale = self.implied_scale
        return replace(self, amount=self.amount * scale, step=self.step * scale, scale=scale)

    def _with_doubtful_separators(self, other: "Quantity", found: Match) -> Match:
        for one, another in ((self, other), (other, self)):
            if one.other_reading is not None and another.other_reading is None:
                if found == "same" and another.has_decimal_comma:
                    return "cannot_tell"
                if found == "different" and one.other_reading == another.amount:
                    return "cannot_tell"
        return found

    def _match_as_written(self, other: "Quantity") -> Match:
        if self.units and other.units:
            return self._match_with_units(other)
        if math.isclose(self.amount, other.amount, rel_tol=1e-12):
            return "same"
        if self.role != other.role and {self.role, other.role} != {"amount", "article"}:
            return "unrelated"
        return self._match_unequal(other, 1) if self.role == "amount" else "different"

    def _match_with_units(self, other: "Quantity") -> Match:
        for mine in self.units:
            for theirs in other.units:
                if _comparable(mine, theirs):
                    ratio = theirs.size / mine.size
                    # A conversion is rounded; a value in the same unit is not.
                    slack = 1e-12 if math.log10(ratio) % 1 == 0 else 0.01
                    if math.isclose(self.amount, other.amount * ratio, rel_tol=slack):
                        return "same"
                    return self._match_unequal(other, ratio)
        dimensions = {self.units[0].dimension, other.units[0].dimension}
        if dimensions == {"duration", "working days"}:
            in_days = {one.amount * one.units[0].size for one in (self, other)}
            return "cannot_tell" if len(in_days) == 1 else "different"
        families = {dimension.partition(":")[0] for dimension in dimensions}
        if families == {"degrees"} and self.amount != other.amount:
            return self._match_temperatures(other)
        return "different" if len(families) == 1 or self.amount == other.amount else "unrelated"

    def _match_temperatures(self, other: "Quantity") -> Match:
        celsius, fahrenheit = sorted((self, other), key=lambda one: one.units[0].dimension)
        gap = abs(celsius.amount * 1.8 + 32 - fahrenheit.amount)
        return "same" if gap <= min(celsius.step, 1) else "different"

    def _match_unequal(self, other: "Quantity", ratio: float) -> Match:
        """A more precise value that rounds to this one is the same, unless cents are at stake."""
        gap, size = abs(self.amount - other.amount * ratio), abs(self.amount)
        other_step = other.step * ratio
        if other_step < self.step and not (self.is_money and self.scale == 1):
            is_rounded = self.step < 1 or self.scale > 1 or self.is_rough
            if gap < self.step and (gap <= size / 1000 or (is_rounded and gap < self.step / 2)):
                return "same" if gap <= size * _ROUNDING else "cannot_tell"
        is_cut = gap < other_step and gap <= size / 1000
        if is_cut or (gap <= max(self.step, other_step) / 2 and gap <= size * _ROUNDING):
            return "cannot_tell"
        slack = (0, _ROUNDING, _ROUGHLY)[self.is_rough + other.is_rough]
        return "cannot_tell" if gap <= size * slack else "different"

    def as_date(self) -> "Moment":
        reading = (int(self.amount), None, None)
        return Moment(
            start=self.start, end=self.end, spelled=self.spelled, kind="date", readings=(reading,)
        )


def is_article(value: Value) -> bool:
    return isinstance(value, Quantity) and value.role == "article"


def _comparable(one: Unit, other: Unit) -> bool:
    shorter, longer = sorted((one.dimension, other.dimension), key=len)
    return longer == shorter or longer.startswith(f"{shorter}:")


@dataclass(frozen=True, kw_only=True)
class Moment(Value):
    kind: Literal["date", "time", "quarter", "days"]
    readings: tuple[tuple[int | None, ...], ...]
    """(year, month, day), (hour, minute, second), (quarter,) or (first weekday, last weekday).

    There are two for 3/4/2025, and for 9:00.
    """
    is_24_hour: bool = False
    """Whether it is a time such as 21:00, which nobody shortens to 9:00."""

    def match(self, other: Value) -> Match:
        if isinstance(other, Quantity) and other.role == "year":
            other = other.as_date()
        if not isinstance(other, Moment) or other.kind != self.kind:
            return "unrelated"
        found = [_match_parts(mine, theirs) for mine in self.readings for theirs in other.readings]
        best = min(found, key=_BEST_FIRST.index)
        if best != "same" or found[0] == "same":
            return best
        # They are the same only if one of them has its less likely meaning.
        if self.kind == "time":
            hour = min(one.readings[0][0] or 0 for one in (self, other))
            is_doubtful = self.is_24_hour or other.is_24_hour or hour >= 7
            return "cannot_tell" if is_doubtful else "same"
        return "cannot_tell" if len(self.readings) == len(other.readings) else "same"


def _match_parts(mine: tuple[int | None, ...], theirs: tuple[int | None, ...]) -> Match:
    wanted = [(part, other) for part, other in zip(mine, theirs, strict=True) if part is not None]
    shared = [part == other for part, other in wanted if other is not None]
    if not shared:
        return "unrelated"
    if not all(shared):
        return "different"
    return "same" if len(shared) == len(wanted) else "cannot_tell"


@dataclass(frozen=True, kw_only=True)
class Identifier(Value):
    """A code, version or address, such as INV-20931, P99 or 2.4.1."""

    key: str

    def match(self, other: Value) -> Match:
        if not isinstance(other, Identifier):
            return "unrelated"
        if self.key == other.key:
            return "same"
        if self.key.replace("-", "") == other.key.replace("-", ""):
            # 555-0100-22 may be 555010022, but A1-12 is not A11-2.
            return "different" if "-" in self.key and "-" in other.key else "cannot_tell"
        alike = self.key[0] == other.key[0] or abs(len(self.key) - len(other.key)) <= 1
        return "different" if alike else "unrelated"
