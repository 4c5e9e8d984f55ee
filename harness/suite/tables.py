"""Cases that are kept as rows of a CSV, XLSX or JSONL table."""

import re
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

from harness.records.base import Bare
from harness.records.case import Origin
from harness.records.errors import HarnessError
from harness.suite.cases import WrittenCase, read_case, within_limit
from harness.suite.columns import ASSERTION, CASE_KEYS, EXPECTATION_KEYS, Columns, is_list
from harness.suite.defaults import NO_DEFAULTS, Defaults
from harness.suite.files import BaseFolder
from harness.suite.ids import UsedIds, id_from_question
from harness.suite.importing.expected import Expected, NoCounterpart
from harness.suite.importing.promptfoo_assertions import (
    assertion_in_cell,
    looks_like_assertion,
    translate,
)
from harness.suite.parsed_file import ParsedFile, naming_the_file
from harness.suite.parsing import parse_yaml
from harness.suite.problems import Problems
from harness.suite.rows import Header, NoHeader, TableRow, table_rows

_FREE_TEXT = {
    *("id", "description", "question", "goal", "click", "edit", "fallback_prompt", "skip"),
    *("text", "equals", "regex", "not_regex", "rubric"),
}
_QUOTED_LIST = re.compile(r"""\[\s*["'].*["']\s*\]""", re.S)


def read_table(
    path: Path,
    defaults: Defaults = NO_DEFAULTS,
    problems: Problems | None = None,
    columns: Columns | None = None,
    sheet: str | None = None,
) -> list[WrittenCase]:
    """With `problems`, the rows that have one are noted there and left out."""
    if problems is None:
        with Problems() as problems:
            return read_table(path, defaults, problems, columns, sheet)
    base, columns = BaseFolder(path.parent, path.parent.resolve()), columns or Columns()
    unclear: set[Header] = set()
    ids = UsedIds()

    def read(row: tuple[Header, ParsedFile]) -> list[WrittenCase]:
        with problems.collect():  # Here, the rows that have other problems count too.
            ids.add(str(row[1].data["id"]).strip(), row[1])
        variants = read_case(row[1], base, defaults, "table")
        if row[0] in unclear:  # Its checks may be in a column that was not read.
            return [case.as_draft() for case in variants]
        return (
            [replace(c, columns=columns.mapped) for c in variants] if columns.mapped else variants
        )

    read_rows = problems.read_each(_cases(path, columns, sheet, problems, unclear), read)
    return within_limit(read_rows, path)


def written_rows(origin: Origin) -> dict[str, dict[str, Any]]:
    """By id, each row of a case's table in the shape of an inline case, with its decisions."""
    with Problems() as problems:
        rows = _cases(origin.file, Columns(origin.columns), origin.sheet, problems, set())
        return {str(row.data["id"]).strip(): row.data for _, row in rows}


def _cases(
    path: Path, columns: Columns, sheet: str | None, problems: Problems, unclear: set[Header]
) -> Iterator[tuple[Header, ParsedFile]]:
    decisions = _decisions(path.with_name(f"{path.name}.review.yaml"))
    try:
        rows = table_rows(path, columns.is_header, columns.question_heading, problems, sheet)
    except NoHeader as error:
        advice = 'Name its columns in the chain, as in "dataset: {file: %s, columns: '
        advice += '{question: HEADING, expected: HEADING}}".'
        raise HarnessError(f"{error}\n{advice % path.name}") from None
    keys: dict[Header, list[str]] = {}
    for header in dict.fromkeys(row.header for row in rows):
        known = problems.count
        keys[header] = columns.keys(header, problems)
        if problems.count > known:
            unclear.add(header)

    def read(row: TableRow) -> tuple[Header, ParsedFile]:
        row.refuse_stray_cells(unnamed_columns_too=not columns.mapped)
        case = _as_case(row.with_data(_fields(row, keys[row.header])))
        return row.header, row.with_data(_with_decision(case, decisions))

    return problems.read_each(rows, read)


def _decisions(path: Path) -> ParsedFile:
    return ParsedFile.read(path) if path.is_file() else ParsedFile.at(path, 1, {})


