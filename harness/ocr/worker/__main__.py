"""`python -m worker MODELS` answers requests until its input closes, as when the harness dies."""

import os
import sys
from contextlib import suppress
from pathlib import Path

from .wire import pack, unpack

_ENVIRONMENT = {
    "ORT_DISABLE_TELEMETRY": "1",
    "OMP_NUM_THREADS": "1",
    "OPENBLAS_NUM_THREADS": "1",
}


def main() -> None:
    os.environ.update(_ENVIRONMENT)
    replies = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)  # Libraries print.

    from .reader import Reader
    from .recogniser import BadModel

    reader = Reader(Path(sys.argv[1]))
    with suppress(BadModel):  # The first request is told.
        reader.warm_up()
    with suppress(EOFError, BrokenPipeError):
        while True:
            request, png = unpack(sys.stdin.buffer.read)
            try:
                reply = reader.read(request, png)
            except BadModel as error:
                reply = {"bad_model": str(error)}
            replies.write(pack(reply))
            replies.flush()


if __name__ == "__main__":
    main()
