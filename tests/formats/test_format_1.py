"""What commit 1030418 stored must open whole.

`format_1/` is a project after two runs of that commit in a browser and four decisions. Its history
is kept as SQL, with the project's folder at /srv/shop-tests. Never change these files.
"""

import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from harness.records.blob import blobs_in
from harness.store import History

STORED = Path(__file__).with_name("format_1")
SECOND_RUN = {
    "hours": "passed",
    "returns": "failed",
    "shipping": "passed",
    "order": "failed",
    "door": "passed",
    "warranty": "passed",
    "card": "failed",
    "sundays": "passed",
    "later": "skipped",
}


@pytest.fixture
def project(workspace):
    folder = workspace.folder
    shutil.copytree(STORED, folder, dirs_exist_ok=True)
    home = (folder / "home").rename(folder / ".harness")
    script = (home / "history.sql").read_text("utf-8").replace("/srv/shop-tests", folder.as_posix())
    with closing(sqlite3.connect(home / "history.sqlite")) as database:
        database.executescript(script)
    return workspace


def leaves(value, place=()):
    """Each plain value in nested JSON, by its place."""
    if isinstance(value, dict | list):
        for key, inner in value.items() if isinstance(value, dict) else enumerate(value):
            yield from leaves(inner, (*place, key))
    else:
        yield place, value


def test_every_attempt_keeps_every_value_and_picture(project):
    with closing(sqlite3.connect(project.folder / ".harness/history.sqlite")) as database:
        stored = [json.loads(text) for (text,) in database.execute("SELECT record FROM attempts")]
    with History.open() as history:
        results = [result for run in history.runs() for result in history.results(run.id)]
        attempts = [attempt for result in results for attempt in result.attempts]
        assert all(blob.data for blob in blobs_in(history.with_data(attempts)))
    opened = {json.loads(a.model_dump_json())["started_at"]: a for a in attempts}
    assert (len(results), len(opened)) == (18, len(stored))
    for old in stored:
        now = json.loads(opened[old["started_at"]].model_dump_json())
        assert not set(leaves(old)) - set(leaves(now))


def test_review_items_and_decisions_open_and_one_can_be_undone(project):
    items = json.loads(project.harness("review", "list", "--json").output)
    assert sorted(item["id"] for item in items) == [3, 7]
    assert "14 days" in project.harness("review", "show", "3").output
    assert "The order service hangs" in project.harness("review", "log").output
    assert project.harness("review", "undo", "2").code == 0
    assert "It lasts one year" not in (project.folder / "chain.yaml").read_text("utf-8")


def test_a_stored_run_is_reported_as_it_was(project):
    reported = project.harness("report", "latest", "--out", "again")
    cases = json.loads((project.folder / "again/results.json").read_text("utf-8"))["cases"]
    assert {case["id"]: case["status"] for case in cases} == SECOND_RUN, reported.output
    old = json.loads((STORED / "out/results.json").read_text("utf-8"))["cases"]
    assert not set(leaves({c["id"]: c for c in old})) - set(leaves({c["id"]: c for c in cases}))


@pytest.mark.slow
def test_a_stored_run_is_rescored_against_its_golden_image(project):
    rescored = project.harness("rescore", "latest", "--out", "again")
    cases = json.loads((project.folder / "again/results.json").read_text("utf-8"))["cases"]
    assert {case["id"]: case["status"] for case in cases} == SECOND_RUN, rescored.output
    assert [case["id"] for case in cases if case["quarantined"]] == ["card"]
    with History.open() as history:
        (hours,) = (r for r in history.results(history.runs(1)[0].id) if r.case.key.case == "hours")
    assert hours.attempts[0].turns[0].verdict.scores.ssim == pytest.approx(1)
