"""A user's YAML or JSON file, as data to change and bytes to write back."""

from contextlib import suppress
from pathlib import Path
from typing import Any

from harness.records.base import Bare, replace_all
from harness.records.errors import HarnessError
from harness.review.editing.notation import Notation
from harness.review.editing.splicing import spliced
from harness.suite.parsed_file import ParsedFile, naming_the_file
from harness.suite.parsing import Malformed, parse_json, parse_yaml
from harness.system.text_files import read_text, shown

_CODECS = ("utf-8", "utf-16-le", "utf-16-be", "gb18030", "cp1252")
_BOM = "\ufeff"


class DataFile:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.original = path.read_bytes() if path.exists() else None
        self._codec, text = _decoded(path, self.original) if self.original else ("utf-8", "")
        self._bom = _BOM if text.startswith(_BOM) else ""
        self._text = text.removeprefix(_BOM)
        self._notation = Notation(path.suffix.lower() == ".json", self._codec == "cp1252")
        self._old = self.data_of(self.original)
        self.data = _unshared(self._old)
        """Change this in place."""

    def data_of(self, version: bytes | None) -> dict[str, Any]:
        """The data in another version of this file."""
        text = (version or b"").decode(self._codec, "replace").removeprefix(_BOM)
        with naming_the_file(self.path):
            return ParsedFile(self.path, self._parse(text) if text else {}, lambda _: 1).mapping()

    def content(self) -> bytes:
        text = spliced(self._text, self._old, self.data, self._notation)
        if not self._holds_the_data(text):
            raise HarnessError(
                f"{shown(self.path)}: this edit would change more than was decided, as happens "
                "where cases share a part through an &anchor. Give the case its own copy of that "
                "part, or edit the file by hand."
            )
        return (self._bom + text).encode(self._codec)

    def _parse(self, text: str) -> Any:
        return parse_json(text) if self._notation.is_json else parse_yaml(text)

    def _holds_the_data(self, text: str) -> bool:
        try:
            return _comparable(self._parse(text) or {}) == _comparable(self.data)
        except Malformed:
            return False


def _decoded(path: Path, data: bytes) -> tuple[str, str]:
    """The codec in which the loader reads the file, and the text with its own line endings."""
    as_loaded = read_text(path).removeprefix(_BOM)
    for codec in _CODECS:
        with suppress(UnicodeError):
            text = data.decode(codec)
            if text.removeprefix(_BOM).replace("\r\n", "\n").replace("\r", "\n") == as_loaded:
                return codec, text
    raise HarnessError(f"{shown(path)}: cannot be edited in its encoding. Save it as UTF-8.")


def _unshared(data: dict[str, Any]) -> dict[str, Any]:
    """A copy in which an alias no longer is the same object as its anchor."""
    return replace_all(data, str, lambda text: text)


def _comparable(data: object) -> object:
    """A `|` scalar at the very end of a file gains a line break when anything follows it."""

    def plain(text: str) -> str:
        is_boolean = isinstance(text, Bare) and isinstance(text.as_json(), bool)
        return text.lower() if is_boolean else text.rstrip("\n")

    return replace_all(data, str, plain)
