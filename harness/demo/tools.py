"""The demo's tools. They look their results up in `tools.yaml` and change nothing."""

import json
import re
from collections import Counter
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import jsonschema
import yaml

TOOLS: dict[str, Any] = yaml.safe_load(Path(__file__).with_name("tools.yaml").read_bytes())

OFFERED = [
    {
        "type": "function",
        "function": {
            "name": name,
            "description": tool["description"],
            "parameters": tool["parameters"],
        },
    }
    for name, tool in TOOLS.items()
]


@dataclass(frozen=True)
class ToolUse:
    name: str
    arguments: str
    result: str


class DemoTools:
    """The tools as one conversation sees them."""

    def __init__(self) -> None:
        self._calls: Counter[tuple[str, str]] = Counter()

    def call(self, name: str, arguments: str) -> ToolUse:
        """A bad call gets an error as its result, from which a model may recover."""
        try:
            result = self._look_up(name, json.loads(arguments))
        except json.JSONDecodeError:
            result = {"error": "The arguments are not JSON."}
        except jsonschema.ValidationError as error:
            result = {"error": error.message}
        return ToolUse(name, arguments, json.dumps(result, ensure_ascii=False))

    def _look_up(self, name: str, arguments: Any) -> object:
        if name not in TOOLS:
            return {"error": f"There is no tool named {name}."}
        tool = TOOLS[name]
        jsonschema.validate(arguments, tool["parameters"])
        key = tool["parameters"]["required"][0]
        for pattern, results in tool["results"].items():
            if re.search(pattern, arguments[key], re.IGNORECASE):
                self._calls[name, pattern] += 1
                return results[min(self._calls[name, pattern], len(results)) - 1]
        return {"error": f"Unknown {key}: {arguments[key]}"}
