"""Settings for unattended runs."""

import re
import shlex
from pathlib import Path
from typing import Annotated, Literal

from pydantic import AfterValidator, BeforeValidator, Field

from harness.records.base import Many, Record, Text

WebhookFormat = Literal["json", "slack", "discord", "feishu", "dingtalk", "wecom"]


def _split(options: object) -> object:
    return shlex.split(options) if isinstance(options, str) else options


def _as_destination(written: object) -> object:
    return {"url": written} if isinstance(written, str) else written


def _without_blanks(written: object) -> object:
    """`${WEBHOOK:-}` leaves a blank where a run should alert nobody."""
    return [each for each in written if each != ""] if isinstance(written, list) else written or ()


def _with_scheme(url: str) -> str:
    if not re.match(r"\s*[A-Za-z][\w+.-]*://\S", url):
        raise ValueError("give the whole address, from https:// or the like onwards")
    return url


Address = Annotated[str, AfterValidator(_with_scheme)]


class Schedule(Record):
    cron: Text
    """Five fields as in cron, or six with seconds first."""
    chains: Annotated[Many[Path], Field(min_length=1)]
    timezone: Text | None = None
    """Such as Asia/Shanghai. The default is the machine's."""
    options: Annotated[tuple[str, ...], BeforeValidator(_split)] = ()
    """More options of `harness run`, such as `--tag smoke`."""
    max_hours: Annotated[float, Field(gt=0)] = 12
    """A run that takes longer is stopped, so that it cannot hold up the schedule for ever."""


class Destination(Record):
    url: Address = Field(repr=False)
    """A webhook's address, or an Apprise URL such as `mailtos://...`."""
    format: WebhookFormat | None = None
    """What a webhook expects. By default, its host tells."""
    secret: Text | None = Field(default=None, repr=False)
    """The signing secret of a Feishu or DingTalk bot."""


class AlertSettings(Record):
    urls: Annotated[
        Many[Annotated[Destination, BeforeValidator(_as_destination)]],
        BeforeValidator(_without_blanks),
    ] = ()
    heartbeat: Address | None = Field(default=None, repr=False)
    """Fetched after each whole run, green or red, for a monitor that notices silence."""
    link: Text | None = None
    """Put at the end of each alert, such as the review app's address."""
