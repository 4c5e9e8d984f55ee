"""Clauses of an answer that have traded words, which a model overlooks among the shared ones."""

import re
from collections.abc import Iterator, Sequence
from itertools import combinations

from harness.judge.language.words import vocabulary

_PARTY = re.compile(r"\b(?:we|you)\b|您|你|我们")
_ALIKE = 0.3


def _tokens(text: str) -> frozenset[str]:
    """Who pays matters here, so "we" and "you" count."""
    return frozenset((*vocabulary(text), *_PARTY.findall(text.lower())))


def crossed_clauses(facts: Sequence[str], answer: Sequence[str]) -> Iterator[int]:
    """The places of clauses that have traded words, as "A: y, B: x" has for "A: x, B: y"."""
    said = [_tokens(text) for text in answer]
    changes = []
    for wanted in map(_tokens, facts):
        overlaps = [len(wanted & own) / (len(wanted | own) or 1) for own in said]
        best = max(overlaps, default=0)
        if best >= _ALIKE:
            places = [at for at, overlap in enumerate(overlaps) if overlap == best]
            if not any(wanted <= own for own in said):
                changes += [(wanted, at, wanted - said[at], said[at] - wanted) for at in places]
    for (one, at, lost, gained), (other, other_at, other_lost, other_gained) in combinations(
        changes, 2
    ):
        traded, other_traded = lost & other_gained, other_lost & gained
        is_most = min(len(traded) / len(lost), len(other_traded) / len(other_lost)) >= 0.5
        if one != other and at != other_at and is_most:
            yield at
