"""A written case to its variants: one for each phrasing and each row of `vars`."""

import hashlib
import json
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import product
from math import prod
from pathlib import Path
from typing import Any

from harness.records.errors import did_you_mean
from harness.records.limits import MAX_CASES, MAX_TEXT_FILE_BYTES
from harness.records.typos import likely_meant
from harness.suite.files import BaseFolder
from harness.suite.parsed_file import ParsedFile
from harness.suite.rows import TABLE_SUFFIXES, read_rows
from harness.suite.variables import NAME, PLACEHOLDER, fill_argument, fill_text

_SENT_KEYS = ("as", "question", "goal", "click", "edit", "attach", "replies")
_MOST_CHARACTERS = 5 * MAX_TEXT_FILE_BYTES
_LONGEST_LABEL = 60


@dataclass(frozen=True)
class CaseVariant:
    name: str
    values: dict[str, str]
    document: ParsedFile
    """The case with one phrasing, and with the values filled in."""


def variants_of(case: ParsedFile, base: BaseFolder, question: str = "") -> Iterator[CaseVariant]:
    """`question` is that of a case folder, which keeps it in a file of its own."""
    holders = [case, *case["turns"].items()]
    phrasings = [_phrasings(holder) for holder in holders]
    if case["vars"].data is None and not any(phrasings):
        yield CaseVariant("", {}, case)
        return
    rows = _named_rows(case, base, question)
    _refuse_too_much(case, question, rows, prod(len(each) or 1 for each in phrasings))
    for picks in product(*(list(enumerate(each, 1)) or [(0, "")] for each in phrasings)):
        numbers = [str(n) for (n, _), each in zip(picks, phrasings, strict=True) if len(each) > 1]
        phrasing = f"phrasing {'.'.join(numbers)}" if numbers else ""
        phrased = _with_questions(holders, [text for _, text in picks])
        for label, values in rows.items():
            name = ", ".join(filter(None, [phrasing, label]))
            yield CaseVariant(name, values, case.with_data(_filled(phrased, values)))


def _refuse_too_much(
    case: ParsedFile, question: str, rows: dict[str, dict[str, str]], phrasings: int
) -> None:
    if len(rows) * phrasings > MAX_CASES:
        raise case.error(f"its phrasings and rows make over {MAX_CASES:,} variants. Use fewer.")
    turns = [case, *case["turns"].items()]
    longest = [max(_phrasings(turn), key=len, default="") for turn in turns]
    template = json.dumps([question, _with_questions(turns, longest)], ensure_ascii=False)
    uses = Counter(PLACEHOLDER.findall(template))
    filled = sum(uses[name] * len(value) for row in rows.values() for name, value in row.items())
    if phrasings * (len(rows) * len(template) + filled) > _MOST_CHARACTERS:
        raise case.error(f"its variants take over {_MOST_CHARACTERS // 2**20} MB. Use fewer.")


def _phrasings(turn: ParsedFile) -> list[str]:
    written = turn["question"]
    if not isinstance(written.data, list):
        return []
    texts = [item.data for item in written.items()]
    if not texts or not all(isinstance(text, str) for text in texts):
        raise written.error(
            'a list under "question" holds phrasings, which are text. Put each in quotes. '
            'For a conversation, use "turns".'
        )
    return texts


def _with_questions(holders: list[ParsedFile], questions: list[str]) -> dict[str, Any]:
    case, *turns = (
        holder.data | ({"question": question} if isinstance(holder["question"].data, list) else {})
        for holder, question in zip(holders, questions, strict=True)
    )
    phrased: dict[str, Any] = case | ({"turns": turns} if turns else {})
    return {key: part for key, part in phrased.items() if key != "vars"}


def _filled(part: Any, values: dict[str, str], key: str = "") -> Any:
    if key == "id" or not values:
        return part
    if isinstance(part, list):
        return type(part)(_filled(entry, values) for entry in part)
    if not isinstance(part, dict):
        return fill_text(part, values) if isinstance(part, str) else part
    if key in ("must", "should"):
        return {name: fill_argument(name, argument, values) for name, argument in part.items()}
    if key == "replies":
        return {fill_text(p, values, re.escape): _filled(text, values) for p, text in part.items()}
    if key == "save":
        return {name: fill_argument("regex", pattern, values) for name, pattern in part.items()}
    return {name: _filled(entry, values, name) for name, entry in part.items()}


