"""Stores cases in a run, naming each one on stdout once it is safe."""

import sys
from pathlib import Path

from harness.store import History
from tests.store.building import a_case, a_result, store_run

home, run, count, padding = sys.argv[1:]
with History.open(Path(home)) as history:
    store_run(history, name=run, state="running")
    finished = history.finished_keys(run)
    for number in range(int(count)):
        case = a_case(str(number))
        if case.key not in finished:
            shot = f"{number % 50}".encode() + b" " * int(padding)
            history.finish_case(run, a_result(case, shot=shot))
            print(number, flush=True)
