"""Items and decisions as lines for a terminal, and as JSON."""

import shlex
from collections.abc import Iterator, Sequence
from datetime import datetime
from pathlib import Path
from typing import Any

from harness.records.results import Attempt, JudgedTurn
from harness.records.review import Decision, ReviewItem
from harness.report.overview import counted
from harness.report.wording import one_line
from harness.review.approving import Approval
from harness.review.deciding import Decided
from harness.review.due import DueCase
from harness.review.inspection import unmet
from harness.review.musts import offered_musts
from harness.store import History
from harness.store.prune import Pruned
from harness.system.text_files import shown

_DECISIONS = "accept|text|image|must|bug|dismiss|quarantine"


def item_json(item: ReviewItem) -> dict[str, Any]:
    key = item.key
    names = {"case_id": key.case, "chain": key.chain, "target": key.target, "variant": key.variant}
    return {"id": item.id, **names, **item.model_dump(mode="json", exclude={"key"})}


def item_line(item: ReviewItem) -> str:
    more = f" and {item.case_count - 1} more" if item.case_count > 1 else ""
    times = f", in {item.times_seen} runs" if item.times_seen > 1 else ""
    return (
        f"{item.id:>4}  {item.status:<8}  {item.key}{more} ({item.key.chain} on {item.key.target})"
        f"\n{'':16}{item.cause}{times}: {one_line(item.reason, 100)}"
    )


def item_details(history: History, item: ReviewItem, attempt: Attempt | None) -> Iterator[str]:
    yield f"Item {item.id} ({item.state}): {item.key} {item.status}, {item.cause}"
    yield _field("chain", f"{item.key.chain} on {item.key.target}")
    yield _field("seen", f"in {counted(item.times_seen, 'run')} since {_time(item.first_seen)}")
    yield _field("last run", item.run_id)
    yield _field("reason", item.reason)
    if item.case_count > 1:
        yield _field("cases", ", ".join(map(str, history.items.keys(item.id))))
    if attempt:
        yield _field("attempt", str(attempt.number))
        for turn in attempt.turns:
            yield from _turn_details(history, turn)
    for decision in history.decisions.on_case(item.key, limit=5):
        yield f"\n{decision_lines(decision)}"
    if item.state == "open":
        yield f"\nDecide with: harness review resolve {item.id} {_DECISIONS}"
        yield from _must_offers(item.id, attempt)


def decided_lines(item_id: int, decided: Decided) -> Iterator[str]:
    yield decision_lines(decided.decision) if decided.decision else "Nothing was changed."
    if decided.obstacles:
        yield f"Item {item_id} stays open, as the same answer would not pass yet."
        yield from (_field("in the way", obstacle) for obstacle in decided.obstacles)
        yield from _must_offers(item_id, decided.attempt)


def approval_lines(approval: Approval) -> Iterator[str]:
    if approval.decision:
        yield decision_lines(approval.decision)
        if not approval.decision.edits:
            yield "The goldens were the same already."
    for key, obstacles in approval.still_failing.items():
        yield f'"{key}" would not pass yet.'
        yield from (_field("in the way", obstacle) for obstacle in obstacles)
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


def _must_offers(item_id: int, attempt: Attempt | None) -> Iterator[str]:
    for turn, checks in offered_musts(attempt).items():
        options = " ".join(f"--must {shlex.quote(check)}" for check in checks)
        yield f"Edit and run: harness review resolve {item_id} accept --turn {turn} {options}"


def decision_lines(decision: Decision) -> str:
    until = f" until {decision.until}" if decision.until else ""
    lines = [
        f"Decision {decision.id}: {decision.title}{until}: {decision.subject} "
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
    for check in unmet(turn):
        yield _field("not met", f"{check.name}: {check.detail}")
    if turn.evidence.capture:
        yield _field("screenshot", shown(history.blob_path(turn.evidence.capture.screenshot)))
    for image in turn.verdict.images if turn.verdict else ():
        if image.heat_map and not image.passed:
            yield _field("heat map", shown(history.blob_path(image.heat_map)))


def _field(name: str, text: str) -> str:
    """Later lines are indented, so that a bot's text cannot pose as a line of ours."""
    return f"  {name:<12}" + text.replace("\n", "\n" + " " * 14)


def _time(moment: datetime) -> str:
    return f"{moment.astimezone():%Y-%m-%d %H:%M}"
