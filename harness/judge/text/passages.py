"""Segments as the one text that a model reads, with the place of each clause in it."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from harness.judge.language.words import TextSpan
from harness.judge.text.segments import Segment


class Clause(NamedTuple):
    segment: Segment
    span: TextSpan


class Passage(NamedTuple):
    text: str
    places: dict[Clause, tuple[int, int]]


Spelling = Callable[[Clause], str]


def passage_of(
    question: str, segments: Sequence[Segment], spell: Spelling = lambda one: one.span.text
) -> Passage:
    """After the question, without which "Paris" says nothing. A list keeps its introduction."""
    text, places, intro = question, {}, ""
    for segment in segments:
        statement = segment.statement
        if segment.intro != intro and not text.rstrip(":.。").endswith(segment.intro[:-1]):
            text += f" {segment.intro}"
        intro = segment.intro
        opens_step = statement.step and statement.start == 0
        text += f" {statement.step}. " if opens_step else " " * bool(text)
        for span in segment.clauses:
            spelled = spell(Clause(segment, span))
            places[Clause(segment, span)] = len(text), len(text) + len(spelled)
            text += spelled
        text += ("。" if segment.own.is_unspaced else ".") * text[-1:].isalnum()
    return Passage(text, places)
