"""The separate facts of a golden text."""

import re

from harness.judge.language import stance
from harness.judge.language.words import sentences, split_after
from harness.judge.text.pairing import Pairing
from harness.judge.text.passage import Passage

_FACT_END = re.compile(r"[;、]|,(?! ?\d{4}\b|\d)|(?= and |(?<=[^\x00-\x7f]{2})(?:和|以及|并且))")
_PLACE = re.compile(r"(?:[A-Z][a-z]+ ?){1,3},(?: [A-Z][a-z]+){1,2}\.?")
"""As in "Austin, Texas"."""


def facts_of(pair: Pairing) -> list[Passage]:
    """Its sentences, clauses and list items that say something beyond the question."""
    if _PLACE.fullmatch(pair.golden.text):
        return [pair.golden]
    parts = [
        part.text.strip(" ,;、\n")
        for sentence in sentences(pair.golden.text)
        for part in split_after(_FACT_END, sentence.text)
    ]
    facts = [
        Passage(re.sub("^(?:and |和|以及|并且)", "", part))
        for part in dict.fromkeys(parts)
        if not (stance.YES.fullmatch(part) or stance.NO.fullmatch(part))
    ]
    return [fact for fact in facts if fact.says_more_than(pair.question)]
