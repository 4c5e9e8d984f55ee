"""Whether the answer gives each value of a fact, and gives it for the same thing."""

import math
import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import product
from typing import Literal

from harness.judge.language import cues
from harness.judge.language.value import Quantity, Value, is_article
from harness.judge.language.words import is_unspaced
from harness.judge.text.pairing import Pairing
from harness.judge.text.segments import Segment, key_of, share_in

_CLAUSE_BREAK = re.compile(r"[,、;(]|\b(?:and|but|while|whereas|or|against)\b")
_DIRECTION = re.compile(r"(?:\b(from|to)|([从到至])) ?\Z")
_SWAPPED = 0.25
_BETTER_PLACE = 0.25


@dataclass(frozen=True, eq=False)
class Mention:
    """A value where it stands."""

    value: Value
    segment: Segment

    @cached_property
    def context(self) -> dict[str, float]:
        """The terms that tell what the value is for, weighted by how near they are."""
        own, value = self.segment.own, self.value
        weights = dict.fromkeys(self.segment.setting.stems, 0.15)
        others = [one for one in own.values if one is not value]
        labels = [(key_of(one), one.start, one.end) for one in others if not _is_amount(one)]
        for term, start, end in [*own.words, *labels]:
            gap = (end, value.start) if end <= value.start else (value.end, start)
            breaks = len(_CLAUSE_BREAK.findall(own.text, *gap))
            is_past_a_peer = any(
                gap[0] <= one.start < gap[1] and _are_peers(value, one) for one in others
            )
            weight = (0.5 if end <= value.start else 0.2) if breaks else 1
            weight = 1 if self.segment.statement.cell else weight * (0.3 if is_past_a_peer else 1)
            for part in (term, *term) if is_unspaced(term) else (term,):
                weights[part] = max(weights.get(part, 0), weight)
        if direction := _DIRECTION.search(own.text, 0, value.start):
            weights[direction[0].strip()] = 0.7
        return weights

    def likeness(self, other: "Mention") -> float:
        return _cosine(self.context, other.context)


def _is_amount(value: Value) -> bool:
    return isinstance(value, Quantity) and value.role == "amount"


def _are_peers(one: Value, other: Value) -> bool:
    return (
        one.is_like(other)
        and one.match(other) == "different"
        and not one.starts_range
        and not other.starts_range
    )


def _cosine(one: dict[str, float], other: dict[str, float]) -> float:
    length = math.hypot(*one.values()) * math.hypot(*other.values())
    return sum(weight * other.get(term, 0) for term, weight in one.items()) / (length or 1)


def _difference(one: Mention, other: Mention) -> dict[str, float]:
    terms = {*one.context, *other.context}
    return {term: one.context.get(term, 0) - other.context.get(term, 0) for term in sorted(terms)}


@lru_cache(maxsize=4096)
def mentions_in(segment: Segment) -> list[Mention]:
    return [Mention(value, segment) for value in segment.own.all_values]


@dataclass(frozen=True)
class StatedValue:
    wanted: Mention
    outcome: Literal["same", "cannot_tell", "absent", "different", "misplaced", "swapped"]
    said: Mention | None = None
    rivals: tuple[Mention, ...] = ()
    """Values of its kind near the evidence, which the golden text does not have."""

    @property
    def is_wrong(self) -> bool:
        return self.outcome in ("different", "swapped")


def stated_values(pair: Pairing, fact: Segment, nearby: Sequence[Segment]) -> list[StatedValue]:
    """For each value of the fact that the question does not give away. `nearby` is best first."""
    said = [mention for segment in nearby for mention in mentions_in(segment)]
    wanted = [one for one in mentions_in(fact) if one.value in fact.own.values]
    if pair.golden.terms - pair.question.terms:
        wanted = [one for one in wanted if not _is_given(pair, one.value)]
    found = (_stated(pair, one, said, nearby[0]) for one in wanted)
    return [
        one
        for one in found
        if one.outcome != "absent" or not _goes_without_saying(pair, one.wanted)
    ]


def _goes_without_saying(pair: Pairing, wanted: Mention) -> bool:
    """A count of 1 is often "a", $0 is "free", and "first" is in "she won"."""
    value = wanted.value
    if not isinstance(value, Quantity) or pair.is_phrase:
        return False
    # In "There are three ways", the count is said by naming them.
    is_count = not value.units and (
        value.amount == 1 or (value.spelled.isalpha() and not pair.is_short)
    )
    return value.role == "label" or value.amount == 0 or is_count


