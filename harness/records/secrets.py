"""Values that must never reach a log, a report or the history.

A secret is found whole or in part, in any letter case, in the usual encodings, and with
punctuation or line breaks put into it. So text that was clipped in the middle of one is safe too.
"""

import html
import json
import re
from base64 import b64encode
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from itertools import accumulate
from typing import Any, Literal, NamedTuple, TypeVar, get_args, get_origin
from urllib.parse import quote, quote_plus

from pydantic import BaseModel

from harness.records.base import replace_all
from harness.records.blob import Blob
from harness.records.document import Block
from harness.records.expectation import Expectation

T = TypeVar("T")

SECRET_NAME = re.compile(r"key|token|secret|pass|pwd|auth|sig|session|cookie|credential", re.I)

_SHORTEST_SECRET = 4
_PIECE = 12
"""This many characters of a secret in a row are masked wherever they are."""
_SHORTEST_WITHOUT_PUNCTUATION = 8
"""Fewer letters and digits than this could be ordinary words that were run together."""
_SHORTEST_CLIPPED = 5
"""The start of a secret is masked from this length if an ellipsis follows, and so is its end."""
_ELLIPSES = ("…", "...")
_PUNCTUATION = re.compile(r"[\W_]+")


class SecretSpan(NamedTuple):
    start: int
    end: int
    label: str


class Secrets:
    def __init__(
        self, labels: Mapping[str, str] | None = None, only_whole: Collection[str] = ()
    ) -> None:
        """`labels` maps each secret to what is shown in its place.

        A part of those in `only_whole` is no secret, as the domain of an e-mail address is not.
        """
        self._only_whole = only_whole
        self.labels = {
            secret.strip(): label
            for secret, label in (labels or {}).items()
            if len(secret.strip()) >= _SHORTEST_SECRET
        }
        exact: dict[str, str] = {}
        bare: dict[str, str] = {}
        for secret, label in self.labels.items():
            for spelling in map(_lower, _spellings(secret)):
                pieces = [spelling] if secret in only_whole else _pieces(spelling)
                exact |= dict.fromkeys([*pieces, *_clipped(spelling)], label)
                for piece in (_PUNCTUATION.sub("", piece) for piece in pieces):
                    if len(piece) >= _SHORTEST_WITHOUT_PUNCTUATION:
                        bare[piece] = label
        self._exact = _PieceFinder(exact)
        self._without_punctuation = _PieceFinder(bare)
        shown = sorted(set(self.labels.values()), key=len, reverse=True)
        self._shown_label = re.compile("|".join(map(re.escape, shown)))

    def __bool__(self) -> bool:
        return bool(self.labels)

    def __repr__(self) -> str:
        return f"<{len(self.labels)} secrets>"

    def plus(self, labels: Mapping[str, str]) -> "Secrets":
        """These secrets and some personal data, which is only masked whole."""
        if new := labels.keys() - self.labels.keys():
            return Secrets({**labels, **self.labels}, {*self._only_whole, *new})
        return self

    def find(self, text: str) -> list[SecretSpan]:
        """Where the secrets are in a text, in order and without overlaps."""
        if not self or len(text) < _SHORTEST_SECRET:
            return []
        lower = _lower(text)
        found = self._exact.find(lower)
        if bare := self._without_punctuation.find(_PUNCTUATION.sub("", lower)):
            at = [index for index, character in enumerate(lower) if character.isalnum()]
            found += [SecretSpan(at[start], at[end - 1] + 1, label) for start, end, label in bare]
        if not found:
            return []
        # The password "pass" must not be found again in its own label, "${PASSWORD}".
        in_label = {i for label in self._shown_label.finditer(text) for i in range(*label.span())}
        return _merged(s for s in found if not in_label.issuperset(range(s.start, s.end)))

    def find_across(self, parts: Sequence[str]) -> list[list[SecretSpan]]:
        """The spans in each part of a text. A secret may run on from one part into the next."""
        found = self.find("\n".join(parts))
        starts = accumulate((len(part) + 1 for part in parts), initial=0)
        return [
            [
                SecretSpan(max(start - offset, 0), min(end - offset, len(part)), label)
                for start, end, label in found
                if start < offset + len(part) and end > offset
            ]
            for part, offset in zip(parts, starts, strict=False)
        ]

    def mask(self, value: T) -> T:
        """A copy of a text or a record, with the secrets in its free text replaced."""
        masked: T = self._masked(value) if self else value
        return masked

    def _masked(self, value: Any) -> Any:
        if isinstance(value, str):
            return _replaced(value, self.find(value))
        if isinstance(value, Expectation):  # Its keys and numbers must stay valid for its checks.
            return replace_all(value, str, self._masked)
        if isinstance(value, BaseModel) and not isinstance(value, Blob):
            fields = type(value).model_fields
            free = {n: self._masked(v) for n, v in value if not _is_keyword(fields[n].annotation)}
            return value.model_copy(update=free)
        if isinstance(value, dict):
            return {self._masked(key): self._masked_json(entry) for key, entry in value.items()}
        if isinstance(value, list):
            return type(value)(map(self._masked_json, value))
        if isinstance(value, tuple) and value and isinstance(value[0], Block):
            return tuple(map(self._masked_block, value, self.find_across([b.text for b in value])))
        if isinstance(value, tuple):
            return type(value)(map(self._masked, value))
        return value

    def _masked_block(self, block: Block, found: Sequence[SecretSpan]) -> Block:
        """Its links and citation marks move with the text."""

        def moved(position: int) -> int:
            before = [span for span in found if span.start < position]
            grown = sum(len(label) - (end - start) for start, end, label in before)
            return max(position, before[-1].end) + grown if before else position

        masked: Block = self._masked(block)
        spans = tuple(
            span.model_copy(update={"start": moved(span.start), "end": moved(span.end)})
            for span in masked.spans
        )
        return masked.model_copy(update={"text": _replaced(block.text, found), "spans": spans})

    def _masked_json(self, value: Any) -> Any:
        """In a tool's arguments, a PIN or a card number may be a number."""
        is_secret_number = isinstance(value, int) and self.find(str(value))
        return self._masked(str(value) if is_secret_number else value)


