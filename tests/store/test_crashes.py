import random
import resource
import subprocess
import sys
import time
from pathlib import Path

import pytest

from harness.store import History
from harness.store.prune import prune

pytestmark = pytest.mark.slow


def start_writer(home, run, count, padding=0, **options):
    return subprocess.Popen(
        [sys.executable, "-m", "tests.store.writer", home, run, str(count), str(padding)],
        cwd=Path(__file__).parents[2],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        **options,
    )


def whole_cases(home, run):
    """The names of the stored cases, once it is clear that nothing of them is missing."""
    with History.open(home) as history:
        assert history.db.value("PRAGMA integrity_check") == "ok"
        results = [history.with_data(result) for result in history.results(run)]
        assert all(len(result.attempts) == 1 for result in results)
        assert len(history.item_ids(run)) == len(results)
        return [result.case.key.case for result in results]


def test_kills_lose_no_stored_case_and_double_none(tmp_path):
    chance, confirmed = random.Random(7), []
    for _ in range(8):
        with start_writer(tmp_path, "run", 100_000) as writer:
            confirmed.append(writer.stdout.readline().strip())
            time.sleep(chance.uniform(0, 0.02))
            writer.kill()
            confirmed += writer.stdout.read().split("\n")[:-1]
    assert len(set(confirmed)) == len(confirmed)
    assert set(confirmed) <= set(whole_cases(tmp_path, "run"))


def test_runs_share_a_new_history_while_it_is_pruned(tmp_path):
    writers = {run: start_writer(tmp_path, run, 150) for run in ("one", "two")}
    with History.open(tmp_path) as history:
        while any(writer.poll() is None for writer in writers.values()):
            prune(history, 0)
            time.sleep(0.01)
        assert {item.times_seen for item in history.items.in_state("open")} == {2}
    for run, writer in writers.items():
        assert writer.communicate()[1] == ""
        assert len(whole_cases(tmp_path, run)) == 150


@pytest.mark.parametrize("padding", [0, 500_000], ids=["database", "screenshot"])
def test_running_out_of_room_is_explained_and_spoils_nothing(tmp_path, padding):
    def limit_file_size():
        resource.setrlimit(resource.RLIMIT_FSIZE, (400_000, 400_000))

    writer = start_writer(tmp_path, "run", 1000, padding, preexec_fn=limit_file_size)
    confirmed, errors = writer.communicate()
    assert "HarnessError" in errors.splitlines()[-1]
    assert "disk" in errors.splitlines()[-1]
    assert sorted(confirmed.split()) == whole_cases(tmp_path, "run")
    assert not list(tmp_path.rglob("*.partial"))
