"""The glyphs that OCR has confirmed, kept from one run to the next.

Each is a digest of one character and its pixels. They are stored sorted, so the file holds no
word of any answer.
"""

import logging
from pathlib import Path

from harness.ocr.worker.wire import MOST_DIGESTS, digests_in
from harness.records.errors import HarnessError
from harness.system.atomic import write_atomically

log = logging.getLogger(__name__)


class GlyphCache:
    def __init__(self, file: Path | None) -> None:
        self._file = file
        self._new: set[bytes] = set()

    def add(self, data: bytes) -> None:
        if len(self._new) < MOST_DIGESTS // 2:
            self._new |= digests_in(data)

    def data(self) -> bytes:
        """A cache that has grown too large begins again with the glyphs of this run."""
        both = self._stored() | self._new
        return b"".join(sorted(both if len(both) <= MOST_DIGESTS // 2 else self._new))

    def save(self) -> None:
        if not self._file or not self._new:
            return
        try:
            write_atomically(self._file, self.data(), private=True)
        except HarnessError as error:  # It only costs the next run some time.
            log.debug("the glyph cache was not saved: %s", error)

    def _stored(self) -> set[bytes]:
        try:
            return digests_in(self._file.read_bytes()) if self._file else set()
        except OSError:
            return set()
