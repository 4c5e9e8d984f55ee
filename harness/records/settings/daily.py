"""Settings for unattended runs."""

from pathlib import Path

from harness.records.base import Many, Record, Text


class Schedule(Record):
    cron: Text
    chains: Many[Path]


class AlertSettings(Record):
    urls: Many[Text] = ()
