"""Where the chat under test is, and how to reach it."""

import ipaddress
import re
from pathlib import Path
from typing import Annotated, Literal, Self
from urllib.parse import urlsplit

from pydantic import BeforeValidator, Field, field_validator, model_validator

from harness.records.api import ApiSpec
from harness.records.base import Many, Record, Text
from harness.records.ui import Ui

_HEADER_NAME = re.compile(r"[!#$%&'*+.^_`|~0-9A-Za-z-]+")
_LOGIN_HEADERS = ("set-cookie", "cookie", "authorization", "proxy-authorization")
_Lowered = BeforeValidator(lambda word: word.lower() if isinstance(word, str) else word)


def _checked(url: str, schemes: tuple[str, ...], example: str) -> str:
    try:
        parts = urlsplit(url)
        usable = parts.scheme in schemes and parts.hostname and parts.port != 0
    except ValueError:
        usable = False
    if not usable or re.search(r"\s", parts.netloc):
        raise ValueError(f"it must be an address such as {example}")
    return url


def _likely_scheme(address: str) -> str:
    host, port = re.findall(r"^(?:[^/@]*@)?(\[.*?\]|[^:/?#]*)(:\d+)?", address)[0]
    try:
        ipaddress.ip_address(host.strip("[]"))
    except ValueError:
        local = f".{host.lower()}".endswith(".localhost")
        return "http" if local or port not in ("", ":443") else "https"
    return "http"


def _ui_of(written: object) -> object:
    return {"preset": written} if isinstance(written, str) else written or {}


def _credentials_of(written: object) -> object:
    if isinstance(written, str) and ":" in written:
        return dict(zip(("username", "password"), written.split(":", 1), strict=True))
    return written


def _viewport_of(written: object) -> object:
    sides = re.split(r"\s*[xX×*]\s*", written) if isinstance(written, str) else written
    if isinstance(sides, list) and len(sides) == 2:
        return {"width": sides[0], "height": sides[1]}
    return written


class Credentials(Record):
    username: str
    password: str


class Viewport(Record):
    width: Annotated[int, Field(ge=200, le=8000)] = 1280
    height: Annotated[int, Field(ge=200, le=8000)] = 720


class TargetSpec(Record):
    url: Text
    name: str | None = None
    """A short name for reports. The history knows a target by its address and model too."""
    ui: Annotated[Ui, BeforeValidator(_ui_of, json_schema_input_type=Ui | str)] = Ui()
    api: ApiSpec | None = None
    """Talk to an OpenAI-compatible endpoint at `url`, with no browser."""
    headers: dict[str, str] = {}
    """Sent to the origin of `url`, and to no other."""
    keep_headers: Many[Text] = ()
    """Response headers to store with each answer, such as a trace id."""
    basic_auth: Annotated[
        Credentials | None,
        BeforeValidator(_credentials_of, json_schema_input_type=Credentials | str),
    ] = None
    proxy: str | None = None
    ca_file: Path | None = None
    """A PEM file with the private certificate authority that signed the chat's certificate."""
    browser: Annotated[Literal["chromium", "firefox", "webkit"], _Lowered] = "chromium"
    viewport: Annotated[
        Viewport | None, BeforeValidator(_viewport_of, json_schema_input_type=Viewport | str)
    ] = None
    scale: Annotated[float, Field(ge=0.5, le=4)] | None = None
    """Device pixels for each CSS pixel."""
    device: str | None = None
    """One of Playwright's device names, such as `iPhone 15`."""
    locale: str | None = None
    color_scheme: Annotated[Literal["light", "dark"], _Lowered] | None = None

    @field_validator("url")
    @classmethod
    def _with_scheme(cls, written: str) -> str:
        url = written.strip()
        if not re.match(r"[A-Za-z][\w+.-]*:(?!\d+([/?#]|$))(/|[^@]*$)", url):
            url = f"{_likely_scheme(url)}://{url}"
        return _checked(url, ("http", "https"), "http://127.0.0.1:8000")

    @field_validator("proxy")
    @classmethod
    def _a_proxy(cls, written: str | None) -> str | None:
        if not (proxy := (written or "").strip()):
            return None
        proxy = proxy if "://" in proxy else f"http://{proxy}"
        return _checked(proxy, ("http", "https", "socks5"), "http://proxy.example:3128")

    @field_validator("headers")
    @classmethod
    def _sendable(cls, headers: dict[str, str]) -> dict[str, str]:
        for name, value in headers.items():
            sendable = value.strip().isascii() and value.strip().isprintable()
            if not (_HEADER_NAME.fullmatch(name) and sendable):
                raise ValueError(f'the header "{name}" must be one line of ASCII')
        return {name: value.strip() for name, value in headers.items()}

    @field_validator("keep_headers")
    @classmethod
    def _safe_to_store(cls, written: tuple[str, ...]) -> tuple[str, ...]:
        names = tuple(dict.fromkeys(name.strip().lower() for name in written))
        for name in names:
            if not _HEADER_NAME.fullmatch(name) or "*" in name:
                raise ValueError(f'"{name}" is not the name of one header, such as x-request-id')
            if name in _LOGIN_HEADERS:
                raise ValueError(f'"{name}" holds a login, so it is never stored')
        return names

    @field_validator("locale")
    @classmethod
    def _a_language_tag(cls, written: str | None) -> str | None:
        tag = written and written.partition(".")[0].replace("_", "-")
        if tag and not re.fullmatch(r"[A-Za-z]{2,3}(-[A-Za-z0-9]{2,8})*", tag):
            raise ValueError("it must be a language tag, such as en-GB or zh-CN")
        return tag

    @model_validator(mode="after")
    def _possible_in_its_browser(self) -> Self:
        if self.browser != "chromium" and not self.api and (self.headers or self.ca_file):
            raise ValueError(f'"headers" and "ca_file" work in chromium, not in {self.browser}')
        return self
