"""CSV and XLSX files to their cells, as text."""

import csv
import io
import logging
import re
import warnings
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

_log = logging.getLogger(__name__)

_TITLE_ROWS = 30
_XLSX_UNPACKED_BYTES = 5 * MAX_TEXT_FILE_BYTES
_CODE_FENCE = re.compile(r"```\w* *")
"""Around a table that was pasted from a chat."""
_DECORATION = re.compile(r'\[.*?\]|".*?"|[\\_*].')
"""The parts of a number format that are no digits, such as the locale in [$€-407]."""
_FORMULA_WITHOUT_RESULT = re.compile(
    rb'<(?:\w+:)?c\b(?![^<>]*t="str")[^<>]*>\s*'
    rb"<(?:\w+:)?f\b(?:[^<>]*/>|[^<>]*>[^<]*</[^<>]*>)\s*+(?!<(?:\w+:)?v>[^<])"
)
"""A result that is empty text has the type "str"."""

IsHeader = Callable[[list[str]], bool]


class UnsavedFormula(str):
    """The place of a cell whose formula has no saved result, such as `Sheet!C2`."""

    __slots__ = ()


@dataclass(frozen=True)
class Worksheet:
    name: str | None
    """None for a CSV file."""
    rows: Iterable[tuple[int, list[str]]]
    """The line and the cells of each row."""


def read_sheets(path: Path, is_header: IsHeader) -> list[Worksheet]:
    """A CSV file, or the visible sheets of a workbook."""
    if path.suffix.lower() == ".xlsx":
        return _xlsx_sheets(path)
    return [Worksheet(None, _csv_rows(path, is_header))]


def _csv_rows(path: Path, is_header: IsHeader) -> Iterator[tuple[int, list[str]]]:
    text = read_text(path)
    top = text.split("\n", _TITLE_ROWS)[:_TITLE_ROWS]
    csv.field_size_limit(MAX_TEXT_FILE_BYTES)

    def fit(separator: str) -> tuple[int, int]:
        rows = [
            next(csv.reader([line], delimiter=separator, skipinitialspace=True)) for line in top
        ]
        header = next((row for row in rows if is_header([cell.strip() for cell in row])), [])
        return len(header), 0 if header else sum(len(row) > 1 for row in rows)

    separator = max(",;\t|", key=fit)
    _log.debug("%s: cells are separated by %r", path, separator)
    reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True, strict=True)
    line = 1
    try:
        for cells in reader:
            if not (len(cells) == 1 and _CODE_FENCE.fullmatch(cells[0])):
                yield line, [cell.strip() for cell in cells]
            line = reader.line_num + 1
    except csv.Error as error:
        raise HarnessError(
            f"{shown(path)}:{line}: a quoted cell does not end properly ({error}). "
            'Write a quote inside a cell as "".'
        ) from None


def _xlsx_sheets(path: Path) -> list[Worksheet]:
    from openpyxl import load_workbook

    file = io.BytesIO(read_bytes(path, MAX_TEXT_FILE_BYTES))
    try:
        archive = ZipFile(file)
        if sum(entry.file_size for entry in archive.infolist()) > _XLSX_UNPACKED_BYTES:
            raise ValueError(f"it unpacks to over the limit of {_XLSX_UNPACKED_BYTES // 2**20} MB")
        with warnings.catch_warnings(action="ignore"):  # Of styles and drop-down lists.
            workbook = load_workbook(file, read_only=True, data_only=True)
            # openpyxl gives either results or formulas. Only a missing result needs both.
            formulas = load_workbook(file, read_only=True) if _lacks_results(archive) else None
            return [
                Worksheet(sheet.title, list(_xlsx_rows(sheet, formulas and formulas[sheet.title])))
                for sheet in workbook.worksheets
                if sheet.sheet_state == "visible"
            ]
    except Exception as error:  # A damaged workbook raises whatever its zip or XML reader does.
        raise HarnessError(f"{shown(path)}: cannot be read as a workbook: {error}.") from None


def _lacks_results(archive: ZipFile) -> bool:
    sheets = (archive.read(name) for name in archive.namelist() if "sheet" in name.lower())
    return any(b"f>" in xml and _FORMULA_WITHOUT_RESULT.search(xml) for xml in sheets)


def _xlsx_rows(sheet: Any, formulas: Any) -> Iterator[tuple[int, list[str]]]:
    for view in (sheet, formulas or sheet):
        view.reset_dimensions()  # The size that a sheet declares is often wrong.
    seen, written = 0, iter(formulas or ())
    for line, cells in enumerate(sheet, start=1):
        if (seen := seen + len(cells)) > MAX_VALUES_IN_FILE:
            raise ValueError(f"a sheet has over the limit of {MAX_VALUES_IN_FILE:,} cells")
        texts = [_as_displayed(cell.value, cell.number_format or "").strip() for cell in cells]
        for column, (source, cell) in enumerate(zip(next(written, ()), cells, strict=False)):
            if source.data_type == "f" and cell.value is None and cell.data_type == "n":
                texts[column] = UnsavedFormula(f"{sheet.title}!{cell.coordinate}")
        yield line, texts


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
