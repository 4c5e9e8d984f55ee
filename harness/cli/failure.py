"""Turning bad input into a message and exit code 2."""

import io
import sys
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def exit_with_message() -> Iterator[None]:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    try:
        yield
    except Exception as error:
        from harness.records.errors import HarnessError
        from harness.text.printable import printable

        if isinstance(error, UnicodeEncodeError):
            message = f'"{error.object[:200]}" is not valid UTF-8. Type or name it again.'
        elif isinstance(error, OSError) and error.filename:
            message = f"{error.filename}: {error.strerror}."
        elif isinstance(error, HarnessError | OSError):
            message = str(error)
        else:
            raise
        print(f"error: {printable(message)}", file=sys.stderr)
        sys.exit(2)
