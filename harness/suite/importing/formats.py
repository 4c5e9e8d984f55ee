"""Tells which tool a file is from, and reads it."""

import logging
import re
from pathlib import Path
from typing import Any

from harness.records.errors import HarnessError
from harness.suite.columns import ASSERTION, key_of
from harness.suite.importing import botium, conversations, goldens, promptfoo
from harness.suite.importing.botium_files import (
    DATA_KEYS,
    TEXT_SUFFIXES,
    BotiumProject,
    is_botium_header,
)
from harness.suite.importing.imported import Imported
from harness.suite.parsed_file import ParsedFile
from harness.suite.rows import SHEET_SUFFIXES, NoHeader, read_rows
from harness.suite.sheets import IsHeader, Worksheet, read_sheets
from harness.system.text_files import read_text, shown

_log = logging.getLogger(__name__)

_DATA_SUFFIXES = (".yaml", ".yml", ".json")
_BOTIUM_CSV = (".convo.csv", ".pconvo.csv", ".utterances.csv")
_FORMATS = (
    "It reads promptfoo configs and tests, DeepEval and Ragas goldens, Botium conversations, "
    'tables of questions, and conversations with "messages".'
)
_NAME_THE_COLUMNS = "Name its columns with --question HEADING and --expected HEADING."


def read_source(imported: Imported) -> None:
    path = imported.source
    suffix = path.suffix.lower()
    if path.is_dir():
        _read_folder(imported)
    elif not path.exists():
        raise HarnessError(f"{shown(path)}: there is no such file or folder.")
    elif suffix in SHEET_SUFFIXES:
        _read_sheets(imported)
    elif suffix in (".jsonl", ".ndjson") or (suffix == ".json" and _has_json_lines(path)):
        _read_records(read_rows(path, bool, '"question"'), imported)
    elif suffix in _DATA_SUFFIXES:
        _read_data(ParsedFile.read(path), imported)
    elif path.name.lower().endswith(TEXT_SUFFIXES) or _has_botium_sections(path):
        project = _project_around(path)
        project.read_text_file(path)
        botium.read_project(project, imported)
    else:
        hint = ' For a list of questions, use "harness record".' * (suffix == ".txt")
        raise HarnessError(f"{shown(path)}: is in no format that import knows. {_FORMATS}{hint}")
    _log.debug("%s was read as %s", shown(path), imported.format)


def _has_json_lines(path: Path) -> bool:
    """Hugging Face's `to_json` writes one object a line, whatever the file is called."""
    return bool(re.match(r"\s*\{[^\n]*\}[ \t]*\n\s*\{", read_text(path)))


def _has_botium_sections(path: Path) -> bool:
    return path.suffix.lower() == ".txt" and bool(re.search(r"(?m)^#me\b", read_text(path)))


def _read_data(document: ParsedFile, imported: Imported) -> None:
    data = document.data
    if isinstance(data, dict) and data.keys() & DATA_KEYS:
        project = _project_around(document.path)
        project.read_data(document)
        botium.read_project(project, imported)
    elif isinstance(data, dict) and data.keys() & promptfoo.CONFIG_KEYS:
        promptfoo.read_config(document, imported)
    elif isinstance(data, dict) and data.keys() & {"cases", "dataset"} and "target" in data:
        raise document.error('is a chain already. Run it with "harness run".')
    else:
        _read_records(_records(document, imported), imported)


def _records(document: ParsedFile, imported: Imported) -> list[ParsedFile]:
    """A list, the only list in a mapping, columns of values side by side, or one record."""
    data = document.data
    if not isinstance(data, dict) or conversations.messages_in(data):
        return document.items()
    lists = {key: value for key, value in data.items() if isinstance(value, list) and value}
    if goldens.has_question(list(lists), imported) and len(set(map(len, lists.values()))) == 1:
        rows = zip(*lists.values(), strict=True)
        return [document.with_data(dict(zip(lists, row, strict=True))) for row in rows]
    holders = [key for key, items in lists.items() if isinstance(items[0], dict)]
    if len(holders) == 1 and not goldens.has_question(list(data), imported):
        return document[holders[0]].items()
    return [document]


