"""Writing a file so that a crash or a full disk leaves the old one or the new one."""

import os
import shutil
import uuid
from pathlib import Path

from harness.records.errors import HarnessError
from harness.system.text_files import shown


def write_atomically(path: Path, data: bytes, *, private: bool = False) -> None:
    """A `private` file, and a folder made for it, are for their owner alone from the start."""
    mode = 0o600 if private else 0o666
    partial = path.with_name(f".{uuid.uuid4().hex}.partial")
    try:
        path.parent.mkdir(mode=0o700 if private else 0o777, parents=True, exist_ok=True)
        try:
            with open(partial, "xb", opener=lambda name, flags: os.open(name, flags, mode)) as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            if path.exists() and not private:
                shutil.copymode(path, partial)
            partial.replace(path)
        finally:
            partial.unlink(missing_ok=True)
    except OSError as error:
        raise HarnessError(
            f"{shown(path)}: cannot be written: {error.strerror}. "
            "Check the folder's permissions and the disk's free space."
        ) from error
