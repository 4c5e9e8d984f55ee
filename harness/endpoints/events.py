"""Server-sent events. Lines are split as bytes: `str.splitlines` also breaks inside JSON text."""

import json
from collections.abc import AsyncIterator

from harness.endpoints.faults import parsed
from harness.endpoints.reply import too_long

MAX_BODY_BYTES = 8 * 2**20


class EventReader:
    def __init__(self) -> None:
        self._line = bytearray()
        self._data: list[bytes] = []
        self._is_error = False
        self._after_return = False
        self._size = 0

    def feed(self, received: bytes) -> list[bytes]:
        """The data of each event that these bytes complete. An error comes as a chunk's does."""
        self._size += len(received)
        rest = received.removeprefix(b"\n") if self._after_return else received
        self._after_return = received.endswith(b"\r")
        events = []
        for piece in rest.splitlines(keepends=True):
            self._line += piece
            if piece.endswith((b"\n", b"\r")) and (event := self._end_line()):
                events.append(event)
        if self._size > MAX_BODY_BYTES:
            raise too_long()
        return events

    def _end_line(self) -> bytes | None:
        line = bytes(self._line).removeprefix(b"\xef\xbb\xbf").strip()
        self._line.clear()
        name, _, value = line.partition(b":")
        # llama.cpp writes an `error` field, and other servers an event of that name.
        self._is_error |= name == b"error" or (name, value.strip()) == (b"event", b"error")
        if name in (b"data", b"error"):
            self._data.append(value.strip())
        if line:
            return None
        event, self._data, self._size = b"\n".join(self._data), [], 0
        if self._is_error:
            self._is_error = False
            return json.dumps({"error": parsed(event) or "no details"}).encode()
        return event


async def events_in(stream: AsyncIterator[bytes]) -> AsyncIterator[bytes]:
    reader = EventReader()
    async for received in stream:
        for event in reader.feed(received):
            yield event
    # Servers often leave the blank line off their last event.
    for event in reader.feed(b"\n\n\n"):
        yield event
