"""Items and decisions as lines for a terminal, and as JSON."""

import shlex
from collections.abc import Iterable, Iterator, Sequence
from datetime import datetime
from itertools import groupby
from pathlib import Path
from typing import Any

from harness.records.results import Attempt, CaseResult, JudgedTurn
from harness.records.review import Decision, ReviewItem
from harness.report.last_green import last_green
from harness.report.wording import counted, decision_subject, decision_title, one_line
from harness.review.approving import Approval
from harness.review.deciding import Decided
from harness.review.due import DueCase
from harness.review.groups import ItemGroup
from harness.review.inspection import facts_in
from harness.review.musts import offered_musts
from harness.store import History
from harness.store.attempts import failed_checks, shown_turn
from harness.store.prune import Pruned
from harness.system.text_files import shown

_DECISIONS = "accept|text|fact|image|must|bug|dismiss|quarantine"


def item_json(item: ReviewItem) -> dict[str, Any]:
    key = item.key
    names = {"case_id": key.case, "chain": key.chain, "target": key.target, "variant": key.variant}
    return {"id": item.id, **names, **item.model_dump(mode="json", exclude={"key"})}


def item_line(item: ReviewItem) -> str:
    more = f" and {item.case_count - 1} more" if item.case_count > 1 else ""
    times = f", in {item.times_seen} runs" if item.times_seen > 1 else ""
    return (
        f"{item.id:>4}  {item.status:<8}  {item.key}{more} ({item.key.chain} on {item.key.target})"
        f"\n{'':16}{one_line(item.question, 100)}"
        f"\n{'':16}{item.cause}{times}: {one_line(item.reason, 100)}"
    )


def group_lines(group: ItemGroup) -> Iterator[str]:
    likeness, items = group
    what = " · ".join(filter(None, (likeness.title, likeness.detail)))
    yield f"{what} ({counted(len(items), 'item')}): {_as_ranges(item.id for item in items)}"
    yield from map(item_line, items)
    yield ""


def _as_ranges(numbers: Iterable[int]) -> str:
    """As `resolve` takes them: `3-6 9`."""
    runs = groupby(enumerate(sorted(numbers)), lambda each: each[1] - each[0])
    ranges = ([number for _, number in run] for _, run in runs)
    return " ".join(f"{run[0]}-{run[-1]}" if run[2:] else " ".join(map(str, run)) for run in ranges)


def item_details(
    history: History, item: ReviewItem, result: CaseResult | None, attempt: Attempt | None
) -> Iterator[str]:
    yield f"Item {item.id} ({item.state}): {item.key} {item.status}, {item.cause}"
    yield _field("chain", f"{item.key.chain} on {item.key.target}")
    yield _field("seen", f"in {counted(item.times_seen, 'run')} since {_time(item.first_seen)}")
    yield _field("last run", item.run_id)
    yield _field("reason", item.reason)
    if item.case_count > 1:
        yield _field("cases", ", ".join(map(str, history.items.keys(item.id))))
    if result:
        yield from _fields(about=result.case.description, role=result.case.role)
    if attempt:
        yield from _fields(
            attempt=str(attempt.number), trace=shown(attempt.trace) if attempt.trace else None
        )
        for turn in attempt.turns:
            yield from _turn_details(history, turn)
    if result and (green := last_green(history, item.run_id, result)):
        yield ""
        yield _field("last green", f"{_time(green.started_at)}\n{green.turn.evidence.answer}")
    for decision in history.decisions.on_case(item.key, limit=5):
        yield f"\n{decision_lines(decision)}"
    if item.state == "open":
        yield f"\nDecide with: harness review resolve {item.id} {_DECISIONS}"
        yield from _edit_offers(item.id, attempt)


def decided_lines(decided: Decided) -> Iterator[str]:
    yield decision_lines(decided.decision) if decided.decision else "Nothing was changed."
    for item_id, obstacles, attempt in decided.still_open:
        yield f"Item {item_id} stays open, as the same answer would not pass yet."
        yield from (_field("fails", obstacle) for obstacle in obstacles)
        yield from _edit_offers(item_id, attempt)