class _PieceFinder:
    """Finds many short texts in one pass. A regular expression would try each one in turn."""

    def __init__(self, labels: dict[str, str]) -> None:
        self._labels = labels
        self._starts = {piece[:_SHORTEST_SECRET] for piece in labels}
        self._lengths = {len(piece) for piece in labels}

    def find(self, text: str) -> list[SecretSpan]:
        starts, labels = self._starts, self._labels
        return [
            SecretSpan(at, at + length, labels[piece])
            for at in range(len(text))
            if text[at : at + _SHORTEST_SECRET] in starts
            for length in self._lengths
            if len(piece := text[at : at + length]) == length and piece in labels
        ]


def _spellings(secret: str) -> set[str]:
    in_json = json.dumps(secret)[1:-1]
    data = secret.encode(errors="replace")
    spellings = {
        secret,
        secret.upper(),
        quote(data),
        quote(data, safe=""),
        quote(data, safe="!*'()"),  # As JavaScript's encodeURIComponent does it.
        quote(quote(data, safe=""), safe=""),
        quote_plus(data),
        in_json,
        in_json.replace("/", "\\/"),
        json.dumps(secret, ensure_ascii=False)[1:-1],
        json.dumps(in_json)[1:-1],
        html.escape(secret),
    }
    if len(data) >= _PIECE:  # Base64 depends on where the secret starts within three bytes.
        spellings |= {b64encode(data[skipped:]).decode().rstrip("=") for skipped in range(3)}
    return spellings


def _pieces(spelling: str) -> list[str]:
    return [spelling[at : at + _PIECE] for at in range(max(1, len(spelling) - _PIECE + 1))]


def _clipped(spelling: str) -> Iterator[str]:
    for length in range(_SHORTEST_CLIPPED, min(_PIECE, len(spelling))):
        for ellipsis in _ELLIPSES:
            yield spelling[:length] + ellipsis
            yield ellipsis + spelling[-length:]


def _lower(text: str) -> str:
    """The result has the same length. Only the Turkish dotted I grows in lower case."""
    return text.replace("İ", "i").lower()


def _merged(spans: Iterable[SecretSpan]) -> list[SecretSpan]:
    merged: list[SecretSpan] = []
    for span in sorted(spans, key=lambda span: (span.start, -span.end)):
        if merged and span.start < merged[-1].end:
            merged[-1] = merged[-1]._replace(end=max(span.end, merged[-1].end))
        else:
            merged.append(span)
    return merged


def _replaced(text: str, found: Sequence[SecretSpan]) -> str:
    parts, position = [], 0
    for start, end, label in found:
        parts += [text[position:start], label]
        position = end
    return "".join([*parts, text[position:]]) if found else text


def _is_keyword(annotation: object) -> bool:
    return any(get_origin(option) is Literal for option in (annotation, *get_args(annotation)))
