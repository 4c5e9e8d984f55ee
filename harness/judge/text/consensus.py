"""A golden text made of what several answers to one question agree on."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import takewhile

from harness.judge.language.spelling import folded
from harness.judge.text.assessment import ClauseVerdict, clause_verdicts
from harness.judge.text.doubts import Findings
from harness.judge.text.pairing import Models, Pairing
from harness.judge.text.weights import Weights
from harness.records.document import Document
from harness.text.golden import edited, without_pleasantries
from harness.text.markdown import read_markdown
from harness.text.statements import Statement


@dataclass(frozen=True)
class Consensus:
    golden: str
    """Markdown. Empty if the samples have no fact in common."""
    varied: tuple[str, ...]
    """Facts that some samples have and others lack or contradict."""
    alternatives: tuple[str, ...] = ()
    """For samples that say so much more that they would not pass against the golden text."""


def consensus_of(
    question: str, samples: Sequence[Document], models: Models, weights: Weights
) -> Consensus:
    """In the words of the shortest sample, unless nothing of that one is left."""
    drafts = sorted(dict.fromkeys(map(without_pleasantries, samples)), key=len)
    found = Consensus(drafts[0], ())
    for draft in drafts if len(drafts) > 1 and drafts[0] else ():
        others = [read_markdown(other) for other in drafts if other != draft]
        pairs = [Pairing(question, draft, other, models) for other in others]
        if (found := _shared(pairs, draft, weights)).golden:
            break
    return found


def _shared(pairs: list[Pairing], draft: str, weights: Weights) -> Consensus:
    edits: dict[Statement, str] = {}
    added: list[str] = []
    for pair in pairs:
        findings = Findings(pair)
        by_statement: dict[Statement, list[ClauseVerdict]] = {}
        for verdict in clause_verdicts(findings.readings, weights):
            by_statement.setdefault(verdict.reading.whole.fact.statement, []).append(verdict)
        for statement, verdicts in by_statement.items():
            if not all(map(_recurs, verdicts)):
                start = _recurring_start(statement, verdicts)
                edits[statement] = min(start, edits.get(statement, start), key=len)
        used = {one for reading in findings.readings for one in reading.evidence}
        extra = (one.statement for one in pair.segments if one not in used)
        added += [one.text for one in extra if one.role == "claim"]
    golden = edited(read_markdown(draft), edits) if edits else draft
    return Consensus(golden, tuple(dict.fromkeys([*(one.text for one in edits), *added])))


def _recurs(verdict: ClauseVerdict) -> bool:
    """Equal values in the same place are evidence enough, unless the model objects."""
    outcomes = {one.outcome for one in verdict.reading.values}
    return outcomes <= {"same"} and verdict.support >= (0.25 if outcomes else 0.5)


def _recurring_start(statement: Statement, verdicts: list[ClauseVerdict]) -> str:
    """Of "It ships on Monday, and your ticket is T-17", the first clause may stay."""
    first = verdicts[0].reading.whole
    kept = list(takewhile(lambda one: one.reading.whole is first and _recurs(one), verdicts))
    if not kept or statement.cell or len(folded(statement.text)) != len(statement.text):
        return ""
    start = statement.text[: kept[-1].reading.span.end].rstrip(" ,，、;；—-和")
    is_whole = len(start.encode()) >= 15 and not first.fact.is_enumeration
    return start + ("。" if first.fact.own.is_unspaced else ".") if is_whole else ""
