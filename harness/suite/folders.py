"""Golden cases that are kept as folders."""

import os
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from harness.records.case import Turn
from harness.records.errors import HarnessError
from harness.suite.cases import WrittenCase, completed, read_variants, within_limit
from harness.suite.defaults import Defaults
from harness.suite.expectations import ExpectationScope, read_expectation
from harness.suite.files import BaseFolder, check_size
from harness.suite.forms import ExpectationFile, TurnOptions
from harness.suite.parsed_file import ParsedFile
from harness.suite.problems import Problems
from harness.suite.turns import attachments, make_turn, read_turns
from harness.suite.variables import fill_text
from harness.suite.variants import CaseVariant, variants_of
from harness.system.text_files import read_text, shown

QUESTION_FILE = "question.txt"
EXPECTATION_FILE = "expectation.json"
_INPUT = re.compile(r"input.*\.[^.~]+")
_MEANT_AS_CASE = re.compile(r"question(\.(txt|md))+|expectations?(\.(json|ya?ml|txt))+")
"""Misnamed files match too, so that they are refused and not ignored. Notepad adds a ".txt"."""
_NOT_UTF_8 = re.compile("[\udc80-\udcff]")
_GOLDEN = re.compile(r"golden(\..+)?\.png")


@dataclass(frozen=True)
class _CaseFolder:
    base: BaseFolder
    files: dict[str, Path]
    """By their names in lower case."""


def read_folders(dataset: Path, defaults: Defaults, problems: Problems) -> list[WrittenCase]:
    folders = _case_folders(dataset, dataset.resolve())
    read = problems.read_each(folders, lambda folder: _read_folder(folder, defaults))
    return within_limit(read, dataset)


def _case_folders(folder: Path, root: Path) -> Iterator[_CaseFolder]:
    base = BaseFolder(folder, root)
    with os.scandir(folder) as listing:
        entries = [e for e in listing if not e.name.startswith((".", "~$", "__MACOSX"))]
    entries.sort(key=lambda entry: _natural_order(entry.name))
    for link in filter(os.DirEntry.is_symlink, entries):
        try:
            base.locate(Path(link.name))
        except HarnessError as error:
            raise HarnessError(f"{shown(Path(link))}: the link {error}") from None
    files = {entry.name.lower(): folder / entry.name for entry in entries if entry.is_file()}
    if any(map(_MEANT_AS_CASE.fullmatch, files)):
        yield _CaseFolder(base, files)
    for entry in entries:
        if entry.is_dir(follow_symlinks=False):
            yield from _case_folders(folder / entry.name, root)


def _natural_order(name: str) -> str:
    return re.sub(r"\d+", lambda number: number[0].zfill(12), name.lower())


def _read_folder(folder: _CaseFolder, defaults: Defaults) -> list[WrittenCase]:
    base = folder.base
    if garbled := next((p for p in folder.files.values() if _NOT_UTF_8.search(str(p))), None):
        raise HarnessError(
            f"{shown(garbled)}: this path is not UTF-8, as when an archive from Windows is "
            "unpacked in the wrong encoding. Rename it, or unpack with: unzip -O gbk"
        )
    if EXPECTATION_FILE not in folder.files:
        raise HarnessError(
            f'{shown(base.folder)}: has no {EXPECTATION_FILE}. Add one, such as {{"text": "..."}}.'
        )
    document = ParsedFile.read(folder.files[EXPECTATION_FILE])
    has_question = QUESTION_FILE in folder.files or not document["turns"].data
    question = _question(folder) if has_question else ""
    variants = variants_of(document, base, question)
    return read_variants(variants, lambda each: _read_variant(each, question, folder, defaults))


def _read_variant(
    variant: CaseVariant, question: str, folder: _CaseFolder, defaults: Defaults
) -> WrittenCase:
    document, base = variant.document, folder.base
    scope = ExpectationScope(base, defaults.check_names)
    question = fill_text(question, variant.values)
    form = document.validate(ExpectationFile)
    expect = read_expectation(form, document, scope)
    turns = read_turns(form.turns, document["turns"], scope)
    if turns and (expect.can_fail or expect.should):
        raise document.error('with "turns", each turn has its own "expect". Move the checks there.')
    if turns and (beside := form.model_fields_set & TurnOptions.model_fields.keys()):
        raise document.error(f'with "turns", each turn has its own "{min(beside)}". Move it there.')
    if turns and question:
        turns = _opened_by(question, turns, document)
    first, *later = turns or [make_turn(form, document, expect, question=question)]
    named_later = {path for turn in later for path in turn.attach}
    inputs = [path for path in _inputs(folder) if path not in named_later]
    attach = (*inputs, *attachments(form.attach, document, base), *first.attach)
    turns = (first.model_copy(update={"attach": tuple(dict.fromkeys(attach))}), *later)
    case_id = (form.id or base.folder.name).strip()
    case = WrittenCase(case_id, "folder", document, form, _with_golden(turns, folder))
    expectations = [turn["expect"] for turn in document["turns"].items()] or [document]
    return completed(case, expectations, variant, defaults)


def _question(folder: _CaseFolder) -> str:
    file = folder.files.get(QUESTION_FILE)
    if not (question := file and read_text(file).strip()):
        where = shown(file or folder.base.folder / QUESTION_FILE)
        raise HarnessError(
            f"{where}: is {'empty' if file else 'missing'}. Write the question in it."
        )
    return question


def _opened_by(question: str, turns: tuple[Turn, ...], document: ParsedFile) -> tuple[Turn, ...]:
    if turns[0].label not in ("", question):
        raise document["turns"].error(
            f"the first turn and {QUESTION_FILE} ask different questions. Remove one of them."
        )
    return (turns[0].model_copy(update={"question": question}), *turns[1:])


def _inputs(folder: _CaseFolder) -> list[Path]:
    inputs = [path for name, path in folder.files.items() if _INPUT.fullmatch(name)]
    try:
        for path in inputs:
            check_size(path)
    except HarnessError as error:
        raise HarnessError(f"{shown(folder.base.folder)}: {error}") from None
    return inputs


def _with_golden(turns: tuple[Turn, ...], folder: _CaseFolder) -> tuple[Turn, ...]:
    """A `golden.png` in the folder is the last answer's, unless the case names its images."""
    found = any(map(_GOLDEN.fullmatch, folder.files))
    if not found or any(turn.expect.golden_images for turn in turns):
        return turns
    image = folder.files.get("golden.png", folder.base.folder / "golden.png")
    expect = turns[-1].expect.model_copy(update={"image": image})
    return (*turns[:-1], turns[-1].model_copy(update={"expect": expect}))