def _with_decision(case: dict[str, Any], decisions: ParsedFile) -> dict[str, Any]:
    decided = decisions[str(case["id"]).strip()].mapping()
    expect = {key: value for key, value in decided.items() if key in EXPECTATION_KEYS}
    own = {key: value for key, value in decided.items() if key not in expect}
    return case | own | ({"expect": case.get("expect", {}) | expect} if expect else {})


def _fields(row: TableRow, keys: list[str]) -> dict[str, Any]:
    fields: dict[str, Any] = {}
    is_text = row.header.path.suffix.lower() != ".jsonl"
    for column, key in enumerate(keys):
        if not key or (value := row.cell(column)) in (None, ""):
            continue
        if key == ASSERTION:
            fields.setdefault(key, []).append(str(value))
            continue
        if is_text:
            with naming_the_file(row.header.path, row.line):
                value = _value(key, value)
        if key == "text":
            value = _golden(value, row, row.header.headings[column])
        joins = isinstance(value, list) and isinstance(fields.get(key), list)
        fields[key] = [*fields[key], *value] if joins else value
    return fields


def _value(key: str, text: str) -> Any:
    if key.rpartition(".")[2] in _FREE_TEXT:
        return text
    if is_list(key) and not _QUOTED_LIST.fullmatch(text):
        separators = r"[|\n,;，；、]" if key == "tags" else r"[|\n]"
        return [item.strip() for item in re.split(separators, text) if item.strip()]
    return parse_yaml(text) if text.startswith(("{", "[")) else Bare(text)


def _golden(value: Any, row: TableRow, heading: str) -> Any:
    if isinstance(value, str) and looks_like_assertion(value):
        raise row.with_data(None).error(
            f'"{heading}" holds a promptfoo assertion, which would be taken for the golden answer. '
            f'Name the column "{ASSERTION}".'
        )
    if heading.casefold().endswith("truths"):  # Ragas keeps the parts of one answer in a list.
        is_list_as_text = isinstance(value, str) and _QUOTED_LIST.fullmatch(value)
        with naming_the_file(row.header.path, row.line):
            value = parse_yaml(value) if is_list_as_text else value
        return "\n".join(map(str, value)) if isinstance(value, list) else value
    return value


def _as_case(row: ParsedFile) -> dict[str, Any]:
    """A flat row in the shape of an inline case."""
    case = {key: value for key, value in row.data.items() if key in CASE_KEYS}
    expect = dict(row["expect"].mapping())
    for key, value in row.data.items():
        level, _, check = key.partition(".")
        if check:
            expect[level] = row.with_data(expect)[level].mapping() | {check: value}
        elif key in expect and key in ("must", "should"):
            expect[key] = row.with_data(expect)[key].mapping() | row[key].mapping()
        elif key not in CASE_KEYS and key != ASSERTION:
            if key in expect:
                raise row.error(f'"{key}" is given both in "expect" and beside it. Keep one.')
            expect[key] = value
    if ASSERTION in row.data:
        expect = _with_assertions(expect, row)
    return {"id": id_from_question(case), **case, **({"expect": expect} if expect else {})}


def _with_assertions(expect: dict[str, Any], row: ParsedFile) -> dict[str, Any]:
    expected = Expected()
    for cell in row.data[ASSERTION]:
        assertion = assertion_in_cell(cell)
        try:
            if "{{" in cell:
                raise NoCounterpart("it uses variables")
            translate(assertion, expected)
        except NoCounterpart as reason:
            raise row.error(
                f'the promptfoo assertion "{assertion.type}" cannot be read here: {reason}. '
                '"harness import" carries over the rest, and lists what it leaves.'
            ) from None
    own, added = row.with_data(expect)["must"].mapping(), expected.data.get("must", {})
    if twice := (own.keys() & added.keys()) | (expect.keys() & expected.data.keys() - {"must"}):
        raise row.error(f'"{ASSERTION}" and another column both give "{min(twice)}". Keep one.')
    return expect | expected.data | ({"must": own | added} if added else {})
