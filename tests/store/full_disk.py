"""Fills the disk that a history is on, and prunes it. Its space is all in the database."""

import os
import shutil
import sys
from contextlib import suppress
from pathlib import Path

from harness.cli import app
from harness.store import History
from tests.store.building import a_case, a_result, store_run

disk = Path(sys.argv[1])
os.environ["HARNESS_HOME"] = str(disk / "home")
with History.open() as history:
    for days, count in ((50, 600), (40, 600), (1, 10)):
        results = (a_result(a_case(f"c{n}"), "passed") for n in range(count))
        long = (result.model_copy(update={"reason": "x" * 1500}) for result in results)
        store_run(history, *long, days_ago=days)
with suppress(OSError), (disk / "other").open("wb", buffering=0) as other:
    while True:
        other.write(bytes(4096))
assert shutil.disk_usage(disk).free == 0

app(["prune", "--days", "30"], standalone_mode=False)

assert shutil.disk_usage(disk).free > 4_000_000
with History.open() as history:
    assert history.db.value("PRAGMA integrity_check") == "ok"
    assert len(list(history.results(history.run("latest").id))) == 10
