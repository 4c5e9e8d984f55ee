"""Playwright's trace of one conversation, written without its secrets."""

import asyncio
import json
import re
import tempfile
from contextlib import suppress
from itertools import count
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

from playwright.async_api import BrowserContext, Error
from pydantic import JsonValue

from harness.records.secrets import SECRET_NAME, Secrets
from harness.records.target import TargetSpec
from harness.targets.browser.addresses import credentials_of
from harness.targets.browser.login import Login

_HIDDEN = "***"
_PRIVATE_OPTIONS = ("storageState", "httpCredentials", "proxy")
_SHORTEST_TOKEN = 12


class Trace:
    def __init__(self, folder: Path, name: str, spec: TargetSpec, secrets: Secrets) -> None:
        self.file = _reserve(folder, re.sub(r"[^\w.-]+", "-", name).strip("-.")[:60] or "case")
        self._spec = spec
        self._secrets = secrets

    async def start(self, context: BrowserContext) -> None:
        """The film strip could show a secret, and cannot be masked. The page's snapshots can."""
        await context.tracing.start(screenshots=not self._secrets, snapshots=True)

    async def save(self, context: BrowserContext, login: Login) -> None:
        with suppress(Error), tempfile.TemporaryDirectory() as folder:  # The browser may have died.
            tokens = login.tokens | (await Login.left_in(context)).tokens
            await context.tracing.stop(path=(raw := Path(folder, "trace.zip")))
            password = (basic := credentials_of(self._spec)) and basic.password
            values = [*tokens, *self._spec.headers.values(), password or ""]
            long_ones = {value: _HIDDEN for value in values if len(value) >= _SHORTEST_TOKEN}
            masker = _TraceMasker(self._secrets.plus(long_ones), set(self._spec.headers))
            await asyncio.to_thread(masker.copy, raw, self.file)

    def discard_if_empty(self) -> None:
        if not self.file.stat().st_size:
            self.file.unlink()


def _reserve(folder: Path, stem: str) -> Path:
    """Cases of other chains, targets and processes may have the same id."""
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    for number in count(1):
        file = folder / (f"{stem}.zip" if number == 1 else f"{stem}-{number}.zip")
        with suppress(FileExistsError):
            file.touch(mode=0o600, exist_ok=False)
            break
    return file


class _TraceMasker:
    """A trace is a zip of logs, with one JSON value on each line, and of response bodies."""

    def __init__(self, secrets: Secrets, own_headers: set[str]) -> None:
        self._secrets = secrets
        self._own_headers = {name.lower() for name in own_headers}

    def copy(self, source: Path, destination: Path) -> None:
        with ZipFile(source) as old, ZipFile(destination, "w", ZIP_DEFLATED) as new:
            for name in old.namelist():
                new.writestr(name, self._masked_entry(name, old.read(name)))

    def _masked_entry(self, name: str, data: bytes) -> bytes | str:
        if name.endswith((".trace", ".network")):
            events = (json.loads(line) for line in data.splitlines() if line.strip())
            return "".join(f"{json.dumps(self._masked(event))}\n" for event in events)
        try:
            return self._secrets.mask(data.decode())
        except UnicodeDecodeError:
            return data

    def _masked(self, value: JsonValue) -> JsonValue:
        if isinstance(value, list):
            return [self._masked(entry) for entry in value]
        if not isinstance(value, dict):
            return self._secrets.mask(value)
        name = value.get("name")
        if isinstance(name, str) and "value" in value and self._is_secret(name):
            value = {**value, "value": _HIDDEN}
        return {
            key: [] if key == "cookies" else self._masked(entry)
            for key, entry in value.items()
            if key not in _PRIVATE_OPTIONS
        }

    def _is_secret(self, name: str) -> bool:
        """Of a header, or of a parameter of a query or a form."""
        return name.lower() in self._own_headers or bool(SECRET_NAME.search(name))
