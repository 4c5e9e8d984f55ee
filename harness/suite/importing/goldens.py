"""DeepEval's goldens, Ragas's samples, and any other table of questions and answers, to cases."""

import ast
import json
import re
from contextlib import suppress
from typing import Any

from harness.records.base import Bare, replace_all
from harness.suite.columns import is_known, key_of
from harness.suite.importing.conversations import messages_in, turns_of
from harness.suite.importing.expected import Expected, NoCounterpart
from harness.suite.importing.imported import Imported, ImportedCase, ImportedTurn
from harness.suite.importing.promptfoo_assertions import looks_like_assertion
from harness.suite.parsed_file import ParsedFile

_DEEPEVAL = {"expected_output", "actual_output", "retrieval_context", "scenario", "expected_tools"}
_RAGAS = {"user_input", "ground_truth", "ground_truths", "contexts", "reference_contexts"}
_OLD_ANSWERS = ("actual_output", "response", "answer", "multi_responses", "tools_called")
_EMPTY: tuple[object, ...] = (None, "", [], {}, "[]", "nan", "NaN")
_TURN_IN_TEXT = re.compile(r"(?:^|\|)(user|assistant): ")
"""Older versions of DeepEval save a conversation as one text."""


def field_name(heading: str) -> str:
    """Confident AI exports `expectedOutput` for `expected_output`."""
    return re.sub(r"(?<=[a-z])(?=[A-Z])|[\s-]+", "_", heading.strip()).casefold()


def has_question(headings: list[str], imported: Imported) -> bool:
    names = set(map(field_name, headings))
    if imported.question_column:
        return field_name(imported.question_column) in names
    return bool(names & {"scenario", "eval_sample"}) or "question" in map(key_of, names)


def read_goldens(rows: list[ParsedFile], imported: Imported) -> None:
    rows = [row["eval_sample"] if "eval_sample" in row.mapping() else row for row in rows]
    names = {field_name(heading) for row in rows for heading in row.mapping()}
    imported.format = "DeepEval" if names & _DEEPEVAL else "Ragas" if names & _RAGAS else "a table"
    if (wanted := imported.expected_column) and field_name(wanted) not in names:
        headings = ", ".join(f'"{heading}"' for heading in rows[0].mapping())
        raise rows[0].error(f'there is no column "{wanted}". The headings found are {headings}.')
    question = _column(imported.question_column, "question", names, rows[0])
    is_old = imported.format != "a table"
    golden = _column(wanted, "text", names - set(_OLD_ANSWERS) if is_old else names, rows[0])
    for row in rows:
        imported.add(_Golden(row).as_case(question, golden))


def _column(wanted: str | None, key: str, names: set[str], first: ParsedFile) -> str:
    found = [field_name(wanted)] if wanted else sorted(n for n in names if key_of(n) == key)
    if len(found) > 1:
        what, option = ("question", "question") if key == "question" else ("answer", "expected")
        raise first.error(
            f'both "{found[0]}" and "{found[1]}" may hold the {what}. Name one with --{option}.'
        )
    return found[0] if found else ""


