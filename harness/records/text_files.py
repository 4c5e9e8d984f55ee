"""Reading the files that users give us, within the stated limits."""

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


def read_text(path: Path) -> str:
    from charset_normalizer import from_bytes

    match = from_bytes(read_bytes(path, MAX_TEXT_FILE_BYTES), cp_isolation=_ENCODINGS).best()
    if match is None:
        raise HarnessError(f"{shown(path)}: is not text in a known encoding. Save it as UTF-8.")
    return str(match).replace("\r\n", "\n").replace("\r", "\n")
