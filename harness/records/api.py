"""How to reach an OpenAI-compatible endpoint, and the tools to offer there."""

from harness.records.base import Json, Many, Record, Text


class Prices(Record):
    """The cost of a million tokens."""

    input: float = 0
    output: float = 0


class ApiSpec(Record):
    model: Text
    key: str | None = None
    system: str | None = None
    parameters: dict[str, Json] = {}
    """More fields of the request, such as `temperature`."""
    prices: Prices | None = None
    cache: bool = False


class ScriptedTool(Record):
    """A tool offered to the model. Calls get `results` in order, and the last one repeats."""

    name: Text
    description: str = ""
    parameters: dict[str, Json] = {}
    """A JSON Schema of the arguments."""
    results: Many[Json] = ()