def approval_lines(approval: Approval) -> Iterator[str]:
    if approval.decision:
        yield decision_lines(approval.decision)
        if not approval.decision.edits:
            yield "The goldens were the same already."
    if approval.left_images:
        yield "Only drafts were approved. To take the last run's screenshots too, run this again."
    for key, obstacles in approval.still_failing.items():
        yield f'"{key}" would not pass yet.'
        yield from (_field("fails", obstacle) for obstacle in obstacles)
    yield from approval.refused


def due_json(due: DueCase) -> dict[str, str]:
    reviewed = due.reviewed_at.isoformat()
    return {"case_id": due.case, "chain": due.chain, "file": due.file, "reviewed_at": reviewed}


def due_lines(cases: Sequence[DueCase], days: int) -> Iterator[str]:
    for due in cases:
        yield f"{_time(due.reviewed_at)}  {due.case} ({due.chain})  {shown(Path(due.file))}"
    yield f"Cases not reviewed for {days} days: {len(cases)}."
    if cases:
        yield 'Read their goldens, then edit them or run "harness review confirm CASE...".'


def pruned_line(pruned: Pruned, dry_run: bool) -> str:
    kept = len(pruned.kept_for_review)
    return (
        f"{'Would remove' if dry_run else 'Removed'} {counted(len(pruned.runs), 'run')} and "
        f"{counted(pruned.files, 'file')} ({pruned.freed_bytes / 2**20:.1f} MB)."
        + (f" Kept as evidence of open items: {counted(kept, 'old run')}." if kept else "")
    )


def _edit_offers(item_id: int, attempt: Attempt | None) -> Iterator[str]:
    if any(fact.outcome != "supported" for fact in facts_in(shown_turn(attempt))):
        yield f"Drop or reword a fact: harness review resolve {item_id} fact --fact N [--text NEW]"
    for turn, checks in offered_musts(attempt).items():
        options = " ".join(f"--must {shlex.quote(check)}" for check in checks)
        yield f"Edit and run: harness review resolve {item_id} accept --turn {turn} {options}"


def decision_lines(decision: Decision) -> str:
    lines = [
        f"Decision {decision.id}: {decision_title(decision)}: {decision_subject(decision)} "
        f"({decision.who}, {_time(decision.when)})",
        *(_field("note", text) for text in (decision.note, decision.link) if text),
        *(_field("changed" if e.before else "added", shown(e.path)) for e in decision.edits),
    ]
    if decision.undone_at:
        lines.append(_field("undone", f"by {decision.undone_by}, {_time(decision.undone_at)}"))
    return "\n".join(lines)


def _turn_details(history: History, turn: JudgedTurn) -> Iterator[str]:
    yield ""
    yield _field("question", turn.evidence.prompt)
    for golden in turn.expect.golden_texts:
        yield _field("expected", golden)
    yield _field("answer", turn.evidence.answer)
    for source in turn.evidence.document.sources if turn.evidence.document else ():
        yield _field("source", one_line(f"{source.title} {source.url}"))
    for number, fact in enumerate(facts_in(turn), 1):
        yield _field(f"fact {number}", f"{fact.outcome}: {fact.fact}")
    for name, value in turn.evidence.response_headers.items():
        yield _field("header", f"{name}: {value}")
    for check in failed_checks(turn):
        yield _field("not met", f"{check.name}: {check.detail}")
    if turn.evidence.capture:
        yield _field("screenshot", shown(history.blob_path(turn.evidence.capture.screenshot)))
    if turn.evidence.page_screenshot:
        yield _field("page", shown(history.blob_path(turn.evidence.page_screenshot)))
    for image in turn.verdict.images if turn.verdict else ():
        if image.heat_map and not image.passed:
            yield _field("heat map", shown(history.blob_path(image.heat_map)))


def _fields(**texts: str | None) -> Iterator[str]:
    return (_field(name, text) for name, text in texts.items() if text)


def _field(name: str, text: str) -> str:
    """Later lines are indented, so that a bot's text cannot pose as a line of ours."""
    return f"  {name:<12}" + text.replace("\n", "\n" + " " * 14)


def _time(moment: datetime) -> str:
    return f"{moment.astimezone():%Y-%m-%d %H:%M}"
