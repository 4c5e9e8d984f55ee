"""One answer beside one golden text, both parsed, with the models that read them."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache

from harness.judge.language import cues, language_of
from harness.judge.language.spelling import folded
from harness.judge.language.value import Match, Quantity, Value, is_article
from harness.judge.language.values import scale_asked_for, writes_decimal_comma
from harness.judge.language.words import is_stop_word
from harness.judge.text.alignment import SegmentIndex, Similarity, as_premise
from harness.judge.text.scorer import Relation, Scorer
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
UNKNOWN_TONE = 0.3
_NOT_LATIN = re.compile(r"[^\W\d\x00-\u02ff]{2}")


@dataclass(frozen=True)
class Readers:
    scorer: Scorer
    similarity: Similarity
    english_scorer: Scorer | None = None
    """A better one for English."""
    remark_tone: Callable[[str], float] = lambda _: UNKNOWN_TONE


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
    def __init__(self, question: str, golden: str, answer: Document, readers: Readers) -> None:
        question = folded(question[-_QUESTION_PARSED:])
        # One word, such as a case's name, is no context, and would stand in for the answer's words.
        question = "" if question.isascii() and question.isalnum() else question
        style = _number_style(question, golden, answer.words)
        self.readers = readers
        self.question = ParsedText(question, style)
        self.golden = ParsedText(folded(read_markdown(golden).words), style)
        self.answer = ParsedText(folded(answer.words), style)
        self.facts = _facts(golden, style)
        said = statements_of(answer)
        self.segments = segments_of([one for one in said if one.role != "source"] or said, style)

    @cached_property
    def answer_index(self) -> SegmentIndex:
        return SegmentIndex(self.segments, self.readers.similarity)

    @cached_property
    def golden_index(self) -> SegmentIndex:
        return SegmentIndex(self.facts, self.readers.similarity)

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

    @cached_property
    def _given(self) -> str:
        return f"{self.question.text}\n{self.golden.text}".casefold()

    def premise(self, segments: Sequence[Segment], fact: Segment) -> str:
        """A model cannot convert units, so values that surely match get the fact's spelling."""

        def respelled(segment: Segment) -> str:
            text = segment.text
            for said in reversed(segment.own.all_values):
                for wanted in fact.own.values:
                    is_whole = not (wanted.starts_range or said.starts_range)
                    is_like = wanted.is_like(said) or (is_article(said) and " " in said.spelled)
                    if is_whole and is_like and self.match(wanted, said) == "same":
                        text = text[: said.start] + wanted.spelled + text[said.end :]
                        break
            return cues.FRAMING.sub("", text, count=1) if segment.own.framing else text

        return as_premise(segments, respelled)

    def relation(self, premise: str, hypothesis: str, *, as_reply: bool = False) -> Relation:
        """With `as_reply`, both texts are read after the question."""
        question = self.question.text[-_QUESTION_READ:] if as_reply else ""
        texts = (f"{question} {text}".strip() for text in (premise, hypothesis))
        scorer = (self.is_english and self.readers.english_scorer) or self.readers.scorer
        return Relation(*scorer.score(*texts))
