"""Draft cases: from a list of questions, and to case folders."""

import hashlib
import json
import re
import shutil
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from harness.records.case import Case, Turn
from harness.records.chain import Chain
from harness.records.errors import HarnessError
from harness.records.expectation import golden_path
from harness.suite.cases import WrittenCase, read_case
from harness.suite.chains import Overrides, chain_of, load_chain
from harness.suite.columns import Columns
from harness.suite.defaults import NO_DEFAULTS, Defaults
from harness.suite.files import BaseFolder, absolute
from harness.suite.folders import EXPECTATION_FILE, QUESTION_FILE, read_folders
from harness.suite.ids import id_from_question, is_made_from_question, readable_id
from harness.suite.parsed_file import ParsedFile
from harness.suite.problems import Problems
from harness.suite.questions import read_questions
from harness.suite.rows import TABLE_SUFFIXES
from harness.suite.tables import read_table
from harness.system.atomic import write_atomically
from harness.system.text_files import shown

_RECORDED = "recorded.json"
_CASE_KEYS = {"description", "device", "retry", "fallback_prompt", "scripted_tools"}


@dataclass(frozen=True)
class RecordedGolden:
    """For one turn: a text, or a screenshot where the answer has no words, or neither."""

    text: str = ""
    screenshot: bytes = b""
    rendering: str = ""
    alternatives: tuple[str, ...] = ()


def chain_of_questions(
    questions: Path, chain: Path | None, overrides: Overrides, column: str | None = None
) -> Chain:
    """A chain that asks these questions as drafts, where and how `chain` says."""
    questions = absolute(Path.cwd(), questions)

    def read_cases(defaults: Defaults, problems: Problems) -> list[WrittenCase]:
        # The chain's default checks stay in the chain, so they are not copied into each draft.
        only_role = replace(NO_DEFAULTS, role=defaults.role)
        if questions.suffix.lower() in TABLE_SUFFIXES:
            columns = Columns({"question": (column,)} if column else {})
            cases = read_table(questions, only_role, problems, columns)
        else:
            cases = list(_read_lines(questions, only_role))
        return [case.as_draft() for case in cases]

    if chain is None:
        document = ParsedFile.at(questions, 1, {})
    else:
        whole = ParsedFile.read(absolute(Path.cwd(), chain))
        document = whole.only(set(whole.mapping()) - {"matrix", "tags"})
    return chain_of(document, overrides, read_cases)


def _read_lines(path: Path, defaults: Defaults) -> Iterator[WrittenCase]:
    for line in read_questions(path):
        case = {"question": line.text, "id": id_from_question({"question": line.typed})}
        document = ParsedFile.at(path, line.number, case)
        yield from read_case(document, BaseFolder(path.parent), defaults)


def not_yet_recorded(cases: Sequence[Case], dataset: Path) -> list[Case]:
    """With readable ids. The dataset has a case if it has its id, or asks the same under any id."""
    if dataset.exists() and not dataset.is_dir():
        raise HarnessError(f"{shown(dataset)}: is a file. Give --out a folder.")
    present = read_folders(dataset, NO_DEFAULTS, Problems()) if dataset.is_dir() else []
    folders = {path.name.casefold() for path in dataset.glob("*")}
    had = folders | {case.id.casefold() for case in present}
    asked = {_asked(case.turns, case.role) for case in present}
    taken, new = set(had), []
    for case in cases:
        name = given = case.key.case
        if is_made_from_question(given):
            name = readable_id(case.turns[0].label or case.turns[0].attach[0].stem)
        if case.key.variant:
            name = f"{name}-{readable_id(case.key.variant)}"
        is_known = given.casefold() in had and not case.key.variant
        if is_known or case.skip or _asked(case.turns, case.role) in asked:
            continue
        if {name.casefold(), _folder_name(name).casefold()} & taken:
            name += f"-{hashlib.sha256(str(case.key).encode()).hexdigest()[:6]}"
        if _folder_name(name).casefold() not in taken:
            taken |= {name.casefold(), _folder_name(name).casefold()}
            key = case.key.model_copy(update={"case": name, "variant": ""})
            new.append(case.model_copy(update={"key": key}))
    return new


