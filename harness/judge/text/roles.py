"""Who is what to whom, where a relation has a word for each of its two ends.

An entailment model goes by the order of the names, so it takes "Lena is Victor's manager" for
"Lena reports to Victor".
"""

import re
from itertools import chain
from typing import NamedTuple

from harness.judge.language import stance
from harness.judge.language.words import content_words, is_unspaced
from harness.judge.text.pairing import Pairing
from harness.judge.text.passage import Passage

_LINKS = re.compile(r"那里|那儿|手里|[是的向从给把被由了跟。,]|'s|\.$")
_GRAMMAR = {"is", "was", "the", "a", "an", "of", "to", "from", "by"}
_COPULA = re.compile(r"\b(?:is|was)\b|[是:]")
_AGENTLESS = re.compile(
    r"\b(?:is|was|are|were|been) (?:\w+(?:ed|en)|sold|bought|lent|sent|paid) (?!.*by )"
)
_COVERB = re.compile("[向从被跟]")
_BY = re.compile(r"\bby\b|[被由]")


class _Role(NamedTuple):
    end: int
    """1 or -1: the end of the relation that the text names."""
    holder: int
    """1 if the first party is at that end, and -1 if the second is."""
    is_inverted: bool
    """Whether that party is named last."""


def converse(pair: Pairing) -> int:
    """1 if the answer puts the golden's relation another way, and -1 if it reverses it."""
    if not pair.golden.is_short or stance.NEGATION.search(pair.golden.text):
        return 0
    for ends in stance.CONVERSES:
        if not (parties := _parties(pair, ends)):
            continue
        wanted = _role(pair.golden.text, ends, parties)
        said = [role for one in pair.answer.sentences if (role := _role(one.text, ends, parties))]
        if wanted and len(said) == 1:
            if wanted.end * wanted.holder != said[0].end * said[0].holder:
                return -1
            return int(wanted != said[0])
    return 0


def has_same_terms(pair: Pairing) -> bool:
    """Whether the two differ only in their order and their words for a relation."""
    golden, answer = (
        set(_LINKS.sub(" ", _unrelated(one.text, *chain(*stance.CONVERSES))).casefold().split())
        for one in (pair.golden, pair.answer)
    )
    return golden ^ answer <= _GRAMMAR


def _unrelated(text: str, *cues: re.Pattern[str]) -> str:
    for cue in cues:
        text = cue.sub(" ", text)
    return text


def _parties(pair: Pairing, ends: stance.Ends) -> tuple[str, str] | None:
    """The two names in the golden text, or else its first and last nouns."""
    rest = _unrelated(pair.golden.text, *ends)
    if rest == pair.golden.text:
        return None
    found = [name.text for name in Passage(rest).names]
    if len(found) > 2:
        return None
    if len(found) < 2:
        found = [
            part if is_unspaced(part) else part[word.start : word.end]
            for part in _LINKS.sub(" ", rest).split()
            for word in content_words(part)[:1]
        ]
    return (found[0], found[-1]) if len(set(found)) > 1 else None


def _role(sentence: str, ends: stance.Ends, parties: tuple[str, str]) -> _Role | None:
    """None unless the sentence has each party once, and one word for the relation."""
    terms = [
        (end, term)
        for end, cue in zip((1, -1), ends, strict=True)
        for term in cue.finditer(sentence)
    ]
    places = [
        list(re.finditer(rf"(?<![a-z]){re.escape(party)}(?![a-z])", sentence, re.IGNORECASE))
        for party in parties
    ]
    if {len(terms), *map(len, places)} != {1} or stance.NEGATION.search(sentence):
        return None
    end, term = terms[0]
    earlier, later = sorted((places[0][0], places[1][0]), key=re.Match.start)
    between = sentence[earlier.end() : later.start()]
    if not _relates(term, earlier, later, between):
        return None
    # As in "the manager of B is A", "B's manager is A" and "B is managed by A".
    is_inverted = bool(
        _COPULA.search(sentence, max(term.end(), earlier.end()), later.start())
        or _BY.search(between)
    )
    holder = later if is_inverted else earlier
    return _Role(end, 1 if holder is places[0][0] else -1, is_inverted)


def _relates(
    term: re.Match[str], earlier: re.Match[str], later: re.Match[str], between: str
) -> bool:
    """Not so in "the car that Omar sold" or "bread is sold at the shop"."""
    if term.start() < earlier.start():
        return bool(_COPULA.search(between))
    if term.start() < later.start():
        return not _AGENTLESS.search(between)
    is_linked = _COPULA.search(between) or _COVERB.search(between)
    return bool(is_linked) and not term.string.startswith("的", term.end())
