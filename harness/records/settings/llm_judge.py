"""Settings for the stepwise judge."""

from harness.records.base import Record, Text


class LlmJudgeSettings(Record):
    url: Text
    model: Text
    key: str | None = None
