"""CSV, XLSX and JSONL files to rows under headings."""

import logging
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import islice
from pathlib import Path
from typing import Any

from harness.records.errors import HarnessError, did_you_mean
from harness.records.limits import MAX_CASES
from harness.records.typos import likely_meant
from harness.suite.parsed_file import ParsedFile, naming_the_file
from harness.suite.parsing import parse_json
from harness.suite.problems import Problems
from harness.suite.sheets import IsHeader, UnsavedFormula, Worksheet, read_sheets
from harness.system.text_files import read_text, shown

_log = logging.getLogger(__name__)

SHEET_SUFFIXES = (".csv", ".tsv", ".xlsx")
TABLE_SUFFIXES = (*SHEET_SUFFIXES, ".jsonl")
_TITLE_ROWS = 30
_HEADINGS_SHOWN = 20
_Sheets = str | list[Worksheet] | None
"""The name of one sheet, or the sheets if they are already read, or None for all."""


@dataclass(frozen=True)
class TableRow:
    header: "Header"
    line: int
    cells: list[Any]
    """Text, or in a JSONL file any value."""

    def with_data(self, data: Any) -> ParsedFile:
        return ParsedFile.at(self.header.path, self.line, data, self.header.sheet)

    def cell(self, column: int) -> Any:
        cell = self.cells[column] if column < len(self.cells) else ""
        if isinstance(cell, UnsavedFormula):
            raise self.with_data(None).error(
                f"the formula in {cell} has no saved result. Open the file in a spreadsheet "
                "program and save it, or write the value itself."
            )
        return cell

    def refuse_stray_cells(self, *, unnamed_columns_too: bool) -> None:
        """Past the last column of a CSV file, a cell is what a separator split off another."""
        headings = self.header.headings
        for column, cell in enumerate(self.cells):
            is_past_end = column >= len(headings)
            if not cell or (not is_past_end and headings[column]):
                continue
            is_row_number = column == 0 and str(cell).isdigit()
            if (is_past_end and not self.header.sheet) or (
                unnamed_columns_too and not is_row_number
            ):
                raise self.with_data(None).error(
                    f'"{clipped(str(cell))}" stands under no heading. Name its column, or put a '
                    "cell that holds the separator in double quotes."
                )


@dataclass(frozen=True)
class Header:
    """Two headers are equal if they have the same headings in the same sheet."""

    path: Path
    sheet: str | None
    headings: tuple[str, ...]
    line: int = field(compare=False)

    def error(self, problem: str) -> HarnessError:
        return TableRow(self, self.line, []).with_data(None).error(problem)

    def __str__(self) -> str:
        named = [f'"{clipped(heading)}"' for heading in self.headings if heading]
        return ", ".join(named[:_HEADINGS_SHOWN]) + ", ..." * (len(named) > _HEADINGS_SHOWN)


class NoHeader(HarnessError):
    """No row of a table has the wanted heading."""

    def __init__(self, path: Path, wanted: str, found: list[Header]) -> None:
        lines = [f"{shown(path)}: has no rows under a heading named {wanted}."]
        for header in found:
            close = likely_meant(wanted.split('"')[1], header.headings)
            hint = f' Did you mean "{close}"?' if close else ""
            lines.append(str(header.error(f"the headings found are {header}.{hint}")))
        super().__init__("\n".join(lines))


def table_rows(
    path: Path, is_header: IsHeader, wanted: str, problems: Problems, sheet: _Sheets = None
) -> list[TableRow]:
    """The rows under the first header of each sheet. `wanted` quotes the heading to look for.

    They are counted before any becomes a case, which takes far more time and memory.
    """
    others: list[Header] = []
    if path.suffix.lower() not in SHEET_SUFFIXES:
        found = _jsonl_rows(path, problems)
    else:
        sheets = sheet if isinstance(sheet, list) else _chosen(path, is_header, sheet)
        found = (row for each in sheets for row in _under_header(each, is_header, path, others))
    known = problems.count
    if len(rows := list(islice(found, MAX_CASES + 1))) > MAX_CASES:
        raise HarnessError(
            f"{shown(path)}: is past the limit of {MAX_CASES:,} cases. Split it between chains."
        )
    if not rows and problems.count == known:
        if not others:
            raise HarnessError(f"{shown(path)}: has no rows. Write one under a line of headings.")
        raise NoHeader(path, wanted, others)
    return rows


def read_rows(
    path: Path, is_header: IsHeader, wanted: str, sheet: _Sheets = None
) -> list[ParsedFile]:
    """Each row as a mapping from its headings to its cells."""

    def read(row: TableRow) -> ParsedFile:
        row.refuse_stray_cells(unnamed_columns_too=False)
        return row.with_data({h: row.cell(n) for n, h in enumerate(row.header.headings) if h})

    problems = Problems()
    rows = table_rows(path, is_header, wanted, problems, sheet)
    with problems:
        for header in dict.fromkeys(row.header for row in rows):
            for heading, times in Counter(filter(None, header.headings)).items():
                if times > 1:
                    problems.add(header.error(f'two columns are named "{heading}". Rename one.'))
        return list(problems.read_each(rows, read))


def clipped(text: str, length: int = 40) -> str:
    text = " ".join(text.split())
    return text if len(text) <= length else f"{text[:length]}…"


def _chosen(path: Path, is_header: IsHeader, name: str | None) -> list[Worksheet]:
    sheets = read_sheets(path, is_header)
    if name is None:
        return sheets
    if chosen := [each for each in sheets if (each.name or "").casefold() == name.casefold()]:
        return chosen
    names = [each.name for each in sheets if each.name]
    hint = did_you_mean(name, names) if names else "Only a workbook has sheets."
    raise HarnessError(f'{shown(path)}: has no sheet "{name}". {hint}')


def _under_header(
    sheet: Worksheet, is_header: IsHeader, path: Path, others: list[Header]
) -> Iterator[TableRow]:
    """Where a sheet has no header, its likeliest row of headings is added to `others`."""
    rows = ((line, cells) for line, cells in sheet.rows if any(cells))
    top: list[Header] = []
    for line, cells in rows:
        if is_header(cells):
            header = Header(path, sheet.name, tuple(cells), line)
            _log.debug("%s: the header of %s is on line %d", path, sheet.name or "the table", line)
            yield from (TableRow(header, *row) for row in rows if row[1] != cells)
            return
        if len(top) < _TITLE_ROWS:
            top.append(Header(path, sheet.name, tuple(cells), line))
    if top:
        widths = [sum(map(bool, header.headings)) for header in top]
        wide = (h for h, width in zip(top, widths, strict=True) if 2 * width > max(widths))
        others.append(next(wide))


def _jsonl_rows(path: Path, problems: Problems) -> Iterator[TableRow]:
    def read(numbered: tuple[int, str]) -> TableRow:
        line, text = numbered
        if not text.lstrip().startswith("{"):
            raise HarnessError(
                f"{shown(path)}:{line}: each line must be one whole JSON object, with no list, "
                "comment or ``` line around it."
            )
        with naming_the_file(path, line):
            fields = parse_json(text)
        return TableRow(Header(path, None, tuple(fields), line), line, list(fields.values()))

    lines = enumerate(read_text(path).split("\n"), start=1)
    return problems.read_each((each for each in lines if each[1].strip()), read)
