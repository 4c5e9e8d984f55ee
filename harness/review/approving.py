"""Making a run's screenshots the golden images."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from datetime import UTC, datetime
from pathlib import Path

from harness.records.case import Case, CaseKey
from harness.records.errors import HarnessError, did_you_mean
from harness.records.results import Attempt, CaseResult
from harness.records.review import Decision
from harness.review.applying import carry_out, one_at_a_time, reviewer
from harness.review.editing.edits import Edits
from harness.review.goldens import Goldens
from harness.review.inspection import failure_in, unfit_as_golden
from harness.store import History

_ONLY_THE_LOOKS = (None, "no_baseline", "looks_different")
_NOTHING_TO_APPROVE = (
    "No case of that run declares an image or is a draft. Name a case to give it a golden image."
)


@dataclass
class Approval:
    approved: list[CaseKey] = field(default_factory=list)
    refused: list[str] = field(default_factory=list)
    still_failing: dict[CaseKey, list[str]] = field(default_factory=dict)
    decision: Decision | None = None


def approve(
    history: History,
    names: Sequence[str] | None,
    run_ref: str = "latest",
    chain: str | None = None,
    who: str | None = None,
) -> Approval:
    """With no names, every case that declares an image or is a draft.

    A named case that cannot be approved stops the whole approval; any other is left out.
    """
    with one_at_a_time(history):
        run_id = history.run(run_ref).id
        results = (r for r in history.results(run_id) if chain in (None, r.case.key.chain))
        approval, edits, failure = Approval(), Edits(), None
        for result in _wanting_goldens(results) if names is None else _named(results, names):
            attempt = _best_attempt(result)
            try:
                obstacles = _approve_case(history, edits, result, attempt, names is not None)
            except HarnessError as error:
                approval.refused.append(str(error))
                continue
            if obstacles:
                approval.still_failing[result.case.key] = obstacles
            approval.approved.append(result.case.key)
            failure = failure_in(result, attempt) if result.cause else None
        if not approval.approved or (approval.refused and names is not None):
            raise HarnessError("\n".join(dict.fromkeys(approval.refused)) or _NOTHING_TO_APPROVE)
        decision = Decision(
            kind="image",
            keys=tuple(approval.approved),
            closed_items=tuple(_settled_items(history, approval)),
            who=reviewer(who),
            when=datetime.now(UTC),
            edits=edits.planned(),
            chain_files=edits.chain_files,
            failure=failure if len(approval.approved) == 1 else None,
        )
        approval.decision = carry_out(history, decision)
        return approval


def _approve_case(
    history: History, edits: Edits, result: CaseResult, attempt: Attempt | None, named: bool
) -> list[str]:
    """Returns what would still fail the same answer."""
    problem = unfit_as_golden(attempt)
    if problem or attempt is None:
        raise HarnessError(f'"{result.case.key}" cannot be approved, as {problem}.')
    goldens = Goldens(history, edits, result.case, attempt)
    has_pixels = any(turn.evidence.capture for turn in attempt.turns)
    adds_image = named and not goldens.declares_images and (has_pixels or not goldens.case.draft)
    if adds_image:
        goldens.declare_image()
    else:
        goldens.take_images()
    goldens.clear_draft()
    return [*goldens.standing_musts(), *goldens.doubted_texts(), *goldens.beyond_reach()]


def _best_attempt(result: CaseResult) -> Attempt | None:
    """An answer to the fallback prompt is not the one that the next run starts with."""
    own = [a for a in result.attempts if not a.used_fallback and not a.interrupted]
    return max(
        own,
        key=lambda a: (not unfit_as_golden(a), a.cause in _ONLY_THE_LOOKS, a.number),
        default=None,
    )


def _wanting_goldens(results: Iterator[CaseResult]) -> Iterator[CaseResult]:
    for result in results:
        judged = [turn.expect for attempt in result.attempts for turn in attempt.turns]
        expectations = [*judged, *(turn.expect for turn in result.case.turns)]
        wanted = result.case.draft or any(expect.golden_images for expect in expectations)
        if wanted and result.status != "skipped":
            yield result


def _named(results: Iterator[CaseResult], names: Sequence[str]) -> list[CaseResult]:
    folders = {name: Path(name).resolve() for name in names if Path(name).is_dir()}
    found: dict[str, list[CaseResult]] = {name: [] for name in names}
    known = set()
    for result in results:
        known.add(result.case.key.case)
        for name, matches in found.items():
            if name == result.case.key.case or _is_folder_of(folders.get(name), result.case):
                matches.append(result)
    for name, matches in found.items():
        if not matches:
            raise HarnessError(f'That run has no case "{name}". {did_you_mean(name, known)}')
        if len({match.case.origin.file for match in matches}) > 1:
            chains = ", ".join(sorted({match.case.key.chain for match in matches}))
            raise HarnessError(f'"{name}" is a case of several chains ({chains}). Add --chain.')
    return list({m.case.key: m for matches in found.values() for m in matches}.values())


def _is_folder_of(folder: Path | None, case: Case) -> bool:
    return (
        bool(folder)
        and case.origin.kind == "folder"
        and case.origin.file.parent.resolve() == folder
    )


def _settled_items(history: History, approval: Approval) -> Iterator[int]:
    settled = set(approval.approved) - set(approval.still_failing)
    for item in history.items.in_state("open"):
        if item.key in settled and item.cause in _ONLY_THE_LOOKS:
            yield item.id
