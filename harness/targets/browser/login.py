"""The state that a login leaves in a browser, and the file that keeps it between runs."""

import hashlib
import re
from contextlib import suppress
from pathlib import Path
from typing import Any, Self

from playwright.async_api import BrowserContext, Error
from pydantic import Field, ValidationError

from harness.records.base import Record
from harness.records.errors import HarnessError
from harness.records.secrets import SECRET_NAME
from harness.system.atomic import write_atomically
from harness.system.text_files import shown
from harness.targets.browser.addresses import origin_of

_SESSION_STORAGE = "() => [location.origin, { ...sessionStorage }]"
_JWT = re.compile(r"eyJ[\w-]+\.[\w-]+\.[\w-]+")


class Login(Record):
    storage: dict[str, Any] = Field(default={"cookies": [], "origins": []}, repr=False)
    """Cookies, local storage and IndexedDB, as Playwright gives them."""
    session: dict[str, dict[str, str]] = Field(default={}, repr=False)
    """The session storage of each origin."""

    @classmethod
    async def left_in(cls, context: BrowserContext) -> Self:
        session: dict[str, dict[str, str]] = {}
        for frame in (frame for page in context.pages for frame in page.frames):
            with suppress(Error):  # A sandboxed frame has no storage.
                origin, entries = await frame.evaluate(_SESSION_STORAGE)
                session |= {origin: entries} if entries else {}
        return cls(storage=dict(await context.storage_state(indexed_db=True)), session=session)

    @property
    def entries(self) -> set[tuple[str, str]]:
        """Every name with its value, whichever store it is in."""
        origins = self.storage["origins"]
        local = [entry for origin in origins for entry in origin["localStorage"]]
        named = {(entry["name"], entry["value"]) for entry in (*self.storage["cookies"], *local)}
        return named | {entry for entries in self.session.values() for entry in entries.items()}

    @property
    def tokens(self) -> set[str]:
        """The values with which someone else could use this login."""
        cookies = {cookie["value"] for cookie in self.storage["cookies"]}
        named = {value for name, value in self.entries if SECRET_NAME.search(name)}
        return cookies | named | {t for _, value in self.entries for t in _JWT.findall(value)}


def login_file(home: Path, url: str) -> Path:
    return home / "logins" / f"{hashlib.sha256(origin_of(url).encode()).hexdigest()[:16]}.json"


def saved_login(home: Path, url: str) -> Login | None:
    file = login_file(home, url)
    try:
        return Login.model_validate_json(file.read_bytes()) if file.exists() else None
    except ValidationError:
        raise HarnessError(
            f"{shown(file)}: is not a saved login. Delete it, or run harness login again."
        ) from None


def save_login(login: Login, home: Path, url: str) -> Path:
    file = login_file(home, url)
    write_atomically(file, login.model_dump_json().encode(), private=True)
    return file
