"""The values that a text can state, and when two of them are the same."""

import math
from dataclasses import dataclass, replace
from typing import Literal

from harness.judge.language.units import Unit

Match = Literal["same", "vaguer", "different", "unrelated"]
"""How a value in an answer stands to one in a golden text."""


@dataclass(frozen=True, kw_only=True)
class Value:
    start: int
    end: int
    spelled: str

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
    role: Literal["amount", "year", "label", "article"] = "amount"
    """A label is a page number or an ordinal. An article is "one" or 一个, which may mean "a"."""
    is_loss: bool = False
    """Whether words give it a minus sign, as in "down 5%" and "overdrawn by $20"."""

    def match(self, other: Value) -> Match:
        if isinstance(other, Moment) and self.role == "year":
            return self.as_date().match(other)
        if not isinstance(other, Quantity):
            return "unrelated"
        if self.amount * other.amount < 0 and max(self, other, key=lambda one: one.amount).is_loss:
            return self.match(replace(other, amount=-other.amount))
        if self.spelled.endswith("0s") and other.role == "year":
            return "same" if 0 <= other.amount - self.amount < 10 else "different"
        if self.units and other.units:
            return self._match_with_units(other)
        if math.isclose(self.amount, other.amount, rel_tol=1e-12):
            return "same"
        if self.role != other.role and {self.role, other.role} != {"amount", "article"}:
            return "unrelated"
        return "vaguer" if self.role == "amount" and self._rounds_to(other, 1) else "different"

    def is_like(self, other: Value) -> bool:
        if not isinstance(other, Quantity):
            return False
        return (self.role, bool(self.units)) == (other.role, bool(other.units))

    def _match_with_units(self, other: "Quantity") -> Match:
        for mine in self.units:
            for theirs in other.units:
                if _comparable(mine, theirs):
                    ratio = theirs.size / mine.size
                    # A conversion is rounded; a value in the same unit is not.
                    slack = 1e-12 if math.log10(ratio) % 1 == 0 else 0.01
                    if math.isclose(self.amount, other.amount * ratio, rel_tol=slack):
                        return "same"
                    return "vaguer" if self._rounds_to(other, ratio) else "different"
        family = self.units[0].dimension.partition(":")[0]
        alike = other.units[0].dimension.startswith(family) or self.amount == other.amount
        return "different" if alike else "unrelated"

    def _rounds_to(self, other: "Quantity", ratio: float) -> bool:
        gap = abs(self.amount - other.amount * ratio)
        coarser = max(self.step, other.step * ratio)
        return gap <= coarser / 2 and gap <= abs(self.amount) * 0.03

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
    kind: Literal["date", "time", "quarter"]
    readings: tuple[tuple[int | None, ...], ...]
    """(year, month, day), (hour, minute) or (quarter,). Two if ambiguous, as 3/4/2025 is."""

    def match(self, other: Value) -> Match:
        if isinstance(other, Quantity) and other.role == "year":
            other = other.as_date()
        if not isinstance(other, Moment) or other.kind != self.kind:
            return "unrelated"
        found = {_match_parts(mine, theirs) for mine in self.readings for theirs in other.readings}
        order: tuple[Match, ...] = ("same", "vaguer", "different", "unrelated")
        return next(match for match in order if match in found)


def _match_parts(mine: tuple[int | None, ...], theirs: tuple[int | None, ...]) -> Match:
    wanted = [(part, other) for part, other in zip(mine, theirs, strict=True) if part is not None]
    shared = [part == other for part, other in wanted if other is not None]
    if not shared:
        return "unrelated"
    if not all(shared):
        return "different"
    return "same" if len(shared) == len(wanted) else "vaguer"


@dataclass(frozen=True, kw_only=True)
class Code(Value):
    """An identifier, version or address, such as INV-20931, P99 or 2.4.1."""

    key: str

    def match(self, other: Value) -> Match:
        if not isinstance(other, Code):
            return "unrelated"
        if self.key == other.key:
            return "same"
        alike = self.key[0] == other.key[0] or abs(len(self.key) - len(other.key)) <= 1
        return "different" if alike else "unrelated"
