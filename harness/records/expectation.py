"""What a right answer looks like."""

from collections.abc import Iterator
from pathlib import Path
from typing import Literal

from pydantic import JsonValue

from harness.records.base import Many, Record, Text

Level = Literal["must", "should"]
ANSWER_IMAGE = "answer"
"""The name of the whole answer's image, beside the names of regions."""


class Region(Record):
    selector: Text
    image: Path


class Expectation(Record):
    text: Text | None = None
    alternatives: Many[Text] = ()
    image: Path | None = None
    regions: dict[str, Region] = {}
    mask: Many[Text] = ()
    must: dict[str, JsonValue] = {}
    should: dict[str, JsonValue] = {}
    intact: bool = True
    """False turns off the check for a garbled answer."""

    @property
    def golden_texts(self) -> tuple[str, ...]:
        return (self.text, *self.alternatives) if self.text else self.alternatives

    @property
    def golden_images(self) -> dict[str, Path]:
        regions = {name: region.image for name, region in self.regions.items()}
        return {ANSWER_IMAGE: self.image, **regions} if self.image else regions

    @property
    def can_fail(self) -> bool:
        return bool(self.golden_texts or self.golden_images or self.must)

    def checks(self) -> Iterator[tuple[Level, str, JsonValue]]:
        for name, argument in self.must.items():
            yield "must", name, argument
        for name, argument in self.should.items():
            yield "should", name, argument


def golden_path(declared: Path, rendering: str) -> Path:
    """Where the golden image for one browser, platform and viewport is kept."""
    return declared.with_name(f"{declared.stem}.{rendering}.png")
