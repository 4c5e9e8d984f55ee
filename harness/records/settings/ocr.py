"""Settings for OCR."""

from pathlib import Path
from typing import Annotated, Literal

from pydantic import Field

from harness.records.base import Record

OcrMode = Literal["local", "docker", "off"]


class OcrSettings(Record):
    mode: OcrMode = "local"
    language: str = "en"
    """A language code. One model reads English, Chinese, Japanese and most Latin scripts."""
    models: Path | None = None
    """A folder with `det/` and `rec/` PaddleOCR model folders. It takes the place of `language`."""
    base_image: str | None = None
    """What the container's image is built on: Debian or Ubuntu, with Python 3.11 or later."""
    memory_mb: Annotated[int, Field(ge=256)] = 2048
    """The container's memory limit."""
