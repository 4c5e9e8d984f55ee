"""Collects the problems in a user's files, so that one error reports them all."""

import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import Self, TypeVar

from harness.records.errors import HarnessError

T = TypeVar("T")
R = TypeVar("R")

_MOST_KINDS = 50
_MOST_PLACES = 1000
_PLACES_SHOWN = 5
_LOCATED = re.compile(r"(?P<file>.+?):(?P<line>\d{1,9}): (?P<problem>.+)")


class Problems:
    """As a context manager, it raises one `HarnessError` at the end if it collected any."""

    def __init__(self) -> None:
        self._lines: dict[tuple[str, str], set[int]] = {}
        """By file and problem, the lines that have it."""
        self.count = 0

    def __enter__(self) -> Self:
        return self

    def __exit__(self, _kind: object, error: BaseException | None, _traceback: object) -> None:
        if isinstance(error, HarnessError):
            self.add(error)
        if self.count and (error is None or isinstance(error, HarnessError)):
            stopped = f"Stopped after {self.count:,} problems. There may be more."
            raise HarnessError("\n".join([*self.messages(), *[stopped] * self._is_full])) from None

    def add(self, error: HarnessError | str) -> None:
        for message in str(error).split("\n"):
            self.count += 1
            found = _LOCATED.fullmatch(message)
            key = (found["file"], found["problem"]) if found else ("", message)
            self._lines.setdefault(key, set()).add(int(found["line"]) if found else 0)

    @contextmanager
    def collect(self) -> Iterator[None]:
        """An error ends this block only."""
        try:
            yield
        except HarnessError as error:
            self.add(error)

    def read_each(self, sources: Iterable[T], read: Callable[[T], R]) -> Iterator[R]:
        """The results for the sources that have no problem."""
        for source in sources:
            if self._is_full:
                return
            try:
                yield read(source)
            except HarnessError as error:
                self.add(error)

    @property
    def _is_full(self) -> bool:
        return len(self._lines) >= _MOST_KINDS or self.count >= _MOST_PLACES

    def messages(self) -> Iterator[str]:
        """A problem that several lines of a file have is given once."""
        by_file: dict[str, list[tuple[int, str]]] = {}
        for (file, problem), lines in self._lines.items():
            first, *others = sorted(lines)
            message = f"{file}:{first}: {problem}{_also_on(others)}" if file else problem
            by_file.setdefault(file or problem, []).append((first, message))
        for found in by_file.values():
            yield from (message for _, message in sorted(found, key=lambda each: each[0]))


def _also_on(lines: list[int]) -> str:
    if not lines:
        return ""
    more = f" and {len(lines) - _PLACES_SHOWN:,} more" if len(lines) > _PLACES_SHOWN else ""
    shown = ", ".join(map(str, lines[:_PLACES_SHOWN]))
    return f" (Also on line{'s' * (len(lines) > 1)} {shown}{more}.)"
