"""The contents of `harness.yaml`."""

from typing import Annotated

from pydantic import Field

from harness.records.base import Record
from harness.records.settings.daily import AlertSettings, Schedule
from harness.records.settings.history import RetentionSettings, ReviewSettings
from harness.records.settings.llm_judge import LlmJudgeSettings
from harness.records.settings.ocr import OcrSettings
from harness.records.settings.scoring import ModelSettings, ScoringSettings


class Settings(Record):
    concurrency: Annotated[int, Field(ge=1, le=1000)] | None = None
    """Questions in flight at once. The default depends on the machine."""
    requests_per_minute: Annotated[float, Field(gt=0)] | None = None
    outage_seconds: Annotated[float, Field(ge=0)] = 60
    """How long a run waits for a chat that went down before it ends."""
    ocr: OcrSettings = OcrSettings()
    scoring: ScoringSettings = ScoringSettings()
    models: ModelSettings = ModelSettings()
    llm_judge: LlmJudgeSettings | None = None
    review: ReviewSettings = ReviewSettings()
    retention: RetentionSettings = RetentionSettings()
    schedules: tuple[Schedule, ...] = ()
    alerts: AlertSettings = AlertSettings()
