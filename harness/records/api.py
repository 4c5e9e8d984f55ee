"""How to reach an OpenAI-compatible endpoint, what to send it, and the tools to offer there."""

from typing import Annotated

from pydantic import AfterValidator, NonNegativeFloat

from harness.records.base import Json, Many, Record, Text


def _sendable(key: str) -> str:
    if not (key.strip().isascii() and key.strip().isprintable()):
        raise ValueError("a key must be one line of ASCII")
    return key.strip()


Key = Annotated[str, AfterValidator(_sendable)]


class Prices(Record):
    """The cost of a million tokens."""

    input: NonNegativeFloat = 0
    output: NonNegativeFloat = 0


class ApiSpec(Record):
    model: Text
    key: Key | None = None
    system: str | None = None
    parameters: dict[str, Json] = {}
    """More fields of the request, such as `temperature`. A null leaves a field out."""
    prices: Prices | None = None
    cache: bool = False


class ScriptedTool(Record):
    """A tool offered to the model. Calls get `results` in order, and the last one repeats."""

    name: Text
    description: str = ""
    parameters: dict[str, Json] = {}
    """A JSON Schema of the arguments."""
    results: Many[Json] = ()
