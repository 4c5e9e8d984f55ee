"""Draft cases: from a list of questions, and to case folders."""

import json
import re
import shutil
from collections.abc import Sequence
from pathlib import Path

from harness.records.case import Case
from harness.records.chain import Chain
from harness.records.errors import HarnessError
from harness.suite.cases import WrittenCase, read_case
from harness.suite.chains import Overrides, chain_of, load_chain
from harness.suite.defaults import NO_DEFAULTS
from harness.suite.files import Place, absolute
from harness.suite.folders import EXPECTATION_FILE, QUESTION_FILE
from harness.suite.parsed_file import ParsedFile
from harness.suite.rows import TABLE_SUFFIXES
from harness.suite.tables import id_from_question, read_table
from harness.system.atomic import write_atomically
from harness.system.text_files import read_text, shown

_RECORDED = "recorded.json"


def chain_of_questions(questions: Path, chain: Path | None, overrides: Overrides) -> Chain:
    """A chain that asks these questions as drafts, where and how `chain` says."""
    questions = absolute(Path.cwd(), questions)
    is_table = questions.suffix.lower() in TABLE_SUFFIXES
    written = read_table(questions) if is_table else _read_lines(questions)
    if not written:
        raise HarnessError(f"{shown(questions)}: holds no questions. Write one on each line.")
    if chain is None:
        document = ParsedFile(questions, {}, lambda _: 1)
    else:
        whole = ParsedFile.read(absolute(Path.cwd(), chain))
        document = whole.only(set(whole.mapping()) - {"matrix", "tags"})
    return chain_of(document, overrides, lambda _d, _p: [case.as_draft() for case in written])


def _read_lines(path: Path) -> list[WrittenCase]:
    lines = {text.strip(): n for n, text in enumerate(read_text(path).split("\n"), start=1)}

    def read(question: str) -> WrittenCase:
        case = {"question": question}
        data = case | {"id": id_from_question(case)}
        return read_case(
            ParsedFile(path, data, lambda _: lines[question]), Place(path.parent), NO_DEFAULTS
        )[0]

    return [read(line) for line in lines if line]


def note_recording(home: Path, dataset: Path) -> None:
    """So that `approve` finds the drafts before any run has them."""
    noted = dict.fromkeys([*_recorded_datasets(home), dataset.absolute()])
    write_atomically(home / _RECORDED, json.dumps(list(map(str, noted))).encode())


def recorded_drafts(home: Path) -> list[Case]:
    """The cases that are still drafts, in the folders that `record` has written to."""
    cases: list[Case] = []
    for dataset in _recorded_datasets(home):
        if any(dataset.glob(f"*/{EXPECTATION_FILE}")):
            cases += (case for case in load_chain(dataset).cases if case.draft)
    return cases


def _recorded_datasets(home: Path) -> list[Path]:
    file = home / _RECORDED
    return list(map(Path, ParsedFile.read(file).data)) if file.is_file() else []


def draft_folder(dataset: Path, case: Case) -> Path:
    return dataset / (re.sub(r"[^\w.-]+", "_", case.key.case).strip(".") or "_")[:80]


def write_draft(dataset: Path, case: Case, answers: Sequence[str]) -> None:
    """The case's own checks are kept, and each answer becomes its turn's golden text."""
    folder = draft_folder(dataset, case)
    folder.mkdir(parents=True)
    turns = []
    for number, (turn, answer) in enumerate(zip(case.turns, answers, strict=True), start=1):
        names = [f"file{number}-{i}-{path.name}" for i, path in enumerate(turn.attach, start=1)]
        for path, name in zip(turn.attach, names, strict=True):
            shutil.copyfile(path, folder / name)
        own = turn.expect.model_dump(
            mode="json", exclude_defaults=True, exclude={"image", "regions"}
        )
        golden = {"text": answer} if answer.strip() else {"image": f"golden{number}.png"}
        turns.append({"question": turn.question, "attach": names, "expect": golden | own})
    fields = {"id": case.key.case, "draft": True, "tags": case.tags, "turns": turns}
    if len(turns) == 1:
        (folder / QUESTION_FILE).write_text(f"{case.turns[0].question}\n", encoding="utf-8")
        fields |= {"turns": None, "attach": names, **golden, **own}
    kept = {key: value for key, value in fields.items() if value}
    kept |= case.model_dump(
        mode="json", exclude_defaults=True, include={"retry", "fallback_prompt", "scripted_tools"}
    )
    text = json.dumps(kept, ensure_ascii=False, indent=2)
    (folder / EXPECTATION_FILE).write_text(f"{text}\n", encoding="utf-8")
