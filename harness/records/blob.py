"""File contents inside records."""

import hashlib
from typing import Self

from pydantic import Field

from harness.records.base import Record, replace_all


class Blob(Record):
    """Bytes and their content address. Pickles carry the bytes; JSON carries only the address."""

    address: str = Field(pattern=r"^[0-9a-f]{64}(\.[0-9a-z]{1,10})?$")
    data: bytes = Field(default=b"", exclude=True, repr=False)

    @classmethod
    def of(cls, data: bytes, suffix: str = ".png") -> Self:
        extension = suffix.lower().removeprefix(".")
        usable = extension.isascii() and extension.isalnum() and len(extension) <= 10
        digest = hashlib.sha256(data).hexdigest()
        return cls(address=f"{digest}.{extension}" if usable else digest, data=data)


class Upload(Record):
    """A file as it is sent with a question."""

    name: str
    content: Blob


def blobs_in(record: object) -> list[Blob]:
    found: list[Blob] = []
    replace_all(record, Blob, found.append)
    return found
