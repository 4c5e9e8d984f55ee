"""Reading the files that users give us, within the stated limits."""

import math
from pathlib import Path

from harness.records.errors import HarnessError
from harness.records.limits import MAX_TEXT_FILE_BYTES

_ENCODINGS = ["utf_8", "utf_16", "gb18030", "cp1252"]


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
    match = min(matches, key=lambda each: each.encoding != "utf_8", default=None)
    return None if match is None else str(match).replace("\r\n", "\n").replace("\r", "\n")


def read_text(path: Path) -> str:
    if (text := decode(read_bytes(path, MAX_TEXT_FILE_BYTES))) is None:
        raise HarnessError(f"{shown(path)}: is not text in a known encoding. Save it as UTF-8.")
    return text
