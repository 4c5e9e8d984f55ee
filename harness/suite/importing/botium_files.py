"""Botium's text, YAML, JSON, CSV and Excel files, to its conversations and their parts."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import groupby
from pathlib import Path
from typing import Any

from harness.suite.parsed_file import ParsedFile
from harness.suite.sheets import Worksheet
from harness.system.text_files import read_text

TEXT_SUFFIXES = (".convo.txt", ".pconvo.txt", ".utterances.txt", ".scriptingmemory.txt")
DATA_KEYS = {"convos", "partialConvos", "utterances", "scriptingMemory"}
_SECTION = re.compile(r"#\s*(me|bot|begin|end|include)(?:\s+(.*))?", re.I)
_USER_HEADINGS = ("me", "#me", "user", "question")
_BOT_HEADINGS = ("bot", "#bot", "answer")


@dataclass(frozen=True)
class ConvoStep:
    sender: str
    lines: list[str]
    where: ParsedFile


@dataclass(frozen=True)
class Convo:
    name: str
    steps: list[ConvoStep]
    description: str = ""


@dataclass
class BotiumProject:
    convos: list[Convo] = field(default_factory=list)
    partials: dict[str, Convo] = field(default_factory=dict)
    utterances: dict[str, list[str]] = field(default_factory=dict)
    memory: list[list[dict[str, str]]] = field(default_factory=list)
    """Tables of values for `$variables`."""
    capabilities: dict[str, Any] = field(default_factory=dict)
    unread_sheets: list[ParsedFile] = field(default_factory=list)

    def read_text_file(self, path: Path) -> None:
        lines = [line.strip() for line in read_text(path).split("\n")]
        name, written = path.name.lower(), list(filter(None, lines))
        if name.endswith(".utterances.txt"):
            if written:
                self.utterances.setdefault(written[0], []).extend(written[1:])
        elif name.endswith(".scriptingmemory.txt"):
            self._add_memory([line.split("|") for line in written])
        else:
            self._add([_text_convo(path, lines)], is_partial=name.endswith(".pconvo.txt"))

    def read_data(self, document: ParsedFile) -> None:
        for key in ("convos", "partialConvos"):
            self._add(list(map(_data_convo, document[key].items())), is_partial=key != "convos")
        for name in document["utterances"].mapping():
            texts = [str(item.data) for item in document["utterances"][name].items()]
            self.utterances.setdefault(name, []).extend(texts)
        rows = document["scriptingMemory"].items()
        if rows and isinstance(rows[0].data, dict):
            self.memory.append([_values(row["values"].mapping()) for row in rows])
        else:
            self._add_memory([str(row.data).split("|") for row in rows])

    def read_sheets(self, path: Path, sheets: list[Worksheet]) -> None:
        """As in Botium, a sheet's name says what it holds."""
        for sheet in sheets:
            name = (sheet.name or path.name).casefold()
            rows = [
                (ParsedFile.at(path, line, sheet=sheet.name), cells) for line, cells in sheet.rows
            ]
            filled = [cells for _, cells in rows if any(cells)]
            if not filled:
                continue
            if "utter" in name:
                self._add_utterances(filled, has_names_on_top=sheet.name is None)
            elif re.search("memory|scripting", name):
                self._add_memory(_without_margin(filled))
            elif re.search("convo|dialog|partial", name) or any(map(is_botium_header, filled)):
                convos = list(_sheet_convos(rows))
                self._add(convos, is_partial=bool(re.search("partial|pconvo", name)))
            else:
                self.unread_sheets.append(rows[0][0])

    def _add(self, convos: list[Convo], *, is_partial: bool) -> None:
        if is_partial:
            self.partials |= {convo.name: convo for convo in convos}
        else:
            self.convos += convos

    def _add_memory(self, table: list[list[str]]) -> None:
        """The first column names each row."""
        if len(table) > 1:
            names = table[0][1:]
            self.memory.append([_values(dict(zip(names, r[1:], strict=False))) for r in table[1:]])

    def _add_utterances(self, rows: list[list[str]], *, has_names_on_top: bool) -> None:
        header, *body = _without_margin(rows)
        name = ""
        for cells in body:
            if has_names_on_top:
                pairs = list(zip(header, cells, strict=False))
            else:
                name = cells[0] or name
                pairs = [(name, text) for text in cells[1:2]]
            for each, text in pairs:
                self.utterances.setdefault(each, []).extend(filter(None, [text]))


