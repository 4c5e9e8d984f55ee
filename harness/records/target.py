"""Where the chat under test is, and how to reach it."""

from pathlib import Path
from typing import Literal

from harness.records.api import ApiSpec
from harness.records.base import Record, Text


class Ui(Record):
    """Selectors for a chat's controls. A preset is a file of these."""

    preset: str = "auto"
    input: str | None = None
    submit: str | None = None
    upload: str | None = None
    answer: str | None = None
    busy: str | None = None
    error: str | None = None
    frame: str | None = None


class Credentials(Record):
    username: str
    password: str


class Viewport(Record):
    width: int = 1280
    height: int = 720


class TargetSpec(Record):
    url: Text
    name: str | None = None
    """A short name for reports. The history knows a target by its address and model too."""
    ui: Ui = Ui()
    api: ApiSpec | None = None
    """Talk to an OpenAI-compatible endpoint at `url`, with no browser."""
    headers: dict[str, str] = {}
    basic_auth: Credentials | None = None
    proxy: str | None = None
    ca_file: Path | None = None
    browser: Literal["chromium", "firefox", "webkit"] = "chromium"
    viewport: Viewport | None = None
    scale: float | None = None
    device: str | None = None
    locale: str | None = None
    color_scheme: Literal["light", "dark"] | None = None
