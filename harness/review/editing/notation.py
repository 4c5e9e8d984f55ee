"""Writing values as YAML or JSON. Text is always quoted, so a bot's words cannot become syntax."""

import json
import re
from dataclasses import dataclass
from typing import Any

from harness.records.base import Bare

_PLAIN_KEY = re.compile(r"[^\W\d][\w.-]*")
_NOT_ASCII = re.compile(r"[^ -~]")


@dataclass(frozen=True)
class Notation:
    is_json: bool
    ascii_only: bool = False

    def inline(self, value: Any) -> str:
        if isinstance(value, dict):
            return "{" + ", ".join(self.inline_entry(*entry) for entry in value.items()) + "}"
        if isinstance(value, list):
            return "[" + ", ".join(map(self.inline, value)) + "]"
        if isinstance(value, Bare) and not isinstance(value.as_json(), str):
            return value.lower() if value.isalpha() else str(value)
        return _NOT_ASCII.sub(self._character, json.dumps(value, ensure_ascii=False))

    def inline_entry(self, key: str, value: Any) -> str:
        return f"{self._key(key)}: {self.inline(value)}"

    def block_entry(self, key: str, value: Any) -> list[str]:
        """Lines of YAML, not yet indented."""
        if value and isinstance(value, dict):
            lines = [line for entry in value.items() for line in self.block_entry(*entry)]
        elif value and isinstance(value, list):
            lines = [f"- {self.inline(item)}" for item in value]
        else:
            return [self.inline_entry(key, value)]
        return [f"{self._key(key)}:", *(f"  {line}" for line in lines)]

    def _key(self, key: str) -> str:
        plain = not self.is_json and key.isascii() and _PLAIN_KEY.fullmatch(key)
        return key if plain else self.inline(str(key))

    def _character(self, found: re.Match[str]) -> str:
        if found[0].isprintable() and not self.ascii_only:
            return found[0]
        if self.is_json or ord(found[0]) <= 0xFFFF:
            return json.dumps(found[0])[1:-1].replace("\x7f", "\\u007f")
        return f"\\U{ord(found[0]):08x}"
