"""Files kept under the digest of their content."""

from pathlib import Path

from harness.records.blob import Blob, blobs_in
from harness.records.errors import HarnessError
from harness.system.atomic import write_atomically
from harness.system.text_files import shown


class Blobs:
    def __init__(self, home: Path) -> None:
        self.folder = home / "blobs"

    def path(self, blob: Blob) -> Path:
        return self.folder / blob.address[:2] / blob.address

    def save_all_in(self, record: object) -> set[str]:
        """Returns their addresses.

        Call it inside the transaction that names them, as pruning takes the same lock.
        """
        blobs = blobs_in(record)
        for blob in blobs:
            path = self.path(blob)
            has_data = bool(blob.data) or _is_content_of(blob, b"")
            if has_data and not (path.is_file() and path.stat().st_size == len(blob.data)):
                write_atomically(path, blob.data)
        return {blob.address for blob in blobs}

    def filled(self, blob: Blob) -> Blob:
        if blob.data:
            return blob
        path = self.path(blob)
        if not path.is_file() or not _is_content_of(blob, data := path.read_bytes()):
            raise HarnessError(
                f"{shown(path)}: this file of the history is missing or damaged. "
                "Run the case again, or restore the history from a backup."
            )
        return Blob(address=blob.address, data=data)


def _is_content_of(blob: Blob, data: bytes) -> bool:
    return blob.address.startswith(Blob.of(data, "").address)
