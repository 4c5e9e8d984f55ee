"""Reading two runs for a comparison, and finding each case of one in the other."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from harness.records.case import CaseKey
from harness.records.errors import HarnessError
from harness.records.results import CaseResult, Run
from harness.report.attempts import first_attempt_score, first_attempts, telling_turn
from harness.report.folder import RunFolder
from harness.report.tally import Spending
from harness.report.wording import clipped
from harness.store import History

_LONGEST_TEXT = 600


@dataclass
class Entry:
    """What a comparison needs of one case in one run."""

    key: CaseKey
    tags: tuple[str, ...]
    opening: str
    """The first question, as the case has it."""
    score: float | None
    question: str = ""
    answer: str = ""
    reason: str = ""
    spending: Spending = field(default_factory=Spending)


_Match = Callable[[Entry], tuple[str, ...]]
# Ids such as case_001 recur in unrelated chains, so across chains the question must agree too.
_WAYS_TO_MATCH: tuple[_Match, ...] = (
    lambda each: (each.key.case, each.key.variant, each.key.chain, each.key.target),
    lambda each: (each.key.case, each.key.variant, each.key.chain),
    lambda each: (each.key.case, each.key.variant, each.opening, each.key.target),
    lambda each: (each.key.case, each.key.variant, each.opening),
)


class Side(NamedTuple):
    run: Run
    entries: list[Entry]
    partial: bool

    @property
    def targets(self) -> list[str]:
        return sorted({entry.key.target for entry in self.entries})


class Pair(NamedTuple):
    a: Entry
    b: Entry


def read_side(ref: str, target: str | None = None) -> Side:
    """From an output folder, or else from the history. `target` picks one of a run's targets."""
    if Path(ref).exists() or Path(ref).name != ref:
        folder = RunFolder(Path(ref))
        side = _side(folder.run, folder.results())
    else:
        with History.open() as history:
            run = history.run(ref)
            side = _side(run, history.results(run.id))
    return side if target is None else _on_target(side, target)


def pair_up(a: Side, b: Side) -> list[Pair]:
    """By as much of the key as the runs share, and only where that leaves no doubt."""
    pairs: list[Pair] = []
    left, right = list(a.entries), list(b.entries)
    for match in _WAYS_TO_MATCH:
        lefts, rights = _grouped(left, match), _grouped(right, match)
        found = [name for name in lefts if len(lefts[name]) == len(rights.get(name, ())) == 1]
        pairs += [Pair(lefts.pop(name)[0], rights.pop(name)[0]) for name in found]
        left = [entry for entries in lefts.values() for entry in entries]
        right = [entry for entries in rights.values() for entry in entries]
    return pairs


def _grouped(entries: list[Entry], match: _Match) -> dict[tuple[str, ...], list[Entry]]:
    groups = defaultdict(list)
    for entry in entries:
        groups[match(entry)].append(entry)
    return groups


def _side(run: Run, results: Iterable[CaseResult]) -> Side:
    entries = [None if result.status == "skipped" else _entry(result) for result in results]
    partial = run.state != "complete" or len(entries) < run.case_count
    return Side(run, list(filter(None, entries)), partial)


def _entry(result: CaseResult) -> Entry:
    case = result.case
    opening = clipped(case.turns[0].question, _LONGEST_TEXT) if case.turns else ""
    entry = Entry(case.key, case.tags, opening, first_attempt_score(result))
    attempts = first_attempts(result)
    for attempt in attempts:
        entry.spending.add(attempt)
    if shown := min(attempts, key=lambda each: each.outcome == "pass", default=None):
        entry.reason = clipped(shown.reason, _LONGEST_TEXT)
        if turn := telling_turn(shown):
            entry.question = clipped(turn.evidence.prompt, _LONGEST_TEXT)
            entry.answer = clipped(turn.evidence.answer, _LONGEST_TEXT)
    return entry


def _on_target(side: Side, wanted: str) -> Side:
    named = [name for name in side.targets if wanted in (name, name.split(" ")[0])]
    found = named or [name for name in side.targets if wanted.lower() in name.lower()]
    if len(found) != 1:
        raise HarnessError(
            f'"{wanted}" fits {len(found)} targets of run {side.run.id}. '
            f"Name one of: {'; '.join(side.targets)}."
        )
    return side._replace(entries=[each for each in side.entries if each.key.target == found[0]])
