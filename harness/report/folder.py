"""The part of an output folder from which the whole run can be read again, on any machine."""

import re
import shutil
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

from pydantic import ValidationError

from harness.records.base import Record
from harness.records.blob import Blob
from harness.records.errors import HarnessError
from harness.records.results import CaseResult, Run
from harness.store import History
from harness.system.text_files import shown

RECORDS = "records.jsonl"
"""The `Run` on the first line, then one `CaseResult` a line."""
FILES = "evidence"
ADDRESS = re.compile(r'"address":"([0-9a-f]{64}(?:\.[0-9a-z]{1,10})?)"')

R = TypeVar("R", bound=Record)


class EvidenceFiles:
    """Puts the files that a run names under its output folder."""

    def __init__(self, history: History, out: Path, staging: Path) -> None:
        self._history = history
        self._folder = out / FILES
        self._staging = staging
        self._placed: set[str] = set()

    def add_all_in(self, record_json: str) -> None:
        for address in set(ADDRESS.findall(record_json)) - self._placed:
            source = self._history.blob_path(Blob(address=address))
            if (self._folder / address).exists():
                self._placed.add(address)
            elif source.is_file():
                self._place(source, self._folder / address)
                self._placed.add(address)

    def path(self, blob: Blob) -> str | None:
        """Relative to the output folder. None if the history has lost the file."""
        return f"{FILES}/{blob.address}" if blob.address in self._placed else None

    def drop_others(self) -> None:
        """Remove what only an earlier report in this folder named."""
        for path in self._folder.glob("[0-9a-f]" * 64 + "*"):
            if path.name not in self._placed:
                with suppress(OSError):
                    path.unlink()

    def _place(self, source: Path, destination: Path) -> None:
        self._folder.mkdir(exist_ok=True)
        try:
            destination.hardlink_to(source)
        except OSError:
            Path(shutil.copyfile(source, self._staging / source.name)).replace(destination)


class RunFolder:
    def __init__(self, path: Path) -> None:
        self.path = path.parent if path.is_file() else path
        self._records = self.path / RECORDS
        # A run removes results.json as it starts, so without it the records are an older run's.
        for name in ("results.json", RECORDS):
            if not (self.path / name).is_file():
                raise HarnessError(
                    f'{shown(path)}: has no {name}. Give the whole folder that "harness run --out" '
                    "wrote, once that run has ended."
                )
        with self._records.open("rb") as lines:
            self.run = self._decode(Run, lines.readline(), 1)

    def results(self) -> Iterator[CaseResult]:
        with self._records.open("rb") as lines:
            for number, line in enumerate(lines, 1):
                if number > 1 and line.strip():
                    yield self._decode(CaseResult, line, number)

    def filled(self, blob: Blob) -> Blob:
        path = self.path / FILES / blob.address
        data = path.read_bytes() if path.is_file() else None
        if data is None or not blob.address.startswith(Blob.of(data, "").address):
            raise HarnessError(f"{shown(path)}: is missing or damaged. Copy the folder again.")
        return Blob(address=blob.address, data=data)

    def _decode(self, kind: type[R], line: bytes, number: int) -> R:
        try:
            return kind.model_validate_json(line)
        except ValidationError as error:
            raise HarnessError(
                f"{shown(self._records)}:{number}: is damaged, or is from another version of "
                f"chat-harness ({error.errors()[0]['msg']}). Copy the folder again, or upgrade."
            ) from error
