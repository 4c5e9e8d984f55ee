"""Applying a decision, and undoing one: all of its files or none."""

import getpass
import os
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from datetime import UTC, datetime
from pathlib import Path

from filelock import FileLock

from harness.records.errors import HarnessError
from harness.records.review import Decision, FileEdit, ReviewedFailure
from harness.report.translation import _
from harness.review.editing.data_file import DataFile
from harness.review.editing.reverting import Overwritten, reverted
from harness.store import History
from harness.suite import load_chain
from harness.suite.files import is_image
from harness.system.atomic import write_atomically
from harness.system.garbage import collector_paused
from harness.system.text_files import shown


def reviewer(name: str | None) -> str:
    return (name or "").strip() or os.environ.get("HARNESS_REVIEWER") or _login_name()


@contextmanager
def review_lock(history: History) -> Iterator[None]:
    """Keeps two reviewers from each editing a file as it was before the other's decision."""
    with FileLock(history.home / "review.lock"), collector_paused():
        yield


def apply_decision(
    history: History, decision: Decision, reviewed: Sequence[ReviewedFailure] = ()
) -> Decision:
    """It is logged first, so that after a crash at any point the old files are in the history."""
    logged = history.decisions.add(decision, reviewed)
    try:
        _write_all({edit.path: edit.after.data for edit in decision.edits}, decision.chain_files)
    except BaseException:
        history.decisions.discard(logged)
        raise
    return logged


def undo(history: History, number: int | None, who: str | None = None) -> Decision:
    """With no number, the last decision that still stands."""
    with review_lock(history):
        decision = history.decisions.last() if number is None else history.decisions.get(number)
        if decision.undone_at:
            raise HarnessError(
                _(
                    "Decision {number} was undone by {who}.",
                    number=decision.id,
                    who=decision.undone_by,
                )
            )
        edits = history.with_data(decision.edits)
        contents = {edit.path: _without(edit) for edit in edits}
        exact = all(contents[edit.path] == (edit.before and edit.before.data) for edit in edits)
        _write_all(contents, () if exact else decision.chain_files)
        return history.decisions.mark_undone(decision, reviewer(who), datetime.now(UTC))


def _without(edit: FileEdit) -> bytes | None:
    """What the file would hold without this edit, with any later ones kept."""
    path, before = edit.path, edit.before.data if edit.before else None
    changed = HarnessError(
        _(
            "{file}: what this decision wrote has been changed since, and undoing it would "
            "lose that. Undo the later decisions first, or edit the file by hand.",
            file=shown(path),
        )
    )
    if path.resolve() != path:
        raise changed
    if _content(path) in (edit.after.data, before):
        return before
    if is_image(path) or not path.exists():
        raise changed
    file = DataFile(path)
    try:
        file.data = reverted(file.data, file.data_of(before), file.data_of(edit.after.data))
    except Overwritten:
        raise changed from None
    return file.content()


def _write_all(contents: Mapping[Path, bytes | None], must_load: Sequence[Path]) -> None:
    replaced = {}
    try:
        for path, content in contents.items():
            old = _content(path)
            _write(path, content)
            replaced[path] = old
        for chain_file in must_load if contents else ():
            _refuse_if_broken(chain_file)
    except BaseException:
        for path, old in replaced.items():
            _write(path, old)
        raise


def _refuse_if_broken(chain_file: Path) -> None:
    try:
        load_chain(chain_file)
    except HarnessError as error:
        problem = _("Nothing was changed, as the chain would no longer load:")
        raise HarnessError(f"{problem}\n{error}") from None


def _content(path: Path) -> bytes | None:
    return path.read_bytes() if path.exists() else None


def _write(path: Path, content: bytes | None) -> None:
    if content is None:
        path.unlink(missing_ok=True)
    else:
        write_atomically(path, content)


def _login_name() -> str:
    try:
        return getpass.getuser()
    except (KeyError, OSError):  # A container may run under a user id that has no name.
        return "unknown"
