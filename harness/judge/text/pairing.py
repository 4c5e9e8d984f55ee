"""One answer beside one golden text, both parsed, with the models that read them."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache

from harness.judge.language import cues, language_of
from harness.judge.language.spelling import folded, wording
from harness.judge.language.value import Match, Quantity, Value, is_article
from harness.judge.language.values import scale_asked_for, writes_decimal_comma
from harness.judge.language.words import is_stop_word
from harness.judge.text.alignment import SegmentIndex, Similarity, row_terms
from harness.judge.text.passages import Clause, Passage, passage_of
from harness.judge.text.readers import ClauseScore, Reader, read_pair
from harness.judge.text.segments import NumberStyle, ParsedText, Segment, segments_of
from harness.judge.text.weights import GoldenKind
from harness.records.document import Document
from harness.text.markdown import read_markdown
from harness.text.statements import claims_of, statements_of

_QUESTION_READ = 300
"""A model reads this many characters from the end of a question."""
_QUESTION_PARSED = 4000
_SHORT_GOLDEN = 150
_CLEARLY_ENGLISH = 0.25
"""With this share of English stop words, the language detector need not be loaded."""
_NOT_LATIN = re.compile(r"[^\W\d\x00-\u02ff]{2}")


@dataclass(frozen=True)
class Models:
    reader: Reader
    english_reader: Reader
    similarity: Similarity


@lru_cache(maxsize=256)
def _facts(golden: str, style: NumberStyle) -> list[Segment]:
    """A bare "Yes." is no fact beside others. It is compared with the answer's own opening."""
    claims = claims_of(read_markdown(golden))
    stated = [one for one in claims if len(one.text) > 5 or not yes_or_no(folded(one.text))]
    return segments_of(stated or claims, style)


def yes_or_no(text: str) -> int:
    """1 for a text that opens with a yes, -1 for a no, and otherwise 0."""
    return bool(cues.YES.match(text)) - bool(cues.NO.match(text))


def _is_english(text: str) -> bool:
    words = re.findall(r"[^\W\d]+", text)
    is_clear = sum(map(is_stop_word, words)) >= _CLEARLY_ENGLISH * len(words)
    return is_clear or language_of(text) == "en"


def _number_style(question: str, golden: str, answer: str) -> NumberStyle:
    has_comma = (
        writes_decimal_comma(f"{golden} {question}")
        and language_of(f"{question} {answer[:2000]}") != "en"
    )
    return NumberStyle(has_comma, scale_asked_for(question))


