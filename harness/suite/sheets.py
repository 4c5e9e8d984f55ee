"""CSV and XLSX files to rows of text under a header."""

import csv
import io
import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from datetime import datetime, time
from decimal import ROUND_HALF_UP, Decimal, localcontext
from pathlib import Path
from typing import Any
from zipfile import ZipFile

from harness.records.errors import HarnessError
from harness.records.limits import MAX_TEXT_FILE_BYTES, MAX_VALUES_IN_FILE
from harness.system.text_files import read_bytes, read_text, shown

_TITLE_ROWS = 30
_XLSX_UNPACKED_BYTES = 5 * MAX_TEXT_FILE_BYTES
_DECORATION = re.compile(r'\[.*?\]|".*?"|[\\_*].')
"""The parts of a number format that are no digits, such as the locale in [$€-407]."""
_Cells = tuple[int, list[str]]
_IsHeader = Callable[[list[str]], bool]


@dataclass(frozen=True)
class Row:
    line: int
    header_line: int
    cells: list[tuple[str, str]]
    """Each column's heading and this row's text."""


def read_rows(path: Path, is_header: _IsHeader) -> Iterator[Row]:
    """The rows under the first header, without empty ones. Every sheet with a header is read."""
    xlsx = path.suffix.lower() == ".xlsx"
    sheets = _xlsx_sheets(path) if xlsx else [_csv_rows(path, is_header)]
    return (row for sheet in sheets for row in _under_header(sheet, is_header, path))


def _under_header(sheet: Iterable[_Cells], is_header: _IsHeader, path: Path) -> Iterator[Row]:
    rows = ((line, [cell.strip() for cell in cells]) for line, cells in sheet)
    header_line, header = next((row for row in rows if is_header(row[1])), (0, []))
    for line, cells in rows:
        if cells == header or not any(cells):
            continue
        named = list(zip([*header, *[""] * len(cells)], cells, strict=False))
        if stray := next((text for heading, text in named if text and not heading), None):
            raise HarnessError(
                f'{shown(path)}:{line}: "{stray[:40]}" stands under no heading. Name its column, '
                "or put a cell that holds the separator in double quotes."
            )
        yield Row(line, header_line, [cell for cell in named if cell[0]])


def _csv_rows(path: Path, is_header: _IsHeader) -> Iterator[_Cells]:
    text = read_text(path)
    top = text.split("\n", _TITLE_ROWS)[:_TITLE_ROWS]
    csv.field_size_limit(MAX_TEXT_FILE_BYTES)

    def columns(separator: str) -> int:
        rows = (
            next(csv.reader([line], delimiter=separator, skipinitialspace=True)) for line in top
        )
        return next((len(cells) for cells in rows if is_header(cells)), 0)

    separator = max(",;\t|", key=columns)
    reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True, strict=True)
    line = 1
    try:
        for cells in reader:
            yield line, cells
            line = reader.line_num + 1
    except csv.Error as error:
        raise HarnessError(
            f"{shown(path)}:{line}: a quoted cell does not end properly ({error}). "
            'Write a quote inside a cell as "".'
        ) from None


def _xlsx_sheets(path: Path) -> list[list[_Cells]]:
    from openpyxl import load_workbook

    file = io.BytesIO(read_bytes(path, MAX_TEXT_FILE_BYTES))
    try:
        if sum(entry.file_size for entry in ZipFile(file).infolist()) > _XLSX_UNPACKED_BYTES:
            raise ValueError(f"it unpacks to over the limit of {_XLSX_UNPACKED_BYTES // 2**20} MB")
        workbook = load_workbook(file, read_only=True, data_only=True)
        formulas = load_workbook(file, read_only=True)
        visible = (sheet for sheet in workbook.worksheets if sheet.sheet_state == "visible")
        return [list(_sheet_rows(sheet, formulas[sheet.title])) for sheet in visible]
    except Exception as error:  # A damaged workbook raises whatever its zip or XML reader does.
        raise HarnessError(f"{shown(path)}: cannot be read as a workbook: {error}.") from None


def _sheet_rows(sheet: Any, formulas: Any) -> Iterator[_Cells]:
    for view in (sheet, formulas):
        view.reset_dimensions()  # The size that a sheet declares is often wrong.
    seen = 0
    for line, (cells, written) in enumerate(zip(sheet, formulas, strict=True), start=1):
        if (seen := seen + len(cells)) > MAX_VALUES_IN_FILE:
            raise ValueError(f"a sheet has over the limit of {MAX_VALUES_IN_FILE:,} cells")
        for cell, source in zip(cells, written, strict=True):
            # A result that is empty text has the type "str".
            if source.data_type == "f" and cell.value is None and cell.data_type == "n":
                raise ValueError(
                    f"the formula in {sheet.title}!{cell.coordinate} has no saved result. Open "
                    "the file in a spreadsheet program and save it, or write the value itself"
                )
        yield line, [_as_displayed(cell.value, cell.number_format or "") for cell in cells]


def _as_displayed(value: object, number_format: str) -> str:
    if isinstance(value, datetime):
        return str(value.date() if value.time() == time() else value).removesuffix(":00")
    if isinstance(value, time):
        return value.isoformat("seconds" if value.second else "minutes")
    if isinstance(value, bool) or not isinstance(value, int | float):
        return "" if value is None else str(value)
    return _formatted(value, _DECORATION.sub("", number_format).partition(";")[0])


def _formatted(value: float, number_format: str) -> str:
    digits = re.search(r"(0+)(?:\.(0*)(#*))?", number_format)
    if digits is None or re.search("[Ee/]", number_format):
        return f"{value:.15g}"
    whole, decimals, optional = digits.groups("")
    percent = "%" * ("%" in number_format)
    exact = Decimal(f"{value:.15g}") * (100 if percent else 1)
    places = min(-int(exact.normalize().as_tuple().exponent), len(decimals + optional))
    style = f"0{len(whole)}{',' * (',' in number_format)}.{max(places, len(decimals))}f"
    with localcontext(rounding=ROUND_HALF_UP):
        return format(exact, style) + percent
