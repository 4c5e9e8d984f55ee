"""A text with its values, words and names picked out."""

import re
from collections.abc import Iterable
from functools import cached_property
from textwrap import wrap

from rapidfuzz import fuzz, process

from harness.judge.language.value import Value, is_article
from harness.judge.language.values import values_in
from harness.judge.language.words import Span, content_words, is_stop_word, is_unspaced, sentences

_NAME = re.compile(r"(?<![A-Za-z])[A-Z][A-Za-zÀ-ɏ]+(?: [A-Z][A-Za-zÀ-ɏ]+){0,4}")
_QUOTED = re.compile(r'(?<=["《])[^"《》,。 ]{2,20}(?=["》])')
_LONGEST_SENTENCE = 400
_SHORT_BYTES = 150
_MISSPELT = 80
_MOST_WORDS_FOR_FUZZ = 2000


class Passage:
    def __init__(self, plain_text: str) -> None:
        self.text = plain_text

    @cached_property
    def values(self) -> list[Value]:
        """In a text of any length, "one" and 一个 are taken for articles."""
        return [one for one in self.possible_values if len(self.text) < 12 or not is_article(one)]

    @cached_property
    def possible_values(self) -> list[Value]:
        return values_in(self.text)

    @cached_property
    def _without_values(self) -> str:
        return self.replacing(*((value, " " * (value.end - value.start)) for value in self.values))

    @cached_property
    def words(self) -> list[Span]:
        """The content words outside the values."""
        return content_words(self._without_values)

    @cached_property
    def vocabulary(self) -> dict[str, None]:
        return dict.fromkeys(word.text for word in self.words)

    @cached_property
    def names(self) -> list[Span]:
        """Runs of capitalised words, less a leading "The" or "In". Failing those, quoted titles."""
        names = []
        for found in _NAME.finditer(self._without_values):
            first, _, rest = found[0].partition(" ")
            if name := rest if is_stop_word(first) else found[0]:
                names.append(Span(name, found.end() - len(name), found.end()))
        quoted = (Span(found[0], *found.span()) for found in _QUOTED.finditer(self._without_values))
        return names or [title for title in quoted if content_words(title.text)]

    @cached_property
    def sentences(self) -> list["Passage"]:
        """A run-on sentence is broken up."""
        return [
            Passage(part)
            for one in sentences(self.text)
            for part in wrap(one.text.strip(), _LONGEST_SENTENCE)
        ]

    @property
    def is_sentence(self) -> bool:
        return self.text.endswith((".", "。", "!"))

    @property
    def is_short(self) -> bool:
        return len(self.text.encode()) < _SHORT_BYTES

    @property
    def only_value(self) -> Value | None:
        """The value, if the text is nothing else."""
        is_bare = len(self.values) == 1 and not self._without_values.strip(' ."。!\n')
        return self.values[0] if is_bare else None

    @cached_property
    def unspaced_share(self) -> float:
        return sum(map(is_unspaced, self.vocabulary)) / max(1, len(self.vocabulary))

    def spelling_of(self, word: str) -> str | None:
        """The stem as this text has it, allowing for a slip in a long word."""
        if word in self.vocabulary or (is_unspaced(word) and word in self.text):
            return word
        if len(word) < 5 or len(self.vocabulary) > _MOST_WORDS_FOR_FUZZ:
            return None
        alike = [
            own for own in self.vocabulary if own[0] == word[0] and abs(len(own) - len(word)) < 2
        ]
        near = process.extractOne(word, alike, scorer=fuzz.ratio, score_cutoff=_MISSPELT)
        return near[0] if near else None

    def share_of(self, words: Iterable[str]) -> float | None:
        """How many of the words it has, as a share. None if there are none."""
        found = [self.spelling_of(word) is not None for word in words]
        return sum(found) / len(found) if found else None

    def opens_sentence(self, name: Span) -> bool:
        before = self.text[max(0, name.start - 3) : name.start]
        return before.rstrip(' "')[-1:] in ("", ".", "!", "?", "\n")

    def is_proper(self, name: Span) -> bool:
        """Whether more than its place in a sentence makes it look like a name."""
        is_subject = self.text.startswith((" is ", " was "), name.end)
        is_whole = len(self.words) == 1
        return " " in name.text or is_whole or is_subject or not self.opens_sentence(name)

    def share_of_name(self, name: Span) -> float:
        """A middle name may be left out."""
        words = [word.text for word in content_words(name.text)]
        if len(words) > 2 and f"{words[0]} {words[-1]}" in self._stems:
            return 1
        return self.share_of(words) or 0

    @cached_property
    def _stems(self) -> str:
        return " ".join(word.text for word in self.words)

    def has_words_of(self, other: "Passage") -> bool:
        """Whether it has the other's words in one run, whatever their accents and endings."""
        return bool(other.words) and not other.values and f" {other._stems} " in f" {self._stems} "

    def states(self, value: Value) -> bool:
        return any(value.match(own) == "same" for own in self.values)

    def says_more_than(self, other: "Passage") -> bool:
        return not (
            all(map(other.spelling_of, self.vocabulary)) and all(map(other.states, self.values))
        )

    def replacing(self, *changes: tuple[Span | Value, str]) -> str:
        """The text with spans, which must not overlap, replaced."""
        parts, done = [], 0
        for span, new in sorted(changes, key=lambda change: change[0].start):
            parts += [self.text[done : span.start], new]
            done = span.end
        return "".join([*parts, self.text[done:]])
