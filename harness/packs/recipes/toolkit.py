"""The demo's tools, as agent cases need them.

They are read from the demo's own data file, so a case gets the same results from the demo chat as
from its `scripted_tools` on an API target.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

import yaml
from pydantic import JsonValue

from harness.packs.author import Words
from harness.records.api import ScriptedTool
from harness.records.evidence import ToolCall


@cache
def _tools() -> Any:
    return yaml.safe_load((Path(__file__).parents[2] / "demo" / "tools.yaml").read_bytes())


@dataclass(frozen=True)
class ToolEntry:
    """What one tool knows of one city, order, product, room or job."""

    tool: str
    pattern: str

    @property
    def results(self) -> list[dict[str, Any]]:
        return list(_tools()[self.tool]["results"][self.pattern])

    @property
    def name(self) -> Words:
        english, _, chinese = self.pattern.partition("|")
        return english, chinese or english

    def expected(self, **arguments: JsonValue) -> dict[str, JsonValue]:
        key = _key(self.tool)
        schema: JsonValue = {
            "required": [key],
            "properties": {key: {"type": "string", "pattern": f"(?i){self.pattern}"}},
        }
        return {"name": self.tool, "args_schema": schema} | (
            {"args": arguments} if arguments else {}
        )

    def call(self, **arguments: JsonValue) -> ToolCall:
        return ToolCall(name=self.tool, args={_key(self.tool): self.name[0], **arguments})

    def offered(self) -> tuple[ScriptedTool, ...]:
        """All the tools, so that the model has to choose."""
        return tuple(
            ScriptedTool(
                name=name,
                description=tool["description"],
                parameters=tool["parameters"],
                results=tool["results"].get(self.pattern, [{"error": f"Unknown {_key(name)}"}]),
            )
            for name, tool in _tools().items()
        )


def entries(tool: str, where: Callable[[ToolEntry], bool] = lambda _: True) -> list[ToolEntry]:
    return list(filter(where, (ToolEntry(tool, pattern) for pattern in _tools()[tool]["results"])))


def fails_at_first(entry: ToolEntry) -> bool:
    return "error" in entry.results[0]


def works(entry: ToolEntry) -> bool:
    return not fails_at_first(entry)


def _key(tool: str) -> str:
    return str(_tools()[tool]["parameters"]["required"][0])
