"""Finding the segments of one text that speak of a segment of another."""

import math
from collections import defaultdict
from collections.abc import Callable, Sequence

from harness.judge.text.segments import ParsedText, Segment, has_term

Similarity = Callable[[str, str], float]

_CANDIDATES = 24
"""Only so many segments are embedded for one search, which keeps the cost linear."""
_FEW_CANDIDATES = 5
_CLEAR_MATCH = 0.66
"""With this share of its rare words in one segment, a search needs no embedding."""
_MOST_EVIDENCE = 4
_WORTH_ADDING = 0.07
_SHORT_KEY = 24


class SegmentIndex:
    def __init__(self, segments: Sequence[Segment], similarity: Similarity) -> None:
        self.segments = segments
        self._similarity = similarity
        self._holders: dict[str, list[Segment]] = defaultdict(list)
        for segment in segments:
            for term in segment.own.terms:
                self._holders[term].append(segment)
        self.terms = frozenset(self._holders).union(*(one.setting.terms for one in segments))

    def holders(self, term: str) -> list[Segment]:
        return self._holders.get(term, [])

    def _rarity(self, term: str) -> float:
        return math.log(1 + (len(self.segments) + 1) / (len(self._holders.get(term, ())) + 1))

    def _overlap(self, terms: frozenset[str], segment: Segment) -> float:
        own = sum(self._rarity(term) for term in terms if has_term(segment.own.terms, term))
        leaned_on = (terms & segment.setting.terms) - segment.own.terms
        return own + sum(map(self._rarity, leaned_on)) / 2

    def ranked(self, wanted: Segment, hints: frozenset[str] = frozenset()) -> list[Segment]:
        """The likeliest first, by rare words, values and meaning. Hints count a little too."""
        terms, hints = wanted.own.terms, (hints | wanted.setting.terms) - wanted.own.terms
        total = sum(map(self._rarity, terms)) or 1
        scores = dict.fromkeys(self.segments[:_CANDIDATES], 0.0)
        for term in terms:
            for holder in self._holders.get(term, ()):
                scores[holder] = scores.get(holder, 0) + self._rarity(term)
        candidates = sorted(scores, key=lambda one: -scores[one])[:_CANDIDATES]
        hinted = sum(map(self._rarity, hints)) or 1
        scores = {
            one: self._overlap(terms, one) / total + 0.25 * self._overlap(hints, one) / hinted
            for one in candidates
        }
        best = max(scores.values())
        if len(scores) > 1 and best < _CLEAR_MATCH:
            candidates.sort(key=lambda one: -scores[one])
            for one in candidates[: _FEW_CANDIDATES if best > _CLEAR_MATCH / 2 else None]:
                scores[one] += 0.7 * max(0, self._similarity(wanted.text, one.text))
        return sorted(candidates, key=lambda one: (-round(scores[one], 6), one.index))

    def cover(self, terms: frozenset[str], ranked: Sequence[Segment]) -> list[Segment]:
        """The best segment, and the fewest others that have the terms which it lacks."""
        total = sum(map(self._rarity, terms)) or 1
        chosen = list(ranked[:1])
        while len(chosen) < _MOST_EVIDENCE * (3 if ranked[0].intro else 1):
            terms = frozenset(term for term in terms if not has_term(chosen[-1].own.terms, term))
            gains = {one: sum(map(self._rarity, terms & one.own.terms)) for one in ranked}
            best = max(ranked, key=gains.__getitem__)
            has_value = any(term[0] == "#" for term in terms & best.own.terms)
            if gains[best] / total < _WORTH_ADDING and not has_value:
                break
            chosen.append(best)
        return chosen


def row_terms(segment: Segment) -> frozenset[str]:
    """What a table row or a line such as "Leeds: Ana" is about. Other segments have none."""
    name, colon, rest = segment.text.partition(": " if segment.text.isascii() else ":")
    name = name if colon and rest and len(name) <= _SHORT_KEY else ""
    cell = segment.statement.cell
    return ParsedText(cell.row if cell else name, segment.own.style).terms
