"""A fact with two of its parts exchanged, where the answer seems to have done that.

A model is swayed by shared words, and often accepts "Bo paid Ada" for "Ada paid Bo". The exchanged
fact has the same words, so the answer supports it better only if it says something else.
"""

import re
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from itertools import combinations
from typing import NamedTuple

from harness.judge.language import cues
from harness.judge.language.moments import moments_in
from harness.judge.language.spelling import UNSPACED
from harness.judge.language.words import is_stop_word, stem, vocabulary

_TOKEN = re.compile(rf"[{UNSPACED}]|\d[\d,.]*\d|[^\W{UNSPACED}]+")
_PARTY = re.compile(r"\b(?:we|you)\b|您|你|我们")
_ALIKE = 0.3
_MOST_TOKENS = 80
_MOST_RUNS = 8
_LONGEST_PARTY = 24
_MOSTLY_SHARED = 0.75


class SharedRun(NamedTuple):
    """Words that both texts have in a row."""

    start: int
    end: int
    answer_start: int
    answer_end: int


def _shared_runs(fact: str, answer: str) -> list[SharedRun]:
    mine, theirs = (list(_TOKEN.finditer(text))[:_MOST_TOKENS] for text in (fact, answer))
    left, right = ([stem(token[0]) for token in side] for side in (mine, theirs))
    runs = []
    for _ in range(_MOST_RUNS):
        at, other, size = SequenceMatcher(None, left, right, autojunk=False).find_longest_match()
        if not size:
            break
        left[at : at + size], right[other : other + size] = ["<"] * size, [">"] * size
        last, other_last = mine[at + size - 1], theirs[other + size - 1]
        runs.append(
            SharedRun(mine[at].start(), last.end(), theirs[other].start(), other_last.end())
        )
    return sorted(runs)


def _is_party(text: str) -> bool:
    has_content = not all(map(is_stop_word, _TOKEN.findall(text))) or text == "A"
    return has_content and len(text.encode()) <= _LONGEST_PARTY


def exchanged_facts(fact: str, answer: str, *, in_any_words: bool) -> Iterator[str]:
    """Two parties count as exchanged if their order has changed and the voice has not."""
    runs = _shared_runs(fact, answer)
    for first, second in combinations(runs, 2):
        one, other = fact[first.start : first.end], fact[second.start : second.end]
        link = fact[first.end : second.start]
        earlier, later = sorted((first, second), key=lambda run: run.answer_start)
        own_link = answer[earlier.answer_end : later.answer_start]
        same_voice = bool(cues.PASSIVE.search(link)) == bool(cues.PASSIVE.search(own_link))
        has_pivot = any(
            first.end <= run.start < second.start
            and earlier.answer_end <= run.answer_start < later.answer_start
            for run in runs
        )
        if (
            (earlier is second) == same_voice
            and (has_pivot or (one[0].isupper() and other[0].isupper()))
            and _is_party(one)
            and _is_party(other)
            and one[-1].isdigit() == other[-1].isdigit()
            and any(moments_in(one)) == any(moments_in(other))
            and (len(one) == 1) == (len(other) == 1)
            and not cues.SYMMETRIC_LINK.fullmatch(link)
        ):
            exchanged = f"{fact[: first.start]}{other}{link}{one}{fact[second.end :]}"
            shared = sum(run.end - run.start + 1 for run in runs) / len(fact)
            are_names = one[0].isupper() and other[0].isupper() and len(fact) < 60
            if (shared > _MOSTLY_SHARED or are_names) and (in_any_words or link == own_link):
                yield exchanged


def converse(fact: str, answer: str) -> int:
    """For an answer that names the other end of a relation, as "manages" is for "reports to".

    It is 1 if the parties have changed places too, -1 if they have not, and otherwise 0.
    """
    for ends in cues.CONVERSES:
        mine, theirs = ([bool(end.search(text)) for end in ends] for text in (fact, answer))
        if sum(mine) == sum(theirs) == 1 and mine != theirs:
            runs = [one for one in _shared_runs(fact, answer) if _is_party(fact[one[0] : one[1]])]
            if len(runs) > 1:
                is_turned = runs[0].answer_start != min(one.answer_start for one in runs)
                is_passive = bool(cues.PASSIVE.search(fact)) != bool(cues.PASSIVE.search(answer))
                return 1 if is_turned != is_passive else -1
    return 0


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
