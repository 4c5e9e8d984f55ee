"""Having a model read a pairing: how each clause of either text stands to the other text."""

from collections.abc import Iterable, Iterator, Sequence
from typing import TYPE_CHECKING, NamedTuple, Protocol

from harness.judge.text.passages import Clause, Passage
from harness.judge.text.scorer import Scorer
from harness.judge.text.segments import Segment, share_in

if TYPE_CHECKING:
    from harness.judge.text.pairing import Pairing

_WINDOW_BYTES = 2200
"""About 500 tokens, which is the most that the models were trained on."""


class ClauseScore(NamedTuple):
    """Probabilities. The last is for a clause of the answer, and the rest for one of a fact."""

    entails: float = 0
    contradicts: float = 0
    essential: float = 0.99
    harmful: float = 0


class Reader(Protocol):
    fact_bytes: int
    """How much of a golden text it takes at once. It always takes one fact."""

    def read(self, answer: Passage, golden: Passage) -> dict[Clause, ClauseScore]: ...


class PairReader:
    """Asks a plain scorer about each fact, and about each sentence of the answer."""

    fact_bytes = 0

    def __init__(self, scorer: Scorer) -> None:
        self._scorer = scorer

    def read(self, answer: Passage, golden: Passage) -> dict[Clause, ClauseScore]:
        scores = dict.fromkeys(
            golden.places, ClauseScore(*self._scorer.score(answer.text, golden.text))
        )
        for segment in dict.fromkeys(clause.segment for clause in answer.places):
            harmful = self._scorer.score(golden.text, segment.text)[1]
            scores |= {
                Clause(segment, one): ClauseScore(harmful=harmful) for one in segment.clauses
            }
        return scores


def _size(segments: Iterable[Segment]) -> int:
    return sum(len(one.text.encode()) for one in segments)


def _packed(segments: Sequence[Segment], room: int) -> Iterator[list[Segment]]:
    group: list[Segment] = []
    for segment in segments:
        if group and _size([*group, segment]) > room:
            yield group
            group = []
        group.append(segment)
    yield group


def read_pair(pair: "Pairing") -> dict[Clause, ClauseScore]:
    """In one pass if it all fits. Otherwise, each group of facts is read with its evidence."""
    reader, said = pair.reader, pair.said
    if reader.fact_bytes and _size([*pair.facts, *said]) <= _WINDOW_BYTES:
        return reader.read(*pair.passages(pair.facts, said))
    groups = list(_packed(pair.facts, reader.fact_bytes))
    # A sentence could seem an invention beside any fact but its own.
    nearest = {one: pair.golden_index.ranked(one)[0] for one in said if len(groups) > 1}
    scores: dict[Clause, ClauseScore] = {}
    for facts in groups:
        evidence = {one for fact in facts for one in pair.evidence_for(fact)}
        own = {one for one in said if nearest.get(one, facts[0]) in facts}
        terms = pair.question.terms.union(*(fact.own.terms for fact in facts))
        rest = sorted(
            own - evidence,
            key=lambda one: (
                -pair.adds_a_term(one.text),
                -share_in(one.own.terms, terms),
                -one.index,
            ),
        )
        room = max(_WINDOW_BYTES - _size([*facts, *evidence]), _WINDOW_BYTES // 4)
        for others in list(_packed(rest, room))[pair.most_windows - 1 :: -1]:
            window = sorted([*evidence, *others], key=lambda one: one.index)
            found = reader.read(*pair.passages(facts, window))
            scores |= {at: one for at, one in found.items() if at.segment in {*own, *facts}}
    return scores
