"""`tools`, `no_tools` and `max_tool_calls`: what an agent called, and with what."""

from collections.abc import Sequence
from fnmatch import fnmatchcase
from typing import Annotated

from pydantic import AfterValidator, BeforeValidator, Field, NonNegativeInt

from harness.judge.checks.arguments import as_switch, short_for
from harness.judge.checks.json_schema import WrittenSchema
from harness.judge.patterns import time_limit
from harness.judge.structured.compare import flaw_in_values
from harness.judge.structured.schema import Schema
from harness.judge.wording import counted, one_line
from harness.records.base import Json, Many, Record, Text
from harness.records.checks import Check, Finding, Subject
from harness.records.errors import HarnessError
from harness.records.evidence import ToolCall


class ExpectedCall(Record):
    name: Text
    """A `*` in it stands for any run of characters."""
    args: dict[Text, Json] = {}
    args_schema: WrittenSchema | None = None
    optional: bool = False
    """The call is allowed, but not required."""

    def names(self, call: ToolCall) -> bool:
        return _is_named(call, self.name)

    def flaw_in(self, call: ToolCall) -> str | None:
        if not self.args and self.args_schema is None:
            return None
        if call.args is None:
            raise HarnessError(f"the chat does not show the arguments of {call.name}.")
        flaw = flaw_in_values(self.args, call.args)
        if flaw is None and self.args_schema is not None:
            flaw = Schema.of(self.args_schema).flaw_in(call.args)
        return flaw and f"in the call of {call.name}, {flaw}"


def _tools(expected: tuple[ExpectedCall, ...], subject: Subject) -> Finding:
    calls = _calls(subject)
    with time_limit("args_schema"):
        flaw = _missing_call(expected, calls) or _unexpected_call(expected, calls)
    return Finding.of(flaw is None, flaw or _listed(calls))


def _missing_call(expected: Sequence[ExpectedCall], calls: Sequence[ToolCall]) -> str | None:
    """Each required entry needs a call of its own, in any order."""
    required = [entry for entry in expected if not entry.optional]
    flaws = [
        {index: entry.flaw_in(call) for index, call in enumerate(calls) if entry.names(call)}
        for entry in required
    ]
    taken_by: dict[int, int] = {}

    def assign(entry: int, tried: set[int]) -> bool:
        for call, flaw in flaws[entry].items():
            if flaw is None and call not in tried:
                tried.add(call)
                if call not in taken_by or assign(taken_by[call], tried):
                    taken_by[call] = entry
                    return True
        return False

    for number, entry in enumerate(required):
        if not assign(number, set()):
            spare = (flaw for call, flaw in flaws[number].items() if call not in taken_by)
            how = "called often enough" if flaws[number] else "called"
            return next(spare, None) or f"{entry.name} was not {how}; {_listed(calls)}"
    return None


def _unexpected_call(expected: Sequence[ExpectedCall], calls: Sequence[ToolCall]) -> str | None:
    """A listed tool may be called again, as after an error, but only as an entry describes."""
    for call in calls:
        flaws = [entry.flaw_in(call) for entry in expected if entry.names(call)]
        if all(flaws):
            return flaws[0] if flaws else f"{call.name} was called, but is not in the list"
    return None


def _no_tools(forbidden: tuple[str, ...], subject: Subject) -> Finding:
    calls = _calls(subject)
    barred = [call for call in calls if any(_is_named(call, name) for name in forbidden)]
    return Finding.of(not barred, _listed(barred or calls))


def _max_tool_calls(limit: int, subject: Subject) -> Finding:
    count = len(_calls(subject))
    return Finding.of(count <= limit, f"{counted(count, 'tool call')}; the limit is {limit}")


def _calls(subject: Subject) -> tuple[ToolCall, ...]:
    if subject.evidence.tool_calls is None:
        raise HarnessError("this target does not show tool calls. Use one that does, or `should`.")
    return subject.evidence.tool_calls


def _is_named(call: ToolCall, name: str) -> bool:
    return call.name == name or fnmatchcase(call.name, name)


def _listed(calls: Sequence[ToolCall]) -> str:
    names = one_line(", ".join(call.name for call in calls), 120)
    return f"the agent called {names or 'no tool'}"


def _requires_none(expected: tuple[ExpectedCall, ...]) -> bool:
    return all(entry.optional for entry in expected)


def _able_to_fail(expected: tuple[ExpectedCall, ...]) -> tuple[ExpectedCall, ...]:
    if not expected:
        raise ValueError("list at least one tool, or use `no_tools: true`")
    allows_any = ExpectedCall(name="*", optional=True).model_dump()
    if _requires_none(expected) and allows_any in map(dict, expected):
        raise ValueError("this allows any calls and requires none, so it can never fail")
    return expected


def _from_switch(written: object) -> object:
    if (is_on := as_switch(written)) is None:
        return written
    if not is_on:
        raise ValueError("`no_tools: false` can never fail. Remove it")
    return "*"


_Entry = Annotated[ExpectedCall, short_for("name")]
_Forbidden = Annotated[Many[Text], Field(min_length=1), BeforeValidator(_from_switch)]

tools = Check(
    Annotated[Many[_Entry], AfterValidator(_able_to_fail)], _tools, negative=_requires_none
)
no_tools = Check(_Forbidden, _no_tools, negative=True)
max_tool_calls = Check(NonNegativeInt, _max_tool_calls, negative=True)
