"""The process that holds the judge's models. It ends when its input does, as when we are killed."""

import os
import pickle
import sys
import threading
from queue import SimpleQueue
from typing import Any

from harness.judge.judge import Judge
from harness.records.errors import HarnessError


def main() -> None:
    replies = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)  # What libraries and users' checks print must not land among the replies.
    requests: SimpleQueue[Any] = SimpleQueue()
    threading.Thread(target=_receive, args=(requests,), daemon=True).start()
    judges: dict[str, Judge] = {}
    while True:
        settings, home, method, arguments = pickle.loads(requests.get())
        try:
            if (key := settings.model_dump_json()) not in judges:
                judges[key] = Judge(settings, home)
            reply = getattr(judges[key], method)(*arguments), judges[key].models
        except HarnessError as error:
            reply = error, {}
        except Exception as error:
            reply = RuntimeError(f"{type(error).__name__}: {error}"), {}
        message = pickle.dumps(reply)
        replies.write(len(message).to_bytes(8) + message)
        replies.flush()


def _receive(requests: SimpleQueue[Any]) -> None:
    while size := int.from_bytes(sys.stdin.buffer.read(8)):
        requests.put(sys.stdin.buffer.read(size))
    os._exit(0)


if __name__ == "__main__":
    try:
        main()
    finally:
        os._exit(1)  # The reader thread holds stdin's lock, which a normal exit would need.
