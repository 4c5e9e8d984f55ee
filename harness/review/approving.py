"""Approving drafts, and making a run's screenshots the golden images."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from datetime import UTC, datetime
from pathlib import Path

from harness.records.case import Case, CaseKey
from harness.records.errors import HarnessError, did_you_mean
from harness.records.results import Attempt, CaseResult
from harness.records.review import Decision
from harness.review.applying import apply_decision, review_lock, reviewer
from harness.review.editing.edits import Edits
from harness.review.goldens import Goldens
from harness.review.inspection import failure_in, unfit_as_golden
from harness.store import History
from harness.suite.drafts import is_recorded_since, recorded_drafts
from harness.suite.files import is_image

_FIXED_BY_APPROVAL = (None, "no_baseline", "looks_different")
_NOTHING_TO_APPROVE = (
    "No case of that run declares an image or is a draft. Name a case to give it a golden image."
)


@dataclass
class Approval:
    approved: list[CaseKey] = field(default_factory=list)
    refused: list[str] = field(default_factory=list)
    still_failing: dict[CaseKey, list[str]] = field(default_factory=dict)
    decision: Decision | None = None
    left_images: bool = False
    """Whether the screenshots of a run from before the recording were left as they are."""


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
    with review_lock(history):
        approval, edits, failure = Approval(), Edits(), None
        drafts = [case for case in recorded_drafts(history.home) if chain in (None, case.key.chain)]
        # Approving what was just recorded must not make an older run's changed looks the standard.
        only_drafts = bool(drafts) and names is None and _follows_a_recording(history, run_ref)
        for result in _chosen(_candidates(history, run_ref, chain, drafts), names):
            if only_drafts and not result.case.draft:
                approval.left_images = True
                continue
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
        planned = edits.planned()
        decision = Decision(
            kind="image"
            if any(is_image(edit.path) for edit in planned) or not planned
            else "accept",
            keys=tuple(approval.approved),
            closed_items=tuple(_items_to_close(history, approval)),
            who=reviewer(who),
            when=datetime.now(UTC),
            edits=planned,
            chain_files=edits.chain_files,
            failure=failure if len(approval.approved) == 1 else None,
        )
        approval.decision = apply_decision(history, decision)
        return approval


def _follows_a_recording(history: History, run_ref: str) -> bool:
    runs = history.runs(1) if run_ref == "latest" else []
    return any(is_recorded_since(history.home, run.started_at) for run in runs)


def _candidates(
    history: History, run_ref: str, chain: str | None, drafts: Sequence[Case]
) -> Iterator[CaseResult]:
    """The run's results, and then an empty one for each recorded draft that it did not run."""
    not_run = {case.origin.file.resolve(): case for case in drafts}
    if history.runs(1) or not drafts:
        for result in history.results(history.run(run_ref).id):
            if chain in (None, result.case.key.chain) and result.status != "skipped":
                if not_run and result.case.origin.kind == "folder":
                    not_run.pop(result.case.origin.file.resolve(), None)
                yield result
    for case in not_run.values():
        yield CaseResult(case=case, status="unsure")


def _chosen(results: Iterator[CaseResult], names: Sequence[str] | None) -> Iterable[CaseResult]:
    return _wanting_goldens(results) if names is None else _named(results, names)


def _approve_case(
    history: History, edits: Edits, result: CaseResult, attempt: Attempt | None, named: bool
) -> list[str]:
    """Returns what would still fail the same answer."""
    if result.case.draft and not result.attempts:
        edits.clear_draft(edits.as_written_now(result.case))
        return []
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
    return [*goldens.failing_musts(), *goldens.doubted_texts(), *goldens.unfixable()]


def _best_attempt(result: CaseResult) -> Attempt | None:
    """An answer to the fallback prompt is not the one that the next run starts with."""
    own = [a for a in result.attempts if not a.used_fallback and not a.interrupted]
    return max(
        own,
        key=lambda a: (not unfit_as_golden(a), a.cause in _FIXED_BY_APPROVAL, a.number),
        default=None,
    )


def _wanting_goldens(results: Iterator[CaseResult]) -> Iterator[CaseResult]:
    for result in results:
        turns = [turn for attempt in result.attempts for turn in attempt.turns]
        judged = [expect for turn in turns for expect in (turn.expect, *turn.asserted)]
        expectations = [*judged, *(turn.expect for turn in result.case.turns)]
        if result.case.draft or any(expect.golden_images for expect in expectations):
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


def _items_to_close(history: History, approval: Approval) -> Iterator[int]:
    settled = set(approval.approved) - set(approval.still_failing)
    for item in history.items.in_state("open"):
        if item.key in settled and item.cause in _FIXED_BY_APPROVAL:
            yield item.id
