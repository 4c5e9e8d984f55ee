import os
import sqlite3
import stat
from contextlib import closing
from pathlib import Path

import pytest

from harness.records.blob import blobs_in
from harness.records.errors import HarnessError
from harness.store import History, database
from harness.store.attempts import failed_checks, shown_attempt, shown_turn
from harness.store.cases import flakiness
from tests.store.building import a_case, a_result, a_turn, an_attempt, store_run


def test_a_result_comes_back_as_it_was_stored(history):
    result = a_result(a_case("发票"))
    run = store_run(history, result)
    [stored] = history.results(run)
    assert [blob.data for blob in blobs_in(stored)] == [b""]
    assert history.with_data(stored) == result


def test_attempts_and_results_are_stored_once(history):
    case = a_case()
    run = store_run(history)
    first = an_attempt(a_turn(case, "first"))
    history.add_attempt(run, case.key, first)
    history.add_attempt(run, case.key, an_attempt(a_turn(case, "again")))
    history.finish_case(run, a_result(case))
    assert history.finish_case(run, a_result(case, "passed")).status == "failed"
    assert history.with_data(history.attempts(run, case.key)) == (first,)
    assert [row.status for row in history.statuses(run)] == ["failed"]
    assert history.items.in_state("open")[0].times_seen == 1


def test_half_an_emoji_does_not_lose_the_attempt(history):
    case = a_case()
    run = store_run(history)
    history.add_attempt(run, case.key, an_attempt(a_turn(case, "cut \ud83d")))
    assert history.attempts(run, case.key)[0].turns[0].evidence.answer == "cut \ufffd"


def test_runs_are_found_by_id_prefix_and_place(history):
    for name, days in (("abd", 1), ("ab", 3), ("abc%", 2)):
        store_run(history, name=name, days_ago=days)
    found = [history.run(ref).id for ref in ("latest", "previous", "ab", "abc")]
    assert found == ["abd", "abc%", "ab", "abc%"]
    with pytest.raises(HarnessError, match="several runs"):
        history.run("a")
    for unknown in ("%", "", "x"):
        with pytest.raises(HarnessError, match="has no run"):
            history.run(unknown)


def test_previous_results_pass_over_skips_and_later_runs(history):
    case = a_case()
    runs = [
        store_run(history, a_result(case, status), days_ago=days)
        for status, days in (("failed", 4), ("skipped", 3), ("flaky", 2), ("passed", 1))
    ]
    assert history.previous_results(runs[0]) == {}
    assert history.previous_results(runs[2])[case.key].status == "failed"
    assert history.latest_statuses() == {case.key: "passed"}


@pytest.mark.parametrize(
    ("statuses", "share"),
    [
        ("failed failed failed", 0),
        ("passed error passed skipped", 0),
        ("passed flaky passed passed", 0.25),
        ("passed failed passed failed", 0.75),
    ],
)
def test_flakiness(statuses, share):
    assert flakiness(statuses.split()) == share


def test_the_folder_is_private_and_ignored_by_git(history):
    assert stat.S_IMODE(history.home.stat().st_mode) == 0o700
    assert (history.home / ".gitignore").read_text() == "*\n"


def test_a_folder_in_other_use_keeps_its_mode(tmp_path):
    (tmp_path / "notes.txt").touch()
    tmp_path.chmod(0o755)
    with History.open(tmp_path) as history:
        assert stat.S_IMODE(tmp_path.stat().st_mode) == 0o755
        assert stat.S_IMODE(history.db.path.stat().st_mode) == 0o600


def test_a_newer_format_is_refused(history):
    history.db.rows("PRAGMA user_version = 99")
    with pytest.raises(HarnessError, match=r"newer chat-harness \(format 99"):
        History.open(history.home)


def test_a_migration_keeps_the_data_and_is_all_or_nothing(history, tmp_path, monkeypatch):
    run = store_run(history, a_result(a_case()))
    step = tmp_path / f"{database.FORMAT + 1}.sql"
    monkeypatch.setattr(database, "MIGRATIONS", tmp_path)
    monkeypatch.setattr(database, "FORMAT", database.FORMAT + 1)
    step.write_text("CREATE TABLE notes (text); DROP TABLE missing")
    with pytest.raises(HarnessError):
        History.open(history.home)
    step.write_text("CREATE TABLE notes (text)")
    with History.open(history.home) as migrated:
        assert migrated.db.value("PRAGMA user_version") == database.FORMAT
        assert len(migrated.statuses(run)) == 1


def test_a_damaged_database_is_named_and_left_alone(tmp_path):
    file = tmp_path / "history.sqlite"
    file.write_bytes(b"not a database" * 100)
    with pytest.raises(HarnessError, match="is damaged"):
        History.open(tmp_path)
    assert file.read_bytes() == b"not a database" * 100


def test_a_damaged_blob_is_noticed(history):
    [stored] = history.results(store_run(history, a_result(a_case())))
    history.blob_path(blobs_in(stored)[0]).write_bytes(b"tosh")
    with pytest.raises(HarnessError, match="missing or damaged"):
        history.with_data(stored)


def test_a_full_database_refuses_the_whole_result_and_stays_sound(history):
    run = store_run(history, a_result(a_case("first")))
    history.db.rows(f"PRAGMA max_page_count = {history.db.value('PRAGMA page_count')}")
    large = a_result(a_case("second")).model_copy(update={"reason": "x" * 100_000})
    with pytest.raises(HarnessError, match="Free some space"):
        history.finish_case(run, large)
    assert history.attempts(run, large.case.key) == ()
    assert len(history.items.in_state("open")) == 1
    other = sqlite3.connect(history.db.path)
    assert other.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
    other.close()


@pytest.mark.parametrize("size", [0, 1, 99])
def test_a_database_that_was_cut_short_is_not_taken_for_a_new_one(tmp_path, size):
    with History.open(tmp_path) as history:
        store_run(history, a_result(a_case()))
    os.truncate(history.db.path, size)
    with pytest.raises(HarnessError, match=f"damaged .it has been cut to {size} bytes"):
        History.open(tmp_path)
    assert history.db.path.stat().st_size == size
    history.db.path.rename(tmp_path / "damaged.sqlite")
    with History.open(tmp_path) as new:
        assert new.runs() == []


def test_format_1_gains_what_the_queue_and_the_trends_need(tmp_path):
    script = Path(__file__).parents[1] / "formats/format_1/home/history.sql"
    with closing(sqlite3.connect(tmp_path / "history.sqlite")) as old:
        old.executescript(script.read_text("utf-8"))
    with History.open(tmp_path) as history:
        items = [item for state in history.items.counts() for item in history.items.in_state(state)]
        for item in items:
            turn = shown_turn(shown_attempt(history.result(item.run_id, item.key)))
            assert (item.question, item.answer) == (turn.evidence.prompt, turn.evidence.answer)
            assert item.failed_checks == tuple(check.name for check in failed_checks(turn))
        assert any(item.failed_checks for item in items)
        decisions = [each for each in history.decisions.newest(99) if each.failure]
        for decision in decisions:
            remembered = history.decided_failures(decision.failure.cause)
            assert decision.failure.answer in [each.answer for each in remembered]
        assert decisions
        assert history.queries.recent_latency(history.run("latest").id, 0)[0].cases
