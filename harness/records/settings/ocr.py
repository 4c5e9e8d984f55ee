"""Settings for OCR."""

from pathlib import Path
from typing import Literal

from harness.records.base import Record

OcrMode = Literal["local", "docker", "off"]


class OcrSettings(Record):
    mode: OcrMode = "local"
    models: Path | None = None
    """A folder with `det/` and `rec/` PaddleOCR model folders."""
    base_image: str | None = None
