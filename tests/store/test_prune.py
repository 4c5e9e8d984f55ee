import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from harness.records.blob import Blob
from harness.records.review import Decision, FileEdit
from harness.store.prune import prune
from tests.store.building import a_case, a_result, ago, store_run


def old_run(history, days, **statuses):
    results = [
        a_result(a_case(name), status, days_ago=days, shot=f"{name} {days}".encode())
        for name, status in statuses.items()
    ]
    run = store_run(history, *results, days_ago=days, name=f"day-{days}")
    history.run_folder(run).mkdir()
    (history.run_folder(run) / "report.html").write_text("report")
    return run


def blobs(history):
    return {path.read_text() for path in history.blobs.folder.glob("*/*")}


def test_old_runs_go_with_their_files_and_a_dry_run_foretells_it(history):
    old, recent = old_run(history, 40, a="passed"), old_run(history, 5, a="passed")
    foretold = prune(history, 30, dry_run=True)
    assert len(history.runs()) == 2
    assert blobs(history) == {"a 40", "a 5"}
    assert prune(history, 30) == foretold
    assert (foretold.runs, foretold.files) == ((old,), 2)
    assert [run.id for run in history.runs()] == [recent]
    assert blobs(history) == {"a 5"}
    assert not history.run_folder(old).exists()


def test_the_evidence_of_an_open_item_stays(history):
    first = old_run(history, 50, a="failed", b="passed")
    last = old_run(history, 40, a="failed", b="passed")
    old_run(history, 35, b="passed")
    assert prune(history, 30).kept_for_review == (first, last)
    assert blobs(history) == {"a 50", "a 40", "b 40", "b 35"}
    assert history.run(first).state == "partial"
    assert history.run_folder(last).exists()
    old_run(history, 1, a="passed")
    prune(history, 30)
    assert blobs(history) == {"a 1"}


def test_decisions_and_replaced_goldens_stay(history, tmp_path):
    old_run(history, 40, a="failed")
    old_run(history, 1, b="passed")
    edit = FileEdit(path=tmp_path / "golden.png", before=Blob.of(b"old"), after=Blob.of(b"a 40"))
    decision = Decision(
        kind="image",
        keys=(a_case("a").key,),
        closed_items=(1,),
        who="qa",
        when=ago(40),
        edits=(edit,),
    )
    history.decisions.add(decision)
    assert prune(history, 30).runs == ("day-40",)
    assert history.with_data(history.decisions.get(1)).edits == (edit,)


def test_a_resumed_run_stays_while_it_is_at_work(history):
    resumed = store_run(history, days_ago=40, state="running")
    old_run(history, 1, a="passed")
    assert prune(history, 30).runs == ()
    history.db.rows("UPDATE runs SET at_work = at_work - 2 * 86400")
    assert prune(history, 30).runs == (resumed,)


def test_old_traces_go_too(history):
    old = old_run(history, 40, a="passed")
    old_run(history, 1, a="passed")
    history.trace_folder(old).mkdir(parents=True)
    (history.trace_folder(old) / "a.zip").write_text("trace")
    prune(history, 30)
    assert not history.trace_folder(old).exists()


@pytest.mark.slow
@pytest.mark.skipif(not shutil.which("unshare"), reason="needs Linux, for a small disk")
def test_pruning_works_on_a_full_disk(tmp_path):
    small_disk = ["unshare", "-rm", "sh", "-c", 'mount -t tmpfs -o size=16m none "$0" && "$@"']
    if subprocess.run([*small_disk, tmp_path, "true"], capture_output=True).returncode:
        pytest.skip("this user may not mount a disk")
    command = [*small_disk, tmp_path, sys.executable, "-m", "tests.store.full_disk", tmp_path]
    ran = subprocess.run(command, cwd=Path(__file__).parents[2], capture_output=True, text=True)
    assert ran.returncode == 0, ran.stderr
    assert "Removed 2 runs" in ran.stdout