def _asked(turns: Sequence[Turn], role: str | None) -> tuple[object, ...]:
    files = [hashlib.sha256(path.read_bytes()).digest() for turn in turns for path in turn.attach]
    said = [(" ".join(turn.label.split()), turn.stop, turn.fault) for turn in turns]
    return (role, *said, *files)


def _folder_name(case_id: str) -> str:
    name = re.sub(r"[^\w.-]+", "_", case_id).strip(".") or "_"
    return name if len(name) <= 72 else f"{name[:64]}-{name[-7:]}"


def write_draft(dataset: Path, case: Case, goldens: Sequence[RecordedGolden]) -> None:
    """The case's own expectation is kept. The folder appears whole, or not at all."""
    try:
        dataset.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(prefix=".", dir=dataset) as partial:
            folder = Path(partial) / "case"
            folder.mkdir()
            _write_case(folder, case, goldens)
            folder.rename(dataset / _folder_name(case.key.case))
    except OSError as error:
        raise HarnessError(
            f"{shown(dataset)}: cannot be written: {error.strerror}. "
            "Check the folder's permissions and the disk's free space."
        ) from error


def _write_case(folder: Path, case: Case, goldens: Sequence[RecordedGolden]) -> None:
    turns = [
        _written_turn(folder, number, turn, golden)
        for number, (turn, golden) in enumerate(zip(case.turns, goldens, strict=True), start=1)
    ]
    fields = {"id": case.key.case, "draft": True, "tags": case.tags, "as": case.role}
    fields = {key: value for key, value in fields.items() if value}
    fields |= case.model_dump(mode="json", exclude_defaults=True, include=_CASE_KEYS)
    if len(turns) == 1 and (question := turns[0].pop("question", None)):
        (folder / QUESTION_FILE).write_text(f"{question}\n", encoding="utf-8")
        fields |= turns[0].pop("expect", {}) | turns[0]
    else:
        fields["turns"] = turns
    text = json.dumps(fields, ensure_ascii=False, indent=2)
    (folder / EXPECTATION_FILE).write_text(f"{text}\n", encoding="utf-8")


def _written_turn(folder: Path, number: int, turn: Turn, golden: RecordedGolden) -> dict[str, Any]:
    written = turn.model_dump(
        mode="json", exclude_defaults=True, exclude={"attach", "expect", "expect_earlier"}
    )
    for index, path in enumerate(turn.attach, start=1):
        name = f"file{number}-{index}-{path.name}"
        shutil.copyfile(path, folder / name)
        written.setdefault("attach", []).append(name)
    expect: dict[str, Any] = {"text": golden.text} if golden.text else {}
    if golden.alternatives:
        expect["alternatives"] = list(golden.alternatives)
    if golden.screenshot:
        expect["image"] = f"golden{number}.png"
        golden_path(folder / expect["image"], golden.rendering).write_bytes(golden.screenshot)
    expect |= turn.expect.model_dump(
        mode="json", exclude_defaults=True, exclude={"image", "regions"}
    )
    return written | ({"expect": expect} if expect else {})


def note_recording(home: Path, dataset: Path) -> None:
    """So that `approve` finds the drafts before any run has them."""
    noted = dict.fromkeys([*_recorded_datasets(home), absolute(Path.cwd(), dataset)])
    write_atomically(home / _RECORDED, json.dumps(list(map(str, noted))).encode())


def recorded_drafts(home: Path) -> list[Case]:
    """The cases that are still drafts, in the folders that `record` has written to."""
    cases: list[Case] = []
    for dataset in _recorded_datasets(home):
        if any(b'"draft"' in file.read_bytes() for file in dataset.glob(f"*/{EXPECTATION_FILE}")):
            cases += (case for case in load_chain(dataset).cases if case.draft)
    return cases


def is_recorded_since(home: Path, when: datetime) -> bool:
    file = home / _RECORDED
    return file.is_file() and file.stat().st_mtime > when.timestamp()


def _recorded_datasets(home: Path) -> list[Path]:
    file = home / _RECORDED
    return list(map(Path, ParsedFile.read(file).data)) if file.is_file() else []