def _placeholders(*parts: Any) -> list[str]:
    return list(dict.fromkeys(PLACEHOLDER.findall(json.dumps(parts, ensure_ascii=False))))


def _named_rows(case: ParsedFile, base: BaseFolder, question: str) -> dict[str, dict[str, str]]:
    """A row is named by the values that it sends, so a new expected value keeps its history."""
    written = case["vars"]
    if written.data is None:
        return {"": {}}
    used = _placeholders(question, {k: part for k, part in case.data.items() if k != "vars"})
    parts = _table(written, base, used) if isinstance(written.data, str) else written.items()
    rows = [_values(part) for part in parts]
    names = list(dict.fromkeys(name for row in rows for name in row))
    if not names:
        raise written.error('"vars" has no rows. Write them as in [{order: A1001}].')
    _refuse_misspelled_names(names, used, written)
    for part, row in zip(parts, rows, strict=True):
        if lacking := [name for name in names if name in used and name not in row]:
            raise part.error(f'this row of "vars" has no "{lacking[0]}". Give it a value.')
    turns = [case, *case["turns"].items()]
    sent = _placeholders(question, [turn[key].data for turn in turns for key in _SENT_KEYS])
    for chosen in ([name for name in names if name in sent], names):
        labels = [_label({name: row.get(name, "") for name in chosen}) for row in rows]
        if chosen and len(set(labels)) == len(labels):
            return dict(zip(labels, rows, strict=True))
    last = {label: index for index, label in enumerate(labels)}
    twice = next(last[label] for index, label in enumerate(labels) if last[label] != index)
    raise parts[twice].error(f'"vars" has the row {labels[twice]} twice. Remove one.')


def _refuse_misspelled_names(names: list[str], used: list[str], written: ParsedFile) -> None:
    unused = [name for name in names if name not in used]
    for name in used:
        if name not in names and likely_meant(name, unused):
            raise written.error(f'"vars" has no "{name}". {did_you_mean(name, unused)}')


def _values(row: ParsedFile) -> dict[str, str]:
    values = {}
    for name, value in row.mapping().items():
        if not NAME.fullmatch(name):
            raise row.error(f'"{name}" cannot name a value. Use letters, digits and _.', name)
        if isinstance(value, list | dict):
            raise row.error(
                f'"{name}" must be one value. Write a row for each, as in [{{{name}: a}}, '
                f"{{{name}: b}}].",
                name,
            )
        if value is not None:
            values[name] = json.dumps(value) if isinstance(value, bool) else str(value)
    return values


def _table(written: ParsedFile, base: BaseFolder, used: list[str]) -> list[ParsedFile]:
    """Only the columns that the case uses are read. Their headings match in any letter case."""
    with written.explaining():
        path = base.attachment(Path(written.data))
    if path.suffix.lower() not in TABLE_SUFFIXES:
        raise written.error(f'"vars" takes rows, or a {"/".join(TABLE_SUFFIXES)} table.')
    if not used:
        raise written.error('the case uses none of its "vars". Write one as {{name}}.')
    names = {name.casefold(): name for name in used}
    rows = read_rows(
        path, lambda cells: any(cell.casefold() in names for cell in cells), f'"{used[0]}"'
    )
    for headings in {tuple(row.data) for row in rows}:
        spare = [heading for heading in headings if heading.casefold() not in names]
        known = [names[each.casefold()] for each in headings if each not in spare]
        _refuse_misspelled_names(known + spare, used, written)
    return [
        row.with_data(
            {names[h.casefold()]: v for h, v in row.data.items() if h.casefold() in names}
        )
        for row in rows
    ]


def _label(values: dict[str, str]) -> str:
    label = ", ".join(f"{name}={value}" for name, value in values.items())
    if len(label) <= _LONGEST_LABEL and label.isprintable():
        return label
    digest = hashlib.sha256(label.encode()).hexdigest()[:6]
    return f"{' '.join(label.split())[:_LONGEST_LABEL]}… {digest}"
