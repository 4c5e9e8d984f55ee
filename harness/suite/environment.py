"""`${VARIABLES}` in targets, steps and settings."""

import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from harness.records.errors import HarnessError
from harness.records.secrets import SECRET_NAME
from harness.suite.parsed_file import ParsedFile

_VARIABLE = re.compile(r"\$(?P<escaped>\$)?\{(?P<name>[A-Za-z_]\w*)(:-(?P<default>[^}]*))?\}")
_PUBLIC_KEYS = {"url", "open", "target", "name", "model", "ui", "browser", "device", "locale"}
_STAND_IN = "unset"
_ADDRESS_STAND_IN = "https://unset.invalid"
"""For a variable that begins a value, which may have to be an address."""


class Environment:
    """Expands variables, noting which values are secret and which variables are not set."""

    def __init__(self) -> None:
        self.secrets: dict[str, str] = {}
        self.lacking: list[str] = []

    def expand(self, part: ParsedFile) -> ParsedFile:
        return part.with_data(self._expanded(part))

    @contextmanager
    def naming_unset_variables(self) -> Iterator[None]:
        """An unset variable may be why a value is not valid, so an error names those too."""
        known = len(self.lacking)
        try:
            yield
        except HarnessError as error:
            raise HarnessError("\n".join([*self.lacking[known:], str(error)])) from None

    def _expanded(self, part: ParsedFile) -> Any:
        if isinstance(part.data, dict):
            return {key: self._expanded(part[key]) for key in part.data}
        if isinstance(part.data, list):
            return type(part.data)(self._expanded(item) for item in part.items())
        if isinstance(part.data, str) and "${" in part.data:
            return _VARIABLE.sub(lambda found: self._value(found, part), part.data)
        return part.data

    def _value(self, found: re.Match[str], part: ParsedFile) -> str:
        if found["escaped"]:
            return found[0][1:]
        name = found["name"]
        if value := os.environ.get(name):
            public = part.location[-1] in _PUBLIC_KEYS and "?" not in found.string[: found.start()]
            if not public or SECRET_NAME.search(name):
                self.secrets[value] = f"${{{name}}}"
            return value
        if found["default"] is not None:
            return found["default"]
        self.lacking.append(f"{part.where()}: the environment variable {name} is not set. Set it.")
        return _STAND_IN if found.start() else _ADDRESS_STAND_IN


def nearest(folder: Path, *names: str) -> Path | None:
    """The first of these files in a folder or above it."""
    candidates = (above / name for above in (folder, *folder.parents) for name in names)
    return next((path for path in candidates if path.is_file()), None)
