"""Words that have traded places in an answer, which a model overlooks among the shared ones."""

import re
from collections.abc import Iterator, Sequence
from itertools import combinations, product

from harness.judge.language.words import vocabulary

_PARTY = re.compile(r"\b(?:we|you)\b|您|你|我们")
_ALIKE = 0.3
_TOKEN = re.compile(r"[a-z\d]+|[^\s.。!]")
_LONGEST_PARTY = 8
_SYMMETRIC = re.compile(
    r"^[,;]|[,;]$|\b(?:and|or|with)\b|[、和与或跟及]|^(?:is|are|was|were|是|为)$"
)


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


def exchanges_parties(fact: str, said: str) -> bool:
    """Whether it is the fact with two parts exchanged, as "Bo paid Ada" is for "Ada paid Bo"."""
    one, other = (_TOKEN.findall(text.casefold()) for text in (fact, said))
    if one == other or sorted(one) != sorted(other):
        return False
    changed = [at for at, pair in enumerate(zip(one, other, strict=True)) if pair[0] != pair[1]]
    one, other = (tokens[changed[0] : changed[-1] + 1] for tokens in (one, other))
    return any(
        (link := one[first:-last])
        and other == one[-last:] + link + one[:first]
        and not _SYMMETRIC.search(" ".join(link))
        for first, last in product(range(1, _LONGEST_PARTY + 1), repeat=2)
    )
