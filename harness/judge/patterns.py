"""Users' regular expressions, within limits on time and memory."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

import regex

from harness.judge.wording import quoted
from harness.records.errors import HarnessError

CPU_SECONDS = 1.0
_MAX_UNROLLED = 100_000
_PIECE = regex.compile(r"\\.|\[\^?\]?(?:\\.|[^\]\\])*+\]|\{\s*(?P<least>\d+)[\d,\s]*\}|.", regex.S)

_deadline: ContextVar[float] = ContextVar("deadline")


def compiled(pattern: str) -> regex.Pattern[str]:
    """Raises `ValueError`, so that a bad pattern is reported where its file is validated."""
    if _unrolled_length(pattern) > _MAX_UNROLLED:
        raise ValueError(f"the pattern {quoted(pattern)} repeats too often. Use + or lower counts")
    try:
        return regex.compile(pattern)
    except (regex.error, RecursionError, OverflowError) as error:
        raise ValueError(f"{quoted(pattern)} is not a regular expression: {error}") from error


@contextmanager
def time_limit(what: str) -> Iterator[None]:
    """Share one allowance among all the searches inside. Past it, the check cannot run."""
    token = _deadline.set(time.process_time() + CPU_SECONDS)
    try:
        yield
    except (TimeoutError, MemoryError) as error:
        raise HarnessError(
            f"{what} took more than {CPU_SECONDS:g} s on this answer. "
            "Simplify it: nested repeats such as (a+)+ are the usual cause."
        ) from error
    finally:
        _deadline.reset(token)


def seconds_left() -> float:
    left = _deadline.get() - time.process_time()
    if left <= 0:
        raise TimeoutError
    return left


def search(pattern: str, text: str) -> regex.Match[str] | None:
    """Only inside `time_limit`."""
    return regex.search(pattern, text, timeout=seconds_left())


def _unrolled_length(pattern: str) -> int:
    """The engine writes out `x{n}` as n copies when it compiles, where no timeout applies."""
    groups, last = [0], 0
    for piece in _PIECE.finditer(pattern):
        if piece[0] == "(":
            groups.append(0)
        elif piece["least"]:
            repeated = last * max(int(piece["least"][:12]), 1)
            groups[-1] += repeated - last
            last = repeated
        elif not piece[0].isspace():
            last = groups.pop() if piece[0] == ")" and len(groups) > 1 else 1
            groups[-1] += last
    return sum(groups)
