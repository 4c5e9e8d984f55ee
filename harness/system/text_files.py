"""Reading the files that users give us, within the stated limits."""

import logging
import math
import re
from pathlib import Path
from typing import TYPE_CHECKING

from harness.records.errors import HarnessError
from harness.records.limits import MAX_TEXT_FILE_BYTES

if TYPE_CHECKING:
    from charset_normalizer import CharsetMatch

_log = logging.getLogger(__name__)

_ENCODINGS = ["utf_8", "utf_16", "gb18030", "cp1252"]
_NOT_ASCII = re.compile(r"[^\0-\x7f]+")


def shown(path: Path) -> str:
    """A path as messages give it: relative where it lies under the current folder."""
    here = Path.cwd()
    return str(path.relative_to(here) if path.is_relative_to(here) else path)


def read_bytes(path: Path, limit: int) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(min(limit, path.stat().st_size or limit) + 1)
    except OSError as error:
        raise HarnessError(f"{shown(path)}: cannot be read: {error.strerror}.") from error
    if len(data) > limit:
        raise HarnessError(f"{shown(path)}: is larger than the limit of {limit // 2**20} MB.")
    return data


def decode(data: bytes) -> str | None:
    from charset_normalizer import from_bytes

    matches = from_bytes(data, cp_isolation=_ENCODINGS, threshold=math.inf)
    # Left to its own ranking, it reads the UTF-8 of "€4,217" or "1+1等于几？" as something else.
    match = min(matches, key=lambda m: (m.encoding != "utf_8", _is_stray(m)), default=None)
    if match is None or "\0" in (text := str(match)):
        return None
    if match.encoding not in ("utf_8", "ascii"):
        _log.debug("a file of %d bytes is read as %s", len(data), match.encoding)
    return text.replace("\r\n", "\n").replace("\r", "\n")


def _is_stray(match: "CharsetMatch") -> bool:
    """Read as GBK, the Windows-1252 of "It’s" is "It抯": rare characters, each on its own."""
    if match.encoding != "gb18030":
        return False
    words = _NOT_ASCII.findall(str(match))
    return all(len(word) == 1 and not word.encode("gb2312", "ignore") for word in words)


def read_text(path: Path) -> str:
    if (text := decode(read_bytes(path, MAX_TEXT_FILE_BYTES))) is None:
        raise HarnessError(
            f"{shown(path)}: is not text in a known encoding, or holds NUL bytes. Save it as UTF-8."
        )
    return text
