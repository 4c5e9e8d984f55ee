"""The scripted tools of one conversation."""

import json
from collections import Counter
from collections.abc import Sequence

from pydantic import JsonValue, TypeAdapter

from harness.endpoints.reply import Call
from harness.records.api import ScriptedTool

_JSON: TypeAdapter[JsonValue] = TypeAdapter(JsonValue)


class Toolbox:
    def __init__(self, tools: Sequence[ScriptedTool]) -> None:
        self._tools = {tool.name: tool for tool in tools}
        self._uses: Counter[str] = Counter()

    @property
    def declarations(self) -> list[JsonValue]:
        return [
            {
                "type": "function",
                "function": {
                    "name": tool.name,
                    "description": tool.description,
                    "parameters": tool.parameters or {"type": "object", "properties": {}},
                },
            }
            for tool in self._tools.values()
        ]

    def result_of(self, call: Call) -> str:
        if call.name not in self._tools:
            return f"Error: there is no tool named {call.name}."
        if not isinstance(arguments_of(call), dict):
            return "Error: the arguments are not a JSON object."
        results = self._tools[call.name].results or ("OK",)
        result = results[min(self._uses[call.name], len(results) - 1)]
        self._uses[call.name] += 1
        return result if isinstance(result, str) else json.dumps(result, ensure_ascii=False)


def arguments_of(call: Call) -> JsonValue:
    """Anything but a JSON object stays as the model wrote it, and so meets no check of `args`."""
    try:
        arguments = _JSON.validate_json(call.arguments.strip() or "{}")
        json.dumps(arguments, allow_nan=False)
    except ValueError:
        return call.arguments
    return arguments if isinstance(arguments, dict) else call.arguments
