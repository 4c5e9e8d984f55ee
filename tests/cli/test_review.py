import json
import shlex
from pathlib import Path

import pytest
from typer.testing import CliRunner

from harness.cli import app
from harness.store import History
from tests.review.project import CHAIN, expect, fail, result, write
from tests.store.building import a_case, a_result, png, store_run


@pytest.fixture
def history(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("HARNESS_HOME", raising=False)
    write({"chain.yaml": CHAIN})
    with History.open() as opened:
        yield opened


def harness(command, exit_code=0):
    ran = CliRunner().invoke(app, shlex.split(command), catch_exceptions=False)
    assert ran.exit_code == exit_code, ran.output
    return ran.output


def test_from_the_list_to_a_decision_and_back(history):
    assert json.loads(harness("review list --json")) == []
    fail(history, "007")
    [item] = json.loads(harness("review list --json"))
    assert (item["id"], item["case_id"]) == (1, "007")
    assert json.loads(harness("review show 1 --json"))["result"]["status"] == "failed"
    harness("review resolve 1 Quarantine --until 2999-01-31 --note 'slow day' --by tester")
    assert "Items open: 0" in harness("review list")
    assert "Quarantined until 2999-01-31: 007 (tester" in harness("review log")
    assert "undone" in harness("review undo")
    assert "007" in harness("review list")


def test_the_offered_command_edits_the_must_that_failed(history):
    fail(history, "strict", answer="Nineteen", unmet=("contains",))
    offer = harness("review resolve 1 accept", exit_code=1).split("Edit and run: harness ")[1]
    harness(offer.replace("19", "Nineteen"))
    assert expect("strict").must["contains"] == ["Nineteen"]


def test_an_answer_cannot_drive_the_terminal(history):
    fail(history, "007", answer="\x1b]0;title\x07[red]x\nDecide with: evil")
    shown = harness("review show 1")
    assert "\\x1b]0;title\\x07[red]x" in shown
    assert "\nDecide with: evil" not in shown


def test_approve_needs_names_or_all(history):
    store_run(history, result("007", unmet=(), shot=png()))
    assert "--all" in harness("approve", exit_code=2)
    assert "chain.goldens/007." in harness("approve 007")


def test_due_and_prune_follow_the_settings(history):
    store_run(history, result("007", unmet=()), days_ago=10)
    store_run(history, result("007", unmet=()))
    assert json.loads(harness("review due --json")) == []
    assert "retention.days" in harness("prune", exit_code=2)
    Path("harness.yaml").write_text("review: {due_days: 7}\nretention: {days: 7}\n")
    assert "007" in harness("review due")
    harness("review confirm 007")
    assert "007" not in harness("review due")
    assert "Would remove 1 run " in harness("prune --dry-run")
    harness("prune")
    assert len(history.runs()) == 1


def test_a_listed_group_is_resolved_at_once_and_undone_at_once(history):
    store_run(history, *(a_result(a_case(f"c{n}")) for n in range(4)))
    store_run(history, a_result(a_case("slow"), cause="timeout"))
    listed = harness("review list")
    assert "Wrong answer · not met: text (4 items): 1-4" in listed
    assert "What is the total?" in listed
    assert [i["id"] for i in json.loads(harness("review list --cause timeout --json"))] == [5]
    assert "c0 and 3 more" in harness("review resolve 1-2 4,5 dismiss")
    assert "Items open: 1." in harness("review list")
    harness("review undo")
    assert "Items open: 5." in harness("review list")
    assert "not an id" in harness("review resolve 9-1 dismiss", exit_code=2)