class _Golden:
    """One row. Each field is taken out as it is read, so what remains is what was left."""

    def __init__(self, row: ParsedFile) -> None:
        self._row = row
        self._headings = {
            field_name(h): h for h, cell in row.mapping().items() if cell not in _EMPTY
        }
        self._case = ImportedCase()

    def _take(self, name: str) -> Any:
        return self._row.data[self._headings.pop(name)] if name in self._headings else None

    def _take_text(self, key: str) -> str:
        """The first field that a dataset's table would read as `key`."""
        name = next((name for name in self._headings if key_of(name) == key), "")
        value = self._take(name)
        return ",".join(map(str, value)) if isinstance(value, list) else str(value or "")

    def as_case(self, question: str, golden: str) -> ImportedCase:
        case = self._case
        asked, answer = self._take(question), self._take(golden)
        title = str(self._take("name") or "")
        case.name = self._take_text("id") or title
        case.description = self._take_text("description") or str(self._take("comments") or title)
        case.tags = re.split(r"[|,;，；、]", self._take_text("tags"))
        if messages := messages_in(_structured(asked)):
            self._add_conversation(messages, answer)
        elif isinstance(asked, str) and asked.strip():
            case.turns = [ImportedTurn([asked])]
            self._add_golden(answer, golden)
        elif "scenario" in self._headings:
            self._add_scenario()
        else:
            case.leave(self._row, "the whole row", "it has no question")
        if case.turns:
            self._add_tools(case.turns[-1].expected)
            self._leave_the_rest()
        return case

    def _add_golden(self, answer: Any, column: str) -> None:
        parts = _structured(answer) if column.endswith("truths") else answer
        with self._case.translating(self._row, f'"{column}"'):
            for part in parts if isinstance(parts, list) else [] if parts is None else [parts]:
                if isinstance(part, dict | list):
                    raise NoCounterpart("it is not a text")
                if looks_like_assertion(str(part)):
                    raise NoCounterpart('it is a promptfoo assertion. Name the column "__expected"')
                self._case.turns[0].expected.add_golden(str(part))

    def _add_scenario(self) -> None:
        scenario, written = str(self._take("scenario")), self._take("turns")
        self._case.name = self._case.name or scenario
        self._case.description = self._case.description or scenario
        outcome = self._take("expected_outcome")
        if messages := messages_in(_structured(written)) or _turns_in_text(written):
            self._add_conversation(messages, outcome)
            return
        if written:
            self._case.leave(self._row, '"turns"', "it is not a list of messages")
        user = self._take("user_description")
        self._case.turns = [ImportedTurn(goal=scenario + (f"\nThe user: {user}" if user else ""))]
        self._add_outcome(outcome)

    def _add_conversation(self, messages: list[Any], outcome: Any) -> None:
        turns = turns_of(messages, self._row, self._case)
        self._case.turns = [turn for _, turn in turns]
        if any(answer for answer, _ in turns):
            self._case.leave(
                self._row, "the assistant's turns", "they are old answers, not goldens"
            )
        if turns:
            self._add_outcome(outcome)

    def _add_outcome(self, outcome: Any) -> None:
        if outcome:
            with self._case.translating(self._row, "the expected outcome"):
                self._case.turns[-1].expected.add("rubric", [str(outcome)])

    def _add_tools(self, expected: Expected) -> None:
        for name in ("expected_tools", "reference_tool_calls"):
            if calls := _structured(self._take(name)):
                with self._case.translating(self._row, f'"{name}"'):
                    if not isinstance(calls, list):
                        raise NoCounterpart("it is not a list of tool calls")
                    if len(self._case.turns) > 1 or self._case.turns[0].goal:
                        raise NoCounterpart("it does not say which turn makes each call")
                    others = {"name": "*", "optional": True}
                    expected.add("tools", [*map(_tool_call, calls), others])

    def _leave_the_rest(self) -> None:
        for name, heading in self._headings.items():
            why = "it has no counterpart"
            if name in _OLD_ANSWERS:
                why = "it is an old answer, not a golden"
            elif "context" in name:
                why = 'the chat finds its own sources. "grounded" checks those that it shows'
            elif "rubric" in name:
                why, self._case.has_lost_checks = "it is a scale of scores, with no pass mark", True
            elif is_known(key_of(name)):
                why = 'it is read when a chain names this file as its "dataset"'
            self._case.leave(self._row, f'"{heading}"', why)


def _structured(value: Any) -> Any:
    """In a CSV cell, a list is written as JSON or as a Python literal."""
    if isinstance(value, str) and value.startswith("["):
        for parse in (json.loads, ast.literal_eval):
            with suppress(ValueError, SyntaxError, TypeError, RecursionError, MemoryError):
                return json.loads(json.dumps(parse(value)))
    return value


def _turns_in_text(written: Any) -> list[dict[str, str]]:
    _, *parts = _TURN_IN_TEXT.split(written) if isinstance(written, str) else [""]
    return [
        {"role": role, "content": text.partition(" [retrieval_context: ")[0]}
        for role, text in zip(parts[::2], parts[1::2], strict=True)
    ]


def _tool_call(call: Any) -> dict[str, Any]:
    fields = (
        {field_name(k): v for k, v in call.items()} if isinstance(call, dict) else {"name": call}
    )
    arguments = replace_all(
        fields.get("input_parameters") or fields.get("args"), Bare, Bare.as_json
    )
    return {"name": fields.get("name"), **({"args": arguments} if arguments else {})}
