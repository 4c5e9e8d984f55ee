"""Cases that are kept as rows of a CSV, XLSX or JSONL table."""

import hashlib
import re
from collections.abc import Iterable, Iterator
from itertools import islice
from pathlib import Path
from typing import Any, TypeVar

from harness.records.base import Bare
from harness.records.checks import CHECKS
from harness.records.errors import HarnessError, did_you_mean
from harness.records.limits import MAX_CASES
from harness.suite.cases import WrittenCase, read_all, read_case
from harness.suite.files import Place
from harness.suite.forms import CaseForm, ExpectationForm
from harness.suite.parsed_file import ParsedFile, naming_the_file
from harness.suite.parsing import parse_json, parse_yaml
from harness.suite.sheets import Row, read_rows
from harness.system.text_files import read_text, shown

T = TypeVar("T")
TABLE_SUFFIXES = (".csv", ".tsv", ".xlsx", ".jsonl")

_SPELLINGS = {
    "id": "case case_id 编号 序号 用例编号",
    "question": "questions prompt query 问题 提问",
    "text": "expected expected_answer answer golden 答案 期望答案 预期答案 标准答案 参考答案",
    "alternatives": "其他答案",
    "attach": "attachment attachments image images file files 附件 图片",
    "image": "golden_image",
    "tags": "tag category 标签 分类",
    "contains": "包含 关键词",
    "not_contains": "不包含",
    "": "note notes comment comments remark remarks description owner 备注 说明",
}
_HEADINGS = {spelling: key for key, others in _SPELLINGS.items() for spelling in others.split()}
_CASE_KEYS = set(CaseForm.model_fields)
_EXPECTATION_KEYS = set(ExpectationForm.model_fields)
_FREE_TEXT = {"id", "question", "text", "equals", "regex", "rubric", "fallback_prompt", "skip"}
_LISTS = {"alternatives", "attach", "mask", "contains", "not_contains", "ocr_contains", "tags"}


def read_table(path: Path) -> list[WrittenCase]:
    place = Place(path.parent, path.parent.resolve())
    decided = _decisions(path.with_name(f"{path.name}.review.yaml"))
    rows = _jsonl_rows(path) if path.suffix.lower() == ".jsonl" else _sheet_rows(path)

    def read_row(row: tuple[int, dict[str, Any]]) -> WrittenCase:
        line, fields = row
        document = ParsedFile(path, fields, lambda _: line)
        case = _as_case(document)
        return read_case(document.holding(_with_decision(case, decided)), place, "table")

    return read_all(rows, read_row)


def _decisions(path: Path) -> ParsedFile:
    return ParsedFile.read(path) if path.is_file() else ParsedFile(path, {}, lambda _: 1)


def _with_decision(case: dict[str, Any], decisions: ParsedFile) -> dict[str, Any]:
    decided = decisions[str(case["id"]).strip()].mapping()
    expect = {key: value for key, value in decided.items() if key in _EXPECTATION_KEYS}
    own = {key: value for key, value in decided.items() if key not in expect}
    return case | own | ({"expect": case.get("expect", {}) | expect} if expect else {})


def _key_of(heading: str) -> str:
    """Notes have the key "". `should contains`, in any spelling, is `should.contains`."""
    name = re.sub(r"[\s._:-]+", "_", heading.strip().casefold()).strip("_*")
    if name.startswith("#"):
        return ""
    level, _, check = name.partition("_")
    if level in ("must", "should") and check:
        return f"{level}.{check}"
    key = _HEADINGS.get(name, name)
    return f"must.{key}" if key in CHECKS.names() else key


def _jsonl_rows(path: Path) -> Iterator[tuple[int, dict[str, Any]]]:
    lines = enumerate(read_text(path).split("\n"), start=1)
    for line, text in _within_limit(((n, text) for n, text in lines if text.strip()), path):
        if not text.lstrip().startswith("{"):
            raise HarnessError(
                f"{shown(path)}:{line}: each line must be one whole JSON object, with no list, "
                "comment or ``` line around it."
            )
        with naming_the_file(path, line):
            fields = parse_json(text)
        keys = _keys(list(fields), f"{shown(path)}:{line}")
        yield line, {keys[h]: v for h, v in fields.items() if keys[h] and v not in (None, "")}


def _within_limit(rows: Iterable[T], path: Path) -> list[T]:
    """Counted before any becomes a case, which takes far more time and memory."""
    if len(first := list(islice(rows, MAX_CASES + 1))) > MAX_CASES:
        raise HarnessError(
            f"{shown(path)}: is past the limit of {MAX_CASES:,} cases. Split it between chains."
        )
    return first


def _sheet_rows(path: Path) -> Iterator[tuple[int, dict[str, Any]]]:
    rows = _within_limit(read_rows(path, lambda cells: "question" in map(_key_of, cells)), path)
    if not rows:
        raise HarnessError(
            f'{shown(path)}: has no rows under a heading named "question" or "问题".'
        )
    known: dict[tuple[str, ...], dict[str, str]] = {}
    for row in rows:
        headings = tuple(heading for heading, _ in row.cells)
        if headings not in known:
            known[headings] = _keys(list(headings), f"{shown(path)}:{row.header_line}")
        with naming_the_file(path, row.line):
            yield row.line, _values(row, known[headings])


def _keys(headings: list[str], where: str) -> dict[str, str]:
    keys: dict[str, str] = {}
    for heading in headings:
        key = _key_of(heading)
        if key and key in keys.values():
            raise HarnessError(f'{where}: two columns give "{key}". Start one heading with #.')
        if key and key.partition(".")[0] not in _CASE_KEYS | _EXPECTATION_KEYS:
            columns = ["id", "question", "expected", "alternatives", "attach", "tags"]
            raise HarnessError(
                f'{where}: unknown column "{heading}". '
                f"{did_you_mean(heading, [*columns, *CHECKS.names()])} "
                "To keep it as a note, start its heading with #."
            )
        keys[heading] = key
    return keys


def _values(row: Row, keys: dict[str, str]) -> dict[str, Any]:
    filled = ((keys[heading], text) for heading, text in row.cells if text and keys[heading])
    return {key: _value(key.rpartition(".")[2], text) for key, text in filled}


def _value(name: str, text: str) -> Any:
    if name in _FREE_TEXT:
        return text
    if name in _LISTS and not text.startswith('["'):
        separators = r"[|\n,;，；、]" if name == "tags" else r"[|\n]"
        return [item.strip() for item in re.split(separators, text) if item.strip()]
    return parse_yaml(text) if text.startswith(("{", "[")) else Bare(text)


def _as_case(row: ParsedFile) -> dict[str, Any]:
    """A flat row in the shape of an inline case."""
    case = {key: value for key, value in row.data.items() if key in _CASE_KEYS}
    expect = dict(row["expect"].mapping())
    for key, value in row.data.items():
        level, _, check = key.partition(".")
        if check:
            expect[level] = row.holding(expect)[level].mapping() | {check: value}
        elif key in expect and key in ("must", "should"):
            expect[key] = row.holding(expect)[key].mapping() | row[key].mapping()
        elif key not in _CASE_KEYS:
            if key in expect:
                raise row.error(f'"{key}" is given both in "expect" and beside it. Keep one.')
            expect[key] = value
    return {"id": id_from_question(case), **case, **({"expect": expect} if expect else {})}


def id_from_question(case: dict[str, Any]) -> str:
    """It survives sorting and new rows, as a row number would not."""
    asked = repr([case.get("question"), case.get("attach"), case.get("turns")])
    return f"q-{hashlib.sha256(asked.encode()).hexdigest()[:8]}"
