"""The chance and the two languages with which one case is written."""

from collections.abc import Sequence
from random import Random
from typing import Literal, TypeVar

T = TypeVar("T")
Language = Literal["en", "zh"]
Words = tuple[str, str]
"""The same thing in English and in Chinese."""

LANGUAGE_TAGS = ("en", "zh", "mixed")


class Author:
    """In a mixed case, the picture and the terms quoted from it are in the other language."""

    def __init__(self, series: str, index: int) -> None:
        self._series, self._index = series, index
        self.rng = Random(f"{series}/{index}")
        self.language_tag = LANGUAGE_TAGS[index % 3]
        choices: dict[str, list[tuple[Language, Language]]] = {
            "en": [("en", "en")],
            "zh": [("zh", "zh")],
            "mixed": [("en", "zh"), ("zh", "en")],
        }
        self.speaks, self.prints = self.rng.choice(choices[self.language_tag])
        self.control = index % 2 == 1
        """True for every other case of a series. Only some kinds of case have controls."""

    def say(self, english: str, chinese: str) -> str:
        """In the language of the question and its answer."""
        return english if self.speaks == "en" else chinese

    def say_any(self, *wordings: Words) -> str:
        return self.say(*self.rng.choice(wordings))

    def put(self, english: str, chinese: str) -> str:
        """In the language of the picture."""
        return english if self.prints == "en" else chinese

    def term(self, words: Words) -> str:
        """A common noun from the picture, as it stands in a sentence."""
        word = self.put(*words).lower()
        return word if self.speaks == self.prints else self.quote(words)

    def quote(self, words: Words) -> str:
        """A label from the picture, as a question cites it."""
        return self.say(f'"{self.put(*words)}"', f"“{self.put(*words)}”")

    def deal(self, options: Sequence[T]) -> T:
        """A random choice that a series repeats only after it has used all the options."""
        round_number, place = divmod(self._index, len(options))
        return Random(f"{self._series}/deal/{round_number}").sample(options, len(options))[place]
