"""What an import has made so far, and what it has had to leave."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path

from harness.records.errors import HarnessError
from harness.records.limits import MAX_CASES
from harness.suite.files import absolute, check_size
from harness.suite.importing.expected import Expected, NoCounterpart
from harness.suite.parsed_file import ParsedFile
from harness.system.text_files import shown

PARTLY_IMPORTED = "partly-imported"
"""The tag of a case that runs with fewer checks than it had."""


@dataclass
class ImportedTurn:
    questions: list[str] = field(default_factory=list)
    """Its phrasings."""
    click: str = ""
    goal: str = ""
    attach: list[Path] = field(default_factory=list)
    save: dict[str, str] = field(default_factory=dict)
    expected: Expected = field(default_factory=Expected)


@dataclass
class ImportedCase:
    name: str = ""
    """What its id is made from. Without one, that is its first question."""
    description: str = ""
    tags: list[str] = field(default_factory=list)
    vars: list[dict[str, str]] = field(default_factory=list)
    turns: list[ImportedTurn] = field(default_factory=list)
    draft: bool = False
    skip: str = ""
    left: list[str] = field(default_factory=list)
    has_lost_checks: bool = False

    @property
    def can_fail(self) -> bool:
        return any(turn.click or turn.save or turn.expected.can_fail for turn in self.turns)

    def leave(self, where: ParsedFile, what: str, why: object) -> None:
        self.left.append(_note(where, what, why))

    @contextmanager
    def translating(self, where: ParsedFile, check: str) -> Iterator[None]:
        """Notes the check as left if the block finds no counterpart for it."""
        try:
            yield
        except NoCounterpart as reason:
            self.leave(where, check, reason)
            self.has_lost_checks = True


@dataclass
class Imported:
    source: Path
    question_column: str | None = None
    expected_column: str | None = None
    format: str = ""
    description: str = ""
    cases: list[ImportedCase] = field(default_factory=list)
    left: list[str] = field(default_factory=list)
    """What belongs to no case that is written."""
    remarks: list[str] = field(default_factory=list)

    @property
    def folder(self) -> Path:
        return self.source if self.source.is_dir() else self.source.parent

    def leave(self, where: ParsedFile, what: str, why: object) -> None:
        self.left.append(_note(where, what, why))

    def remark(self, text: str) -> None:
        """Something that the user should know of the whole import. It is said once."""
        if text not in self.remarks:
            self.remarks.append(text)

    def add(self, case: ImportedCase) -> None:
        """A case that had no checks is a draft. One that lost them all is skipped."""
        if not case.turns:
            self.left += case.left
            return
        if not (case.can_fail or case.skip):
            case.skip = "none of its checks could be imported" * case.has_lost_checks
            case.draft = not case.skip
        if case.has_lost_checks and not case.skip:
            case.tags = [*case.tags, PARTLY_IMPORTED]
        self.cases.append(case)
        if len(self.cases) > MAX_CASES:
            raise HarnessError(
                f"{shown(self.source)}: is past the limit of {MAX_CASES:,} cases. Split it."
            )

    def locate(self, written: str, beside: Path) -> Path:
        """The file may be someone else's, and what it names is sent to the chat."""
        if "\0" in written or "://" in written:
            raise NoCounterpart("it is not a local file")
        path, root = absolute(beside.parent, Path(written)), self.folder.resolve()
        real = Path(os.path.realpath(path))
        if not real.is_relative_to(root):
            raise NoCounterpart("it is outside the imported file's folder. Copy it there")
        if any(part.startswith(".") for part in real.relative_to(root).parts):
            raise NoCounterpart("it is a hidden file")
        if not os.path.exists(path):  # noqa: PTH110 (Path's raises for a name that is too long)
            raise NoCounterpart(f'there is no file "{written}"')
        return path

    def attachment(self, written: str, beside: Path) -> Path:
        if not (path := self.locate(written, beside)).is_file():
            raise NoCounterpart("it is not a file")
        try:
            check_size(path)
        except HarnessError as error:
            raise NoCounterpart(str(error).rstrip(".")) from None
        return path


def _note(where: ParsedFile, what: str, why: object) -> str:
    return " ".join(str(where.error(f"{what}: {why}.")).split())
