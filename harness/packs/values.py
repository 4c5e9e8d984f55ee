"""The values that cases ask for. Each knows how it is printed, and how an answer may spell it."""

import re
from dataclasses import dataclass, replace
from datetime import date
from decimal import Decimal
from random import Random
from typing import Self

from harness.packs.author import Language, Words
from harness.packs.vocabulary import SYNONYMS

NUMBER_ENDS = r"(?![.,]?\d)"
_MONTHS = "Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec"


@dataclass(frozen=True)
class Number:
    amount: Decimal
    form: str = "{}"
    """Where the digits go among currency signs and units."""

    placeholder = ("number", "数字")
    rivals = r"\d"

    @classmethod
    def of(cls, whole: int, form: str = "{}") -> Self:
        return cls(Decimal(whole), form)

    @property
    def pattern(self) -> str:
        whole, _, fraction = f"{self.amount:,}".partition(".")
        fraction = fraction.rstrip("0")
        tail = rf"\.{fraction}0*" if fraction else r"(?:\.0+)?"
        return whole.replace(",", ",?") + tail + NUMBER_ENDS

    @property
    def json(self) -> float:
        return float(self.amount) if self.amount % 1 else int(self.amount)

    def printed(self, language: Language) -> str:
        return self.form.format(f"{self.amount:,}")

    def reworded(self, language: Language) -> str:
        return f"{self.amount.normalize():f}"

    def near_miss(self, rng: Random) -> Self:
        step = 10 if self.amount > 100 else 1
        return replace(self, amount=self.amount + step * rng.randint(2, 7))


@dataclass(frozen=True)
class Day:
    day: date

    placeholder = ("date", "日期")
    rivals = r"\d"

    @classmethod
    def random(cls, rng: Random) -> Self:
        """After the 12th, so that no order of day and month is ambiguous, and before December."""
        return cls(date(rng.choice((2025, 2026)), rng.randint(1, 11), rng.randint(13, 28)))

    def next_month(self, rng: Random) -> Self:
        return type(self)(self.day.replace(month=self.day.month + 1, day=rng.randint(13, 28)))

    @property
    def _month(self) -> str:
        return _MONTHS.split()[self.day.month - 1]

    @property
    def pattern(self) -> str:
        year, month, day = self.day.year, f"0?{self.day.month}", self.day.day
        name, nth = rf"{self._month}\w*\.?", f"{day}(?:st|nd|rd|th)?"
        in_digits = f"(?:{year} ?[-/.年] ?)?{month} ?[-/.月] ?{day}|{day}[-/.]{month}"
        in_words = f"{nth}[ -](?:of )?{name}|{name} (?:the )?{nth}"
        return rf"(?:{in_digits}|{in_words})(?:[-/., ]+{year})?(?!\d)"

    @property
    def json(self) -> str:
        return self.day.isoformat()

    def printed(self, language: Language) -> str:
        day = self.day
        if language == "zh":
            return f"{day.year}年{day.month}月{day.day}日"
        return f"{day.day} {self._month} {day.year}"

    def reworded(self, language: Language) -> str:
        day = self.day
        return self.json if language == "zh" else f"{self._month} {day.day}, {day.year}"

    def near_miss(self, rng: Random) -> Self:
        others = [day for day in range(13, 29) if day != self.day.day]
        return type(self)(self.day.replace(day=rng.choice(others)))


@dataclass(frozen=True)
class CodeValue:
    text: str

    placeholder = ("code", "编号")
    rivals = r"\d"

    @classmethod
    def random(cls, rng: Random, digits: int) -> Self:
        """With no letter that looks like a digit."""
        letters = "".join(rng.sample("ACEFHKMNPRTWXY", 2))
        return cls(f"{letters}{rng.randrange(10 ** (digits - 1), 10**digits)}")

    @property
    def pattern(self) -> str:
        return rf"\b{re.escape(self.text)}\b"

    @property
    def json(self) -> str:
        return self.text

    def printed(self, language: Language) -> str:
        return self.text

    def reworded(self, language: Language) -> str:
        return f"`{self.text}`"

    def near_miss(self, rng: Random) -> Self:
        last = (int(self.text[-1]) + rng.randint(1, 9)) % 10
        return type(self)(f"{self.text[:-1]}{last}")


@dataclass(frozen=True)
class ChoiceValue:
    """One of a few named things. An answer may name it in either language."""

    words: Words
    among: tuple[Words, ...]

    placeholder = ("name", "名称")

    @classmethod
    def random(cls, rng: Random, among: tuple[Words, ...]) -> Self:
        return cls(rng.choice(among), among)

    @property
    def others(self) -> list[Words]:
        return [words for words in self.among if words != self.words]

    @property
    def pattern(self) -> str:
        return naming(self.words)

    @property
    def rivals(self) -> str:
        return "|".join(map(naming, self.others))

    def printed(self, language: Language) -> str:
        return self.words[language == "zh"]

    def reworded(self, language: Language) -> str:
        return self.printed(language).lower()

    def near_miss(self, rng: Random) -> Self:
        return replace(self, words=rng.choice(self.others))


Value = Number | Day | CodeValue | ChoiceValue


def naming(words: Words) -> str:
    english, chinese = words
    return "|".join((rf"\b{english.removesuffix('s')}s?\b", chinese, *SYNONYMS.get(english, ())))
