"""What can be asked of a run, from the command line or from Python."""

import re
from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field, PositiveFloat, ValidationError

from harness.records.base import Many, Record, Text
from harness.records.errors import HarnessError
from harness.records.results import NEEDS_REVIEW, Shard, Status
from harness.records.settings.ocr import OcrMode
from harness.report.translation import Language, language_of
from harness.suite import Overrides
from harness.suite.validation_errors import complaint


def _shard(written: object) -> object:
    if not isinstance(written, str):
        return written
    found = re.fullmatch(r"\s*(\d+)\s*/\s*(\d+)\s*", written)
    if not found or not 1 <= int(found[1]) <= int(found[2]):
        raise ValueError("write it as I/N, with I from 1 to N, as in 1/4")
    return Shard(index=int(found[1]), count=int(found[2]))


def _split_at_commas(written: object) -> object:
    return written.lower().replace(",", " ").split() if isinstance(written, str) else written


def _language(written: object) -> object:
    return language_of(written) or written if isinstance(written, str) else written


class RunOptions(Record):
    url: Text | None = None
    """Never blank: an unset variable in CI must not send the run to the chain's own address."""
    out: Path | None = None
    concurrency: Annotated[int, Field(ge=1, le=1000)] | None = None
    requests_per_minute: PositiveFloat | None = None
    retry_policy: Path | None = None
    ocr: OcrMode | None = None
    label: str | None = None
    tag: Many[str] = ()
    case: Many[str] = ()
    last_failed: bool = False
    repeat: Annotated[int, Field(ge=1, le=1000)] = 1
    min_pass_rate: Annotated[float, Field(gt=0, le=1)] = 1
    fail_on: Annotated[
        tuple[Literal[Status, "new"], ...], BeforeValidator(_split_at_commas), Field(min_length=1)
    ] = NEEDS_REVIEW
    time_budget: PositiveFloat | None = None
    resume: bool = False
    shard: Annotated[Shard | None, BeforeValidator(_shard)] = None
    cluster: Text | None = None
    headed: bool = False
    trace: bool = False
    trace_failures: bool = False
    lang: Annotated[Language, BeforeValidator(_language)] = "en"

    @property
    def failing_statuses(self) -> tuple[Status, ...]:
        return tuple(status for status in self.fail_on if status != "new") or NEEDS_REVIEW

    @property
    def overrides(self) -> Overrides:
        settings: dict[str, Any] = {
            "concurrency": self.concurrency,
            "requests_per_minute": self.requests_per_minute,
            "ocr": self.ocr and {"mode": self.ocr},
        }
        given = {key: value for key, value in settings.items() if value}
        return Overrides(self.url, self.retry_policy, given)


def read_options(given: Mapping[str, Any]) -> RunOptions:
    written = {name: value for name, value in given.items() if value is not None}
    try:
        return RunOptions.model_validate(written)
    except ValidationError as error:
        raise HarnessError(f"option {complaint(error, RunOptions, written, ())[1]}") from None
