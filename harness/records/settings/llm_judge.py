"""Settings for the stepwise judge."""

from pathlib import Path
from typing import Annotated

from pydantic import Field, PositiveFloat

from harness.records.api import Key
from harness.records.base import Json, Record, Text


class LlmJudgeSettings(Record):
    url: Text
    """An OpenAI-compatible endpoint, such as `http://127.0.0.1:8080/v1`."""
    model: Text
    key: Key | None = None
    parameters: dict[str, Json] = {}
    """More fields of each request, such as `temperature`. A null leaves a field out."""
    images: bool = True
    """Whether the model is shown the question's images. False for one that takes text only."""
    samples: Annotated[int, Field(ge=1, le=9)] = 3
    max_steps: Annotated[int, Field(ge=3, le=100)] = 15
    max_seconds: PositiveFloat = 120
    """For one requirement."""
    notes: Path | None = None
    """A folder of `.md` and `.txt` files in which facts are looked up."""