class Pairing:
    most_windows = 4
    """Of a long answer, for one group of facts. Word rules also see what does not fit."""

    def __init__(self, question: str, golden: str, answer: Document, models: Models) -> None:
        question = folded(question[-_QUESTION_PARSED:])
        # One word, such as a case's name, is no context, and would stand in for the answer's words.
        question = "" if question.isascii() and question.isalnum() else question
        style = _number_style(question, golden, answer.words)
        self.models = models
        self._ranked: dict[Segment, list[Segment]] = {}
        self.question = ParsedText(question, style)
        self.golden = ParsedText(folded(read_markdown(golden).words), style)
        self.answer = ParsedText(folded(answer.words), style)
        self.facts = _facts(golden, style)
        said = statements_of(answer)
        self.segments = segments_of([one for one in said if one.role != "source"] or said, style)

    @cached_property
    def answer_index(self) -> SegmentIndex:
        return SegmentIndex(self.segments, self.models.similarity)

    @cached_property
    def golden_index(self) -> SegmentIndex:
        return SegmentIndex(self.facts, self.models.similarity)

    @property
    def reader(self) -> Reader:
        return self.models.english_reader if self.is_english else self.models.reader

    @cached_property
    def scores(self) -> dict[Clause, ClauseScore]:
        return read_pair(self)

    @cached_property
    def most_essential(self) -> float:
        facts = set(self.facts)
        return max(one.essential for clause, one in self.scores.items() if clause.segment in facts)

    @cached_property
    def said_wording(self) -> str:
        return wording(self.answer.text)

    def ranked_for(self, fact: Segment) -> list[Segment]:
        """A row of a table or a list gives way to the row that the fact or the question names."""
        if fact not in self._ranked:
            hints = self.question.terms if fact.index == 0 else frozenset()
            found = self.answer_index.ranked(fact, hints)
            if fact.statement.cell or (len(self.facts) == len(fact.clauses) == 1):
                rows = {one: terms for one in found if (terms := row_terms(one))}
                named = [one for one, terms in rows.items() if terms <= (row_terms(fact) or hints)]
                found = [one for one in found if one in named or not (named and one in rows)]
            self._ranked[fact] = found
        return self._ranked[fact]

    def evidence_for(self, fact: Segment) -> list[Segment]:
        return self.answer_index.cover(fact.own.terms, self.ranked_for(fact))

    @cached_property
    def is_short(self) -> bool:
        """Whether the golden text is a phrase or a brief sentence, which leans on the question."""
        return len(self.facts) == 1 and len(self.facts[0].text.encode()) < _SHORT_GOLDEN

    @cached_property
    def is_phrase(self) -> bool:
        """Whether it is a name, a value or the like, and no sentence."""
        return self.is_short and not self.facts[0].text.endswith((".", "。", "!"))

    @property
    def kind(self) -> GoldenKind:
        return "phrase" if self.is_phrase else "sentence" if self.is_short else "passage"

    @cached_property
    def is_translated(self) -> bool:
        """Whether the two are in different scripts, so that missing words mean little."""
        has_words = bool(self.golden.words and self.answer.words)
        return has_words and self.golden.is_unspaced != self.answer.is_unspaced

    @cached_property
    def is_english(self) -> bool:
        texts = (self.question.text, self.golden.text, self.answer.text)
        if any(map(_NOT_LATIN.search, texts)):
            return False
        return all(_is_english(f"{texts[0][-200:]} {text[:500]}") for text in texts[1:])

    @cached_property
    def rule_share(self) -> float:
        """The share of the golden text that gives rules or instructions, as against describing."""
        rules = [
            bool(cues.INSTRUCTION.search(fact.text) or cues.CHARGE.search(fact.text))
            or any(isinstance(one, Quantity) and one.is_money for one in fact.own.values)
            for fact in self.facts[:20]
        ]
        return sum(rules) / len(rules)

    @cached_property
    def _is_about_versions(self) -> bool:
        return bool(cues.VERSION.search(f"{self.question.text} {self.golden.text}"))

    def match(self, wanted: Value, said: Value) -> Match:
        """As a version, 3.10 is not 3.1."""
        found = wanted.match(said)
        if found == "same" and self._is_about_versions:
            decimals = {one.spelled.partition(".")[2].strip() for one in (wanted, said)}
            return "different" if len(decimals) == 2 and all(map(str.isdigit, decimals)) else found
        return found

    def adds(self, cue: re.Pattern[str], text: str) -> re.Match[str] | None:
        """The first cue word in a text that neither the question nor the golden text has."""
        return next(
            (one for one in cue.finditer(text) if one[0].casefold() not in self._given), None
        )

    def adds_a_term(self, text: str) -> bool:
        """Whether it names a charge, an entitlement or a requirement that is new."""
        return any(
            self.adds(cue, text) for cue in (cues.CHARGE, cues.ENTITLEMENT, cues.REQUIREMENT)
        )

    @cached_property
    def said(self) -> list[Segment]:
        """What a model reads of the answer. "Enjoy free returns!" is more than a pleasantry."""
        return [
            one
            for one in self.segments
            if one.statement.role != "pleasantry" or self.adds_a_term(one.text)
        ] or self.segments

    @cached_property
    def _given(self) -> str:
        return f"{self.question.text}\n{self.golden.text}".casefold()

    def passages(
        self, facts: Sequence[Segment], segments: Sequence[Segment]
    ) -> tuple[Passage, Passage]:
        """The answer's and the golden text's, as a model reads them.

        A model cannot convert units, so a value that surely matches gets the golden spelling.
        """
        wanted = [one for fact in facts for one in fact.own.values if not one.starts_range]

        def respelled(clause: Clause) -> str:
            text, start, end = clause.span
            for said in reversed(clause.segment.own.all_values):
                if start <= said.start and said.end <= end and not said.starts_range:
                    is_counted = is_article(said) and " " in said.spelled
                    alike = (one for one in wanted if one.is_like(said) or is_counted)
                    same = [one.spelled for one in alike if self.match(one, said) == "same"]
                    if same and said.spelled not in same:
                        text = text[: said.start - start] + same[0] + text[said.end - start :]
            return text

        question = self.question.text[-_QUESTION_READ:]
        return passage_of(question, segments, respelled), passage_of(question, facts)