def is_botium_header(cells: list[str]) -> bool:
    names = set(map(_heading, cells))
    in_columns = names & {"me", "#me", "user"} and names & {"bot", "#bot"}
    return bool(in_columns) or {"conversationid", "sender", "text"} <= names


def _heading(cell: str) -> str:
    return re.sub(r"[\s_-]+", "", cell.casefold())


def _values(row: dict[str, Any]) -> dict[str, str]:
    return {name.strip().lstrip("$"): str(value or "").strip() for name, value in row.items()}


def _without_margin(rows: list[list[str]]) -> list[list[str]]:
    margin = min(next(n for n, cell in enumerate(cells) if cell) for cells in rows)
    return [cells[margin:] for cells in rows]


def _text_convo(path: Path, lines: list[str]) -> Convo:
    header: list[str] = []
    steps: list[ConvoStep] = []
    for number, line in enumerate(lines, start=1):
        if section := _SECTION.fullmatch(line):
            sender = section[1].lower()
            named = [section[2]] if sender == "include" and section[2] else []
            steps.append(ConvoStep(sender, named, ParsedFile.at(path, number)))
        elif steps or line:
            (steps[-1].lines if steps else header).append(line)
    name = header[0] if header else path.name.partition(".")[0]
    return Convo(name, steps, " ".join(header[1:]))


def _data_convo(written: ParsedFile) -> Convo:
    steps = [
        ConvoStep(sender, list(map(_line, step[sender].items())), step)
        for step in written["steps"].items()
        for sender in step.mapping()
    ]
    return Convo(str(written["name"].data or ""), steps, str(written["description"].data or ""))


def _line(written: ParsedFile) -> str:
    """An entry of a step, as a text file would write it."""
    if not isinstance(written.data, dict) or not written.data:
        return str(written.data)
    fields = {key.lower(): value for key, value in written.data.items()}
    name = fields.get("asserter") or fields.get("logichook") or fields.get("userinput")
    if name:
        flags = ("?", fields.get("optional")), ("!", fields.get("not"))
        name = "".join(sign for sign, on in flags if str(on).lower() == "true") + str(name)
        arguments = written["args"].items()
    else:
        key = next(iter(written.data))
        name = re.sub(r"^(\??)NOT_", r"\1!", re.sub("^OPTIONAL_", "?", key))
        arguments = written[key].items()
    return f"{name} " + "|".join(str(each.data).replace("|", "\\|") for each in arguments)


def _sheet_convos(rows: list[tuple[ParsedFile, list[str]]]) -> Iterator[Convo]:
    """An empty row ends a conversation. If a row has both sides, each row is a conversation."""
    filled = [n for n, (_, cells) in enumerate(rows) if any(cells)]
    top = next((n for n in filled if is_botium_header(rows[n][1])), filled[0])
    header = list(map(_heading, rows[top][1]))
    if {"conversationid", "sender", "text"} <= set(header):
        columns = [header.index(name) for name in ("conversationid", "sender", "text")]
        body = [(at, *_cells(cells, columns)) for at, cells in rows[top + 1 :] if any(cells)]
        for name, said in groupby(body, key=lambda row: row[1]):
            yield Convo(
                name, [ConvoStep(who.lower(), text.split("\n"), at) for at, _, who, text in said]
            )
        return
    named = [n for n, heading in enumerate(header) if heading]
    user = next((n for n in named if header[n] in _USER_HEADINGS), named[len(named) > 2])
    bot = next((n for n in named if header[n] in _BOT_HEADINGS), user + 1)
    columns = [named[0] if named[0] < min(user, bot) else len(header) + 1, user, bot]
    body = [(at, *_cells(cells, columns)) for at, cells in rows[top + 1 :]]
    if any(me and answer for _, _, me, answer in body):
        groups = [[row] for row in body if any(row[2:])]
    else:
        groups = [list(g) for is_said, g in groupby(body, lambda row: any(row[2:])) if is_said]
    for group in groups:
        steps = [
            ConvoStep(sender, text.split("\n"), at)
            for at, _, me, answer in group
            for sender, text in (("me", me), ("bot", answer))
            if text
        ]
        yield Convo(group[0][1], steps)


def _cells(cells: list[str], columns: list[int]) -> tuple[str, str, str]:
    first, second, third = (cells[n] if n < len(cells) else "" for n in columns)
    return first, second, third
