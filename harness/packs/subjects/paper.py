"""A printed document with labelled fields, any of which can be left out or covered."""

from collections.abc import Callable
from dataclasses import dataclass, field
from random import Random
from typing import Any

from harness.packs.author import Author, Words
from harness.packs.drawing import finish, marks
from harness.packs.drawing.canvas import GREY, Box, Canvas, Point
from harness.packs.sample import Picture
from harness.packs.values import ChoiceValue, CodeValue, Day, Number, Value
from harness.records.blob import Blob


@dataclass(frozen=True)
class Field:
    label: Words
    value: Value


@dataclass
class Printer:
    """Prints fields, and notes where each value is or would have been."""

    author: Author
    left_out: Field | None
    places: dict[Field, Box] = field(default_factory=dict)

    def label(self, canvas: Canvas, at: Point, entry: Field, size: int = 15, **style: Any) -> None:
        canvas.text(at, self.author.put(*entry.label), size, **{"colour": GREY, **style})

    def value(self, canvas: Canvas, at: Point, entry: Field, size: int = 18, **style: Any) -> None:
        if entry == self.left_out:
            canvas = Canvas(1, 1, family=canvas.family)
        self.places[entry] = canvas.text(at, entry.value.printed(self.author.prints), size, **style)

    def stacked(self, canvas: Canvas, at: Point, entry: Field, size: int = 21) -> None:
        self.label(canvas, at, entry)
        self.value(canvas, (at[0], at[1] + size + 8), entry, size, bold=True)

    def spread(self, canvas: Canvas, at: Point, right: float, entry: Field, size: int = 17) -> None:
        self.label(canvas, at, entry, size - 1)
        self.value(canvas, (right, at[1]), entry, size, align="r", bold=True)


@dataclass(frozen=True)
class Paper:
    author: Author
    name: Words
    labels: tuple[Words, Words, Words, Words]
    """Of the code, day, amount and attribute."""
    code: CodeValue
    day: Day
    amount: Number
    attribute: ChoiceValue
    paint: Callable[["Paper", Printer, Random], Canvas]
    amount_is_a_sum: bool = False
    """Then hiding it hides nothing, as it can be worked out."""
    decoys: tuple[Number, ...] = ()
    """The other amounts on it."""

    @property
    def fields(self) -> list[Field]:
        values: tuple[Value, ...] = (self.code, self.day, self.amount, self.attribute)
        return [Field(label, value) for label, value in zip(self.labels, values, strict=True)]

    @property
    def hideable(self) -> list[Field]:
        return self.fields[: 2 if self.amount_is_a_sum else 3]

    def picture(self, hide: Field | None = None, covered: bool = False, stamp: str = "") -> Picture:
        """A hidden value is never drawn, so nothing of it can show through its cover."""

        def draw(rng: Random) -> Blob:
            printer = Printer(self.author, hide)
            canvas = self.paint(self, printer, rng)
            if hide and covered:
                marks.cover(canvas, printer.places[hide], rng)
            if stamp:
                marks.stamp(canvas, (canvas.width * 0.68, canvas.height - 52), stamp, rng)
            return finish.photo(canvas, rng) if rng.random() < 0.55 else finish.flat(canvas)

        return draw
