"""Changes to cases, gathered in memory until a decision writes them all at once."""

import os
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from harness.records.base import Bare, replace_all
from harness.records.blob import Blob
from harness.records.case import Case
from harness.records.chain import Chain
from harness.records.errors import HarnessError
from harness.records.review import FileEdit
from harness.records.settings import Settings
from harness.report.translation import _
from harness.review.editing.data_file import DataFile
from harness.suite import load_chain
from harness.suite.tables import written_rows
from harness.system.text_files import shown


class Edits:
    """Values are as the loader parses them: text, `Bare` scalars, lists and mappings."""

    def __init__(self) -> None:
        self._chains: dict[Path, tuple[Chain, dict[tuple[str, str], Case]]] = {}
        self._tables: dict[Path, dict[str, dict[str, Any]]] = {}
        self._files: dict[Path, DataFile] = {}
        self._images: dict[Path, bytes] = {}
        self._inline: dict[Path, dict[str, dict[str, Any]]] = {}
        self._done: set[tuple[Path, str, int, str]] = set()

    @property
    def chain_files(self) -> tuple[Path, ...]:
        return tuple(self._chains)

    def as_written_now(self, ran: Case) -> Case:
        """The case as its files have it today. It must still ask what was asked in the run."""
        file = ran.origin.chain_file
        if file not in self._chains:
            chain = load_chain(file)
            by_name = {(case.key.case, case.key.variant): case for case in chain.cases}
            # An id alone stands for any variant, in case the matrix has changed since the run.
            self._chains[file] = chain, {(c.key.case, ""): c for c in chain.cases} | by_name
        chain, cases = self._chains[file]
        name = ran.key.case
        if (case := cases.get((name, ran.key.variant)) or cases.get((name, ""))) is None:
            raise HarnessError(
                _('{file}: no longer has the case "{case}".', file=shown(file), case=name)
            )
        if _questions(ran) not in (_questions(case), chain.secrets.mask(_questions(case))):
            raise HarnessError(
                _(
                    '{file}: the question of "{case}" has changed since that run. '
                    "Run the case again, then decide.",
                    file=shown(case.origin.file),
                    case=name,
                )
            )
        return case

    def is_first(self, case: Case, turn: int, change: str) -> bool:
        """Targets and variants share one written case, which must get a change only once."""
        key = case.origin.file, case.key.case, turn, change
        is_new = key not in self._done
        self._done.add(key)
        return is_new

    def settings_of(self, case: Case) -> Settings:
        return self._chains[case.origin.chain_file][0].settings

    def get(self, case: Case, turn: int, key: str) -> Any:
        """A key of one turn's expectation as it is written, or None."""
        holder = self._entry(case, add=False)
        if case.origin.kind == "table":
            row = self._row(case)
            holder = {"turns": row.get("turns"), **(row.get("expect") or {}), **holder}
        if holder.get("turns"):
            holder = listed(holder["turns"])[turn].get("expect") or {}
        elif case.origin.kind == "inline":
            holder = holder.get("expect") or {}
        return holder.get(key)

    def set(self, case: Case, turn: int, key: str, value: Any) -> None:
        self._expectation(case, turn, key)[key] = value

    def empty(self, case: Case, turn: int, key: str, nothing: Any) -> None:
        """Beside a table, an empty value must stay, or the row's own would count again."""
        if case.origin.kind == "table":
            self.set(case, turn, key, nothing)
        else:
            self._expectation(case, turn, key).pop(key, None)

    def clear_draft(self, case: Case) -> None:
        if case.origin.kind == "table":
            self._entry(case)["draft"] = Bare("false")
        else:
            self._entry(case).pop("draft", None)

    def write_image(self, path: Path, data: bytes) -> None:
        """Where targets or variants share a golden image, the first one gives it."""
        self._images.setdefault(path, data)

    def planned(self) -> tuple[FileEdit, ...]:
        return tuple(
            FileEdit(path=path, before=_blob(before, path), after=Blob.of(after, path.suffix))
            for path, before, after in self._contents()
            if after != (before or b"")
        )

    def _contents(self) -> Iterator[tuple[Path, bytes | None, bytes]]:
        for path, data in self._images.items():
            yield path, path.read_bytes() if path.exists() else None, data
        for path, file in self._files.items():
            yield path, file.original, file.content()

    def _expectation(self, case: Case, turn: int, key: str) -> dict[str, Any]:
        entry = self._entry(case)
        if case.origin.kind == "table":
            row = self._row(case)
            name, holder = ("turns", row) if row.get("turns") else (key, row.get("expect", {}))
            if name in holder:
                entry.setdefault(name, replace_all(holder[name], str, lambda text: text))
        if entry.get("turns"):
            return _part(listed(entry["turns"])[turn], "expect")
        return _part(entry, "expect") if case.origin.kind == "inline" else entry

    def _entry(self, case: Case, add: bool = True) -> dict[str, Any]:
        """The mapping that edits go into. For a table, it is in a file beside it."""
        file, name = case.origin.file, case.key.case
        if case.origin.kind == "table":
            overlay = self._data(file.with_name(f"{file.name}.review.yaml"))
            return _part(overlay, name) if add else overlay.get(name) or {}
        if case.origin.kind == "folder":
            return self._data(file)
        if file not in self._inline:
            entries = listed(self._data(file).get("cases"))
            self._inline[file] = {entry["id"].strip(): entry for entry in entries}
        if name not in self._inline[file]:
            raise HarnessError(
                _(
                    '{file}: "{case}" is made of steps. Edit them by hand.',
                    file=shown(file),
                    case=name,
                )
            )
        return self._inline[file][name]

    def _row(self, case: Case) -> dict[str, Any]:
        table = case.origin.file
        if table not in self._tables:
            self._tables[table] = written_rows(case.origin)
        return self._tables[table][case.key.case]

    def _data(self, file: Path) -> dict[str, Any]:
        path = inside(file.parent, file)
        if path not in self._files:
            self._files[path] = DataFile(path)
        return self._files[path].data


def listed(value: Any) -> list[Any]:
    """Users may write a single item for a list of one."""
    return [item for item in (value if isinstance(value, list) else [value]) if item is not None]


def _part(mapping: dict[str, Any], key: str) -> dict[str, Any]:
    part: dict[str, Any] = mapping.get(key) or {}
    mapping[key] = part
    return part


def _questions(case: Case) -> list[str]:
    return [turn.label for turn in case.turns]


def _blob(data: bytes | None, path: Path) -> Blob | None:
    return None if data is None else Blob.of(data, path.suffix)


def inside(folder: Path, path: Path) -> Path:
    """Where a write to `path` would land, which must be in `folder`."""
    real = Path(os.path.realpath(path))
    if not real.is_relative_to(folder.resolve()):
        raise HarnessError(
            f"{shown(path)}: leads outside {shown(folder)}, and a decision writes only in its "
            "case's own folder. Move the file there."
        )
    return real