def _read_records(records: list[ParsedFile], imported: Imported) -> None:
    mappings = [record.data for record in records if isinstance(record.data, dict)]
    keys = list(dict.fromkeys(key for mapping in mappings for key in mapping))
    if {"assert", "vars"}.intersection(keys):
        promptfoo.read_tests(records, imported)
    elif ASSERTION in map(key_of, keys):
        promptfoo.read_tests(list(map(promptfoo.row_as_test, records)), imported)
    elif goldens.has_question(keys, imported) and not _is_a_log(keys, mappings, imported):
        goldens.read_goldens(records, imported)
    elif any(conversations.conversation_in(record.data) for record in records):
        conversations.read_conversations(records, imported)
    elif any(map(conversations.read_message, mappings)):
        conversations.read_conversations(conversations.conversations_of_rows(records), imported)
    else:
        found = ", ".join(f'"{key}"' for key in keys[:20])
        raise HarnessError(
            f"{shown(imported.source)}: is in no format that import knows. {_FORMATS}"
            + f" The keys found are {found}. {_NAME_THE_COLUMNS}" * bool(keys)
        )


def _is_a_log(keys: list[str], mappings: list[dict[str, Any]], imported: Imported) -> bool:
    """Some exports repeat the first question beside the messages."""
    has_golden = imported.question_column or "text" in map(key_of, map(goldens.field_name, keys))
    return not has_golden and any(
        conversations.messages_in(each.get("messages")) for each in mappings
    )


def _read_sheets(imported: Imported) -> None:
    path = imported.source

    def is_header(cells: list[str]) -> bool:
        names = {cell.casefold() for cell in cells}
        is_message = bool(conversations.read_message(dict.fromkeys(names, "user")))
        is_promptfoo = ASSERTION in map(key_of, cells)
        return is_message or is_promptfoo or goldens.has_question(cells, imported)

    sheets = _sheets(path, lambda cells: is_header(cells) or is_botium_header(cells))
    tops = [cells for sheet in sheets for _, cells in list(sheet.rows)[:30]]
    is_named = any(re.search("convo|dialog", sheet.name or "", re.I) for sheet in sheets)
    is_botium = path.name.lower().endswith(_BOTIUM_CSV) or any(map(is_botium_header, tops))
    if not imported.question_column and (is_botium or (is_named and not any(map(is_header, tops)))):
        project = _project_around(path)
        project.read_sheets(path, sheets)
        botium.read_project(project, imported)
        return
    try:
        rows = read_rows(path, is_header, f'"{imported.question_column or "question"}"', sheets)
    except NoHeader as error:
        raise HarnessError(f"{error}\n{_NAME_THE_COLUMNS}") from None
    for name in {sheet.name for sheet in sheets if sheet.rows} - {row.sheet for row in rows}:
        where = ParsedFile.at(path, 1, sheet=name)
        imported.leave(where, "the whole sheet", "it has no column of questions")
    _read_records(rows, imported)


def _sheets(path: Path, is_header: IsHeader) -> list[Worksheet]:
    return [Worksheet(sheet.name, list(sheet.rows)) for sheet in read_sheets(path, is_header)]


def _project_around(path: Path) -> BotiumProject:
    """With the utterances, parts and variables in the file's folder, which it may refer to."""
    project = BotiumProject(capabilities=botium.read_capabilities(path.parent))
    for file in sorted(path.parent.iterdir()):
        is_shared = file.name.lower().endswith(TEXT_SUFFIXES[1:]) and file.name[0] != "."
        if is_shared and file != path and not file.is_symlink():
            project.read_text_file(file)
    return project


def _read_folder(imported: Imported) -> None:
    folder = imported.source
    if config := next(iter(sorted(folder.glob("promptfooconfig.[yj]*[ln]"))), None):
        promptfoo.read_config(ParsedFile.read(config), imported)
        return
    project = BotiumProject(capabilities=botium.read_capabilities(folder))
    for file in _files_under(folder):
        name, suffix = file.name.lower(), file.suffix.lower()
        if re.match(r"skip[._-]", name):
            imported.leave(ParsedFile.at(file, 1), "the whole file", "Botium skips it")
        elif name.endswith(TEXT_SUFFIXES):
            project.read_text_file(file)
        elif suffix == ".xlsx" or name.endswith(_BOTIUM_CSV):
            project.read_sheets(file, _sheets(file, lambda cells: len(cells) > 1))
        elif suffix in _DATA_SUFFIXES and re.search("|".join(DATA_KEYS), read_text(file)):
            document = ParsedFile.read(file)
            project.read_data(
                document if isinstance(document.data, dict) else document.with_data({})
            )
    if not project.convos:
        raise HarnessError(
            f"{shown(folder)}: has no promptfooconfig.yaml and no Botium conversations. "
            "Name the file to import."
        )
    botium.read_project(project, imported)


def _files_under(folder: Path) -> list[Path]:
    files: list[Path] = []
    for entry in sorted(folder.iterdir()):
        if not (entry.is_symlink() or entry.name.startswith((".", "~$", "node_modules"))):
            files += _files_under(entry) if entry.is_dir() else [entry]
    return files
