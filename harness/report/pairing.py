"""Reading two runs for a comparison, and finding each case of one in the other."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from harness.records.case import CaseKey
from harness.records.errors import HarnessError
from harness.records.results import CaseResult, Run, Status
from harness.report.figures import Spending
from harness.report.folder import RunFolder
from harness.report.wording import clipped
from harness.store import History
from harness.store.attempts import (
    first_attempt_score,
    first_attempts,
    is_cached,
    shown_attempt,
    shown_turn,
    timed_answers,
)

_LONGEST_TEXT = 2000


@dataclass
class ComparedCase:
    """What a comparison needs of one case in one run."""

    key: CaseKey
    tags: tuple[str, ...]
    opening: str
    """The first question, as the case has it."""
    status: Status
    score: float | None
    """The share of its first attempts that were right. None if none reached the model."""
    cached: bool
    question: str = ""
    answer: str = ""
    reason: str = ""
    spending: Spending = field(default_factory=Spending)


_Match = Callable[[ComparedCase], tuple[str, ...]]
# Ids such as case_001 recur in unrelated chains, so across chains the question must agree too.
_WAYS_TO_MATCH: tuple[_Match, ...] = (
    lambda each: (each.key.case, each.key.variant, each.key.chain, each.key.target),
    lambda each: (each.key.case, each.key.variant, each.key.chain),
    lambda each: (each.key.case, each.key.variant, each.opening, each.key.target),
    lambda each: (each.key.case, each.key.variant, each.opening),
)


class Side(NamedTuple):
    run: Run
    cases: list[ComparedCase]
    partial: bool

    @property
    def targets(self) -> list[str]:
        return sorted({each.key.target for each in self.cases})


class Pair(NamedTuple):
    a: ComparedCase
    b: ComparedCase


def read_side(ref: str, target: str | None = None) -> Side:
    """From an output folder, or else from the history. `target` picks one of a run's targets."""
    if Path(ref).exists() or Path(ref).name != ref:
        folder = RunFolder(Path(ref))
        side = _side(folder.run, folder.results())
    else:
        with History.open() as history:
            side = stored_side(history, ref)
    return side if target is None else _on_target(side, target)


def stored_side(history: History, ref: str) -> Side:
    run = history.run(ref)
    return _side(run, history.results(run.id))


def pair_up(a: Side, b: Side) -> list[Pair]:
    """By as much of the key as the runs share, and only where that leaves no doubt."""
    pairs: list[Pair] = []
    left, right = list(a.cases), list(b.cases)
    for match in _WAYS_TO_MATCH:
        lefts, rights = _grouped(left, match), _grouped(right, match)
        found = [name for name in lefts if len(lefts[name]) == len(rights.get(name, ())) == 1]
        pairs += [Pair(lefts.pop(name)[0], rights.pop(name)[0]) for name in found]
        left = [each for cases in lefts.values() for each in cases]
        right = [each for cases in rights.values() for each in cases]
    return pairs


def _grouped(cases: list[ComparedCase], match: _Match) -> dict[tuple[str, ...], list[ComparedCase]]:
    groups = defaultdict(list)
    for each in cases:
        groups[match(each)].append(each)
    return groups


def _side(run: Run, results: Iterable[CaseResult]) -> Side:
    cases = [None if result.status == "skipped" else _compared(result) for result in results]
    partial = run.state != "complete" or len(cases) < run.case_count
    return Side(run, list(filter(None, cases)), partial)


def _compared(result: CaseResult) -> ComparedCase:
    case = result.case
    opening = case.turns[0].label if case.turns else ""
    score = first_attempt_score(result)
    compared = ComparedCase(case.key, case.tags, opening, result.status, score, is_cached(result))
    attempts = first_attempts(result)
    for attempt in attempts:
        compared.spending.add(attempt)
        if attempt.cause == "timeout" and not timed_answers(attempt):
            # Or a chat that has become too slow to answer at all would not count as slower.
            compared.spending.seconds.append(attempt.seconds)
    worst = min(attempts, key=lambda each: each.outcome == "pass", default=None)
    if shown := worst or shown_attempt(result):
        compared.reason = clipped(shown.reason, _LONGEST_TEXT)
        if turn := shown_turn(shown):
            compared.question = clipped(turn.evidence.prompt, _LONGEST_TEXT)
            compared.answer = clipped(turn.evidence.answer, _LONGEST_TEXT)
    return compared


def _on_target(side: Side, wanted: str) -> Side:
    named = [name for name in side.targets if wanted in (name, name.split(" ")[0])]
    found = named or [name for name in side.targets if wanted.lower() in name.lower()]
    if len(found) != 1:
        raise HarnessError(
            f'"{wanted}" fits {len(found)} targets of run {side.run.id}. '
            f"Name one of: {'; '.join(side.targets)}."
        )
    return side._replace(cases=[each for each in side.cases if each.key.target == found[0]])
