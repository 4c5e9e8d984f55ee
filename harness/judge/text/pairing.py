"""What an answer has of a golden text, as far as words and values show."""

from dataclasses import dataclass, replace
from functools import cached_property
from re import Pattern

from harness.judge.language import stance
from harness.judge.language.value import Match, Quantity, Value, is_article
from harness.judge.language.words import Span, vocabulary
from harness.judge.text.outright import outright
from harness.judge.text.passage import Passage

_MOST_RIVALS = 3


@dataclass(frozen=True)
class KeyValue:
    """A value of the golden text, and how the answer's values stand to it."""

    value: Value
    same: list[Value]
    vaguer: list[Value]
    rivals: list[Value]
    """Other values of its kind, which the golden text does not have."""

    @property
    def is_count(self) -> bool:
        """Not so for 一 in 一只猫, unless the answer has a number to set against it."""
        return not all(map(is_article, (self.value, *self.same, *self.rivals)))


@dataclass(frozen=True)
class Pairing:
    question: Passage
    golden: Passage
    answer: Passage

    def with_answer(self, text: str) -> "Pairing":
        return Pairing(self.question, self.golden, Passage(text))

    @cached_property
    def key_values(self) -> list[KeyValue]:
        """The golden's values, less those that the question gives away."""
        strangers = [
            one
            for one in self.answer.values
            if all(self.match(own, one) != "same" for own in self.golden.values)
        ]
        new = [value for value in self.golden.values if not self._is_given(value)]
        said = self.answer.values or self.answer.possible_values
        keys = [
            KeyValue(
                value,
                same=[one for one in said if self.match(value, one) == "same"],
                vaguer=[
                    one for one in self.answer.values if self.match(value, one) == "cannot_tell"
                ],
                rivals=[one for one in strangers if self.match(value, one) == "different"],
            )
            for value in new
        ]
        return [key for key in keys if key.is_count]

    def match(self, wanted: Value, said: Value) -> Match:
        """As a version, 3.10 is not 3.1."""
        found = wanted.match(said)
        decimals = {one.spelled.partition(".")[2].strip() for one in (wanted, said)}
        if found == "same" and len(decimals) == 2 and all(map(str.isdigit, decimals)):
            context = f"{self.question.text} {self.golden.text}"
            return "different" if stance.VERSION.search(context) else found
        return found

    def _is_given(self, value: Value) -> bool:
        """A value is not given away if the question offers others too, as a pasted table does."""
        if not self.question.states(value) or not self.golden.says_more_than(self.question):
            return False
        offered = (one for one in self.question.values if value.match(one) == "different")
        return all(map(self.golden.states, offered))

    @cached_property
    def missing_values(self) -> list[KeyValue]:
        return [key for key in self.key_values if not key.same]

    @cached_property
    def conflicts(self) -> list[tuple[Value, Value]]:
        """Each missing value that has another in its place."""
        return [
            (key.value, rival)
            for key in self.missing_values
            if not key.vaguer
            for rival in key.rivals[:_MOST_RIVALS]
            if self._is_offered(rival, key.value) or not self.question.states(rival)
        ]

    def _is_offered(self, rival: Value, wanted: Value) -> bool:
        """Whether a value from the question is a candidate for the answer, and not its setting."""
        same_measure = isinstance(rival, Quantity) and bool(rival.units) and rival.is_like(wanted)
        return same_measure or self.question.states(wanted)

    @cached_property
    def key_words(self) -> list[Span]:
        """The golden's words that the question does not give away, if it has any."""
        new = [word for word in self.golden.words if not self.question.spelling_of(word.text)]
        return new if new or self.key_values else self.golden.words

    @cached_property
    def new_words(self) -> list[Span]:
        """What the answer adds to the question."""
        return [word for word in self.answer.words if not self.question.spelling_of(word.text)]

    @cached_property
    def is_translated(self) -> bool:
        """Whether the two are in different scripts, so that missing words mean little."""
        crossed = abs(self.golden.unspaced_share - self.answer.unspaced_share) > 0.5
        return crossed and bool(self.golden.words and self.answer.words)

    @cached_property
    def word_recall(self) -> float | None:
        words = {word.text for word in self.key_words}
        for name in self.key_names:
            if self.answer.share_of_name(name) == 1:
                words -= {
                    word for word in vocabulary(name.text) if not self.answer.spelling_of(word)
                }
        return self.answer.share_of(words)

    @cached_property
    def recall(self) -> float:
        """The share of the key that the answer has. Values count for more than words."""
        if not self.key_values:
            return self.word_recall or 0
        values = 1 - len(self.missing_values) / len(self.key_values)
        return values if self.word_recall is None else (2 * values + self.word_recall) / 3

    @property
    def lacks_key(self) -> bool:
        return self.recall == 0 and not self.is_translated

    @cached_property
    def mentions(self) -> list[Span | Value]:
        """Where the answer has the golden's values, or else its key words."""
        if self.key_values:
            return [one for key in self.key_values for one in key.same]
        if self.recall < 0.5:
            return []
        spellings = {self.answer.spelling_of(word.text) for word in self.key_words}
        return [word for word in self.answer.words if word.text in spellings]

    @cached_property
    def key_names(self) -> list[Span]:
        return [name for name in self.golden.names if self.question.share_of_name(name) < 1]

    @cached_property
    def other_names(self) -> list[Span]:
        """Names in the answer that are in neither the question nor the golden text."""
        return [
            name
            for name in self.answer.names
            if self.question.share_of_name(name) < 1
            and self.golden.share_of_name(name) < 1
            and (
                " " in name.text
                or not self.answer.opens_sentence(name)
                or len(self.answer.text) < 25
            )
        ]

    @cached_property
    def key_sentence(self) -> str:
        """The answer's sentence with the most of the key, and then of the question."""
        pairs = [replace(self, answer=one) for one in self.answer.sentences]
        topic = self.question.vocabulary
        best = max(
            pairs, key=lambda one: (one.recall, one.answer.share_of(topic) or 0), default=self
        )
        return best.answer.text

    @cached_property
    def respelled(self) -> str:
        """The answer as the model reads it: outright, and with the golden's spelling of values."""
        changes = {
            one: key.value.spelled
            for key in self.key_values
            for one in key.same
            if one.is_like(key.value) and one.match(key.value) == "same"
        }
        text = self.answer.replacing(*changes.items())
        may_dissent = any(map(self.answer_adds, (stance.HEARSAY, stance.CONTRAST)))
        return text if may_dissent else outright(text, self.golden.text)

    def answer_adds(self, cue: Pattern[str], within: str | None = None) -> bool:
        """Whether the answer has a cue word that neither the question nor the golden text has."""
        given = f"{self.question.text}\n{self.golden.text}".casefold()
        text = self.answer.text if within is None else within
        return any(found[0].casefold() not in given for found in cue.finditer(text))
