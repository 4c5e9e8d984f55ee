"""Values that must never reach a log, a report or the history."""

import re
from collections.abc import Mapping
from typing import Any, Literal, TypeVar, get_args, get_origin
from urllib.parse import quote, quote_plus

from pydantic import BaseModel

from harness.records.blob import Blob

T = TypeVar("T")

SECRET_NAME = re.compile(r"key|token|secret|pass|pwd|auth|sig|session|cookie|credential", re.I)
_SHORTEST = 4


class Secrets:
    def __init__(self, labels: Mapping[str, str] | None = None) -> None:
        """`labels` maps each secret to what is shown in its place."""
        self._labels = {
            spelling: label
            for secret, label in (labels or {}).items()
            if len(secret.strip()) >= _SHORTEST
            for spelling in (secret.strip(), quote(secret, safe=""), quote_plus(secret))
        }
        longest_first = sorted(self._labels, key=len, reverse=True)
        self._pattern = re.compile("|".join(map(re.escape, longest_first)) or "(?!)")

    def __bool__(self) -> bool:
        return bool(self._labels)

    def spans(self, text: str) -> list[tuple[int, int]]:
        return [found.span() for found in self._pattern.finditer(text)]

    def mask(self, value: T) -> T:
        """A copy of a text or a record, with the secrets in its free text replaced."""
        masked: T = self._masked(value) if self else value
        return masked

    def _masked(self, value: Any) -> Any:
        if isinstance(value, str):
            return self._pattern.sub(lambda found: self._labels[found[0]], value)
        if isinstance(value, BaseModel) and not isinstance(value, Blob):
            fields = type(value).model_fields
            free = {n: self._masked(v) for n, v in value if not _is_keyword(fields[n].annotation)}
            return value.model_copy(update=free)
        if isinstance(value, dict):
            return {key: self._masked(entry) for key, entry in value.items()}
        if isinstance(value, list | tuple):
            return type(value)(self._masked(entry) for entry in value)
        return value


def _is_keyword(annotation: object) -> bool:
    return any(get_origin(option) is Literal for option in (annotation, *get_args(annotation)))
