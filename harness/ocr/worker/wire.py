"""Messages between the harness and a worker: JSON and an optional PNG, after their two lengths."""

import json
import struct
from collections.abc import Callable
from typing import Any

Message = dict[str, Any]

DIGEST_SIZE = 8
"""Bytes in the digest of a glyph."""
MOST_DIGESTS = 200_000

_LENGTHS = struct.Struct(">II")


def digests_in(data: bytes) -> set[bytes]:
    starts = range(0, len(data) - DIGEST_SIZE + 1, DIGEST_SIZE)
    return {data[start : start + DIGEST_SIZE] for start in starts}


def pack(message: Message, png: bytes = b"") -> bytes:
    text = json.dumps(message).encode()
    return _LENGTHS.pack(len(text), len(png)) + text + png


def unpack(read: Callable[[int], bytes]) -> tuple[Message, bytes]:
    """Raises EOFError if the other side has gone."""

    def exactly(count: int) -> bytes:
        data = read(count)
        if len(data) < count:
            raise EOFError
        return data

    text_length, png_length = _LENGTHS.unpack(exactly(_LENGTHS.size))
    return json.loads(exactly(text_length)), exactly(png_length)