def _is_given(pair: Pairing, value: Value) -> bool:
    """A value is not given away if the question offers others too, as a pasted table does."""
    offered = (one for one in pair.question.values if value.match(one) == "different")
    return pair.question.states(value) and all(map(pair.golden.states, offered))


def _stated(pair: Pairing, wanted: Mention, said: list[Mention], best: Segment) -> StatedValue:
    found: dict[str, list[Mention]] = {
        "same": [],
        "cannot_tell": [],
        "different": [],
        "unrelated": [],
    }
    for one in sorted(said, key=lambda one: -wanted.likeness(one)):
        is_denied = cues.is_denied(one.segment.text, one.value.start, one.value.end)
        if not is_denied or wanted.segment.own.is_negated:
            found[pair.match(wanted.value, one.value)].append(one)
    others = [one for one in found["different"] if not is_article(one.value)]
    rivals = tuple(one for one in others if not pair.golden.states(one.value))
    if same := found["same"]:
        peers = [one for one in others if wanted.value.is_like(one.value)]
        if swapped := next((one for one in peers if _is_swap(pair, wanted, same, one)), None):
            return StatedValue(wanted, "swapped", swapped, rivals)
        if crossed := next(
            (one for one in peers if _is_swap(pair, wanted, same, one, sure=False)), None
        ):
            return StatedValue(wanted, "misplaced", crossed, rivals)
        fits = wanted.likeness(same[0]) + _BETTER_PLACE
        if peers and wanted.likeness(peers[0]) > fits and not _is_own(pair, wanted, peers[0]):
            return StatedValue(wanted, "misplaced", peers[0], rivals)
        return StatedValue(wanted, "same", same[0], rivals)
    if found["cannot_tell"]:
        return StatedValue(wanted, "cannot_tell", found["cannot_tell"][0], rivals)
    for one in () if cues.EXAMPLE.search(wanted.segment.text, 0, wanted.value.start) else others:
        is_aligned = one.segment is best and _is_about(pair, wanted.segment, best)
        is_aligned = is_aligned or wanted.likeness(one) > 0.4
        if is_aligned and not _is_own(pair, wanted, one) and _could_replace(pair, wanted, one):
            return StatedValue(wanted, "different", one, rivals)
    elsewhere = (one for part in pair.segments for one in mentions_in(part) if part not in (best,))
    same_elsewhere = next(
        (one for one in elsewhere if pair.match(wanted.value, one.value) == "same"), None
    )
    return StatedValue(wanted, "same" if same_elsewhere else "absent", same_elsewhere, rivals)


def _is_about(pair: Pairing, fact: Segment, said: Segment) -> bool:
    """Among several facts, the best match of one may still be about another."""
    if len(pair.facts) == 1 or share_in(fact.own.stems, said.own.stems | said.setting.stems) >= 0.3:
        return True
    return pair.models.similarity(fact.text, said.text) > 0.6


def _could_replace(pair: Pairing, wanted: Mention, said: Mention) -> bool:
    """A value from the question is its setting, unless it measures the same thing."""
    has_units = isinstance(said.value, Quantity) and bool(said.value.units)
    if pair.question.states(said.value) and not pair.question.states(wanted.value):
        return has_units and said.value.is_like(wanted.value)
    return pair.is_short or wanted.value.is_like(said.value) or not isinstance(said.value, Quantity)


def _owners(pair: Pairing, said: Mention) -> list[Mention]:
    """Where the golden text has a value of the answer."""
    holders = pair.golden_index.holders(key_of(said.value)) or pair.facts[:40]
    found = (one for fact in holders for one in mentions_in(fact))
    return [one for one in found if pair.match(one.value, said.value) == "same"]


def _is_own(pair: Pairing, wanted: Mention, said: Mention) -> bool:
    """Whether the golden text has that value too, and for much the same thing."""
    return any(one.likeness(said) >= wanted.likeness(said) - 0.15 for one in _owners(pair, said))


def _is_swap(
    pair: Pairing, wanted: Mention, same: list[Mention], said: Mention, sure: bool = True
) -> bool:
    """Whether the words that tell two values apart in the golden text point the other way."""
    owners = _owners(pair, said)
    if not owners or (sure and wanted.likeness(said) <= wanted.likeness(same[0])):
        return False
    for owner, one in product(owners, same):
        mine, theirs = _difference(wanted, owner), _difference(one, said)
        if sure and _cosine(mine, theirs) > -_SWAPPED:
            return False
        products = [weight * theirs.get(term, 0) for term, weight in mine.items()]
        if not sure and sum(products) > -0.6:
            return False
    return True
