"""Data from a user's file, which knows the line of each of its parts."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError

from harness.records.errors import HarnessError
from harness.suite.parsing import LineFinder, Location, Malformed, parse_json, parse_yaml
from harness.suite.validation_errors import keys_of, problems_in
from harness.system.text_files import read_text, shown

M = TypeVar("M", bound=BaseModel)


@dataclass(frozen=True)
class ParsedFile:
    """A whole file, or the part of one at `location`."""

    path: Path
    data: Any
    find_line: Callable[[Location], int]
    location: Location = ()
    sheet: str | None = None

    @classmethod
    def read(cls, path: Path) -> "ParsedFile":
        return cls.of_text(path, read_text(path))

    @classmethod
    def of_text(cls, path: Path, text: str) -> "ParsedFile":
        with naming_the_file(path):
            data = parse_json(text) if path.suffix.lower() == ".json" else parse_yaml(text)
        return cls(path, data, LineFinder(text))

    @classmethod
    def at(cls, path: Path, line: int, data: Any = None, sheet: str | None = None) -> "ParsedFile":
        """Data that all stands on one line, as a row of a table does."""
        return cls(path, data, lambda _: line, sheet=sheet)

    def __getitem__(self, key: str) -> "ParsedFile":
        """The part under a key. Its data is None if there is none."""
        return self._part(self.mapping().get(key), key)

    def _part(self, data: Any, *deeper: str | int) -> "ParsedFile":
        return ParsedFile(self.path, data, self.find_line, (*self.location, *deeper), self.sheet)

    def with_data(self, data: Any) -> "ParsedFile":
        return self._part(data)

    def mapping(self) -> dict[str, Any]:
        if self.data is None:
            return {}
        if not isinstance(self.data, dict):
            name = f'"{self.location[-1]}" ' if self.location and self.location[-1] else ""
            raise self.error(f'{name}must hold keys and values, as in "name: value".')
        return self.data

    def only(self, keys: set[str]) -> "ParsedFile":
        return self.with_data({k: v for k, v in self.mapping().items() if k in keys})

    def items(self) -> list["ParsedFile"]:
        """The entries of a list. A single value stands for a list of one."""
        if not isinstance(self.data, list):
            return [] if self.data is None else [self]
        return [
            self._part(entry, index) for index, entry in enumerate(self.data) if entry is not None
        ]

    def where(self, *deeper: str | int) -> str:
        return f"{shown(self.path)}:{self.find_line((*self.location, *deeper))}"

    def error(self, problem: str, *deeper: str | int) -> HarnessError:
        sheet = f'sheet "{self.sheet}": ' if self.sheet else ""
        return HarnessError(f"{self.where(*deeper)}: {sheet}{problem}")

    def validate(self, model: type[M]) -> M:
        """A key with no value counts as absent."""
        keys = keys_of(model)
        given = {k: v for k, v in self.mapping().items() if v is not None or k not in keys}
        with self.explaining(model):
            return model.model_validate(given)

    @contextmanager
    def explaining(self, expected: object = None) -> Iterator[None]:
        """Give errors from validating this data as `expected` their file and line."""
        try:
            yield
        except ValidationError as error:
            found = problems_in(error, expected, self.data, self.location)
            errors = (self.error(problem, *deeper) for deeper, problem in found)
            raise HarnessError("\n".join(map(str, errors))) from None
        except HarnessError as error:
            raise self.error(str(error)) from None


@contextmanager
def naming_the_file(path: Path, line: int | None = None) -> Iterator[None]:
    try:
        yield
    except Malformed as error:
        raise HarnessError(f"{shown(path)}:{line or error.line or 1}: {error}") from None
