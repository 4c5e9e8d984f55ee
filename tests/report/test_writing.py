import csv
import json
import random
import shutil
from typing import get_args
from xml.etree import ElementTree

import pytest
from markdown_it import MarkdownIt

from harness.records.errors import HarnessError
from harness.records.results import Status
from harness.report import exit_code, write_reports, writing
from tests.report.samples import GOLDEN, WRONG, a_case, a_result, picture, store_run

HOSTILE = "=cmd() <script>alert(1)</script> ]]> \x00\x1b[31m | `x` [a](//b) @all \ud83d 好"


def results_in(out):
    return json.loads((out / "results.json").read_text("utf-8"))


def rows_in(out):
    with (out / "results.csv").open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def test_results_json_has_the_documented_shape_and_can_be_moved(report, history, tmp_path):
    shot = picture(WRONG)
    out = report([a_result("total", "unstable", shot=shot)])
    moved = shutil.move(out, tmp_path / "elsewhere")
    shutil.rmtree(history.blobs.folder)
    results = results_in(moved)
    (case,) = results["cases"]
    first, second = case["attempts"]
    assert (results["format"], results["run_id"]) == (1, history.run("latest").id)
    assert (case["id"], case["status"], case["cause"]) == ("total", "unstable", "wrong_answer")
    assert (first["prompt"], first["answer"]) == ("What is the total?", WRONG)
    assert (first["ocr_text"], first["cause"], second["cause"]) == (WRONG, "wrong_answer", None)
    assert first["scores"] == {"text": 0.04, "cosine": 0.93, "ssim": None, "blended": 0.04}
    assert first["checks"][0] == {
        "name": "contains",
        "level": "must",
        "passed": False,
        "detail": 'wants "4,217"',
    }
    assert (moved / first["screenshot"]).read_bytes() == shot.data


def test_an_attempt_gives_its_last_turn_and_keeps_them_all(report):
    result = a_result("talk", "unstable")
    wrong, right = result.attempts
    both = right.model_copy(update={"turns": wrong.turns + right.turns})
    out = report([result.model_copy(update={"attempts": (both,)}), a_result("x", "error")])
    talk, unasked = (case["attempts"][0] for case in results_in(out)["cases"])
    assert talk["answer"] == GOLDEN
    assert [turn["answer"] for turn in talk["turns"]] == [WRONG, GOLDEN]
    assert (unasked["answer"], unasked["screenshot"], unasked["checks"]) == ("", None, [])


@pytest.mark.parametrize(
    ("statuses", "fields", "code"),
    [
        (["passed", "flaky", "skipped"], {}, 0),
        *(([red], {}, 1) for red in ("unstable", "degraded", "unsure", "failed", "error")),
        (["unsure"], {"fail_on": ("failed",)}, 0),
        (["flaky"], {"fail_on": ("flaky",)}, 1),
        (["passed"], {"state": "partial"}, 1),
        (["passed"], {"state": "running"}, 1),
        (["passed"], {"case_count": 2}, 1),
        (["skipped"], {}, 2),
        (["skipped"], {"state": "partial"}, 2),
        ([], {"state": "partial", "case_count": 3}, 2),
    ],
)
def test_exit_codes(history, statuses, fields, code):
    results = [a_result(f"c{n}", status) for n, status in enumerate(statuses)]
    assert exit_code(history, store_run(history, results, **fields)) == code


def test_junit_and_the_summary_always_agree_with_the_exit_code(report, history):
    chance, every = random.Random(1), get_args(Status)
    codes = set()
    for _ in range(60):
        out = report(
            [
                a_result(f"c{n}", chance.choice(every), quarantined=chance.random() < 0.3)
                for n in range(chance.randrange(4))
            ],
            fail_on=tuple(chance.sample(every, 3)),
            state=chance.choice(["complete"] * 4 + ["partial"]),
        )
        codes.add(code := exit_code(history, history.run("latest").id))
        suite = ElementTree.parse(out / "junit.xml").find("testsuite")
        tags = {"tests": "testcase", "failures": "failure", "errors": "error", "skipped": "skipped"}
        found = {name: len(suite.findall(f".//{tag}")) for name, tag in tags.items()}
        assert found == {name: int(suite.get(name)) for name in tags}
        assert bool(found["failures"] + found["errors"]) == bool(code)
        assert ("❌" in (out / "summary.md").read_text("utf-8")) == bool(code)
        assert results_in(out)["exit_code"] == code
    assert codes == {0, 1, 2}


def test_a_quarantined_failure_shows_but_is_neither_red_nor_a_pass(report):
    out = report([a_result("total", "failed", quarantined=True)])
    assert results_in(out)["exit_code"] == 0
    assert "quarantined" in ElementTree.parse(out / "junit.xml").find(".//skipped").get("message")


@pytest.mark.parametrize("finished", [0, 1])
def test_a_partial_run_says_so_everywhere(report, finished):
    out = report([a_result("a")][:finished], state="partial", case_count=2, note="Ctrl-C")
    for name in ("report.html", "junit.xml", "summary.md"):
        assert f"Partial run: {finished} of 2" in (out / name).read_text("utf-8")
    assert results_in(out)["partial"] is True
    assert rows_in(out)[0]["run_state"] == "partial"


def test_hostile_text_stays_text(report):
    case = a_case("<b>id</b>\x1b", tags=("<i>|",), question=HOSTILE)
    out = report([a_result(case, "failed", reason=HOSTILE, answer=HOSTILE)], label=HOSTILE)
    for name in ("report.html", "junit.xml", "summary.md", "results.csv"):
        assert not {"\x00", "\x1b"} & set((out / name).read_text("utf-8")), name
    assert "<script>alert(1)</script> ]]>" in ElementTree.parse(out / "junit.xml").findtext(
        ".//failure"
    )
    assert results_in(out)["cases"][0]["attempts"][0]["answer"] == HOSTILE.replace("\ud83d", "�")
    (row,) = rows_in(out)
    assert [row[name][:7] for name in ("answer", "question", "reason")] == ["'=cmd()"] * 3
    html = MarkdownIt().enable("table").render((out / "summary.md").read_text("utf-8"))
    assert not [tag for tag in ("<script", "<a ", "<b>", "<i>") if tag in html]
    assert html.count("<td>") == 6


def test_failures_are_new_known_or_fixed(report):
    before = {"known": "failed", "fixed": "unsure", "broke": "passed", "after-outage": "error"}
    report([a_result(name, status) for name, status in before.items()])
    now = dict.fromkeys([*before, "unseen"], "failed") | {"fixed": "flaky"}
    out = report([a_result(name, status) for name, status in now.items()])
    assert {case["id"]: case["standing"] for case in results_in(out)["cases"]} == {
        "known": "known",
        "fixed": "fixed",
        "broke": "new",
        "after-outage": "new",
        "unseen": "new",
    }


def test_a_failed_write_leaves_the_earlier_reports_whole(report, monkeypatch):
    out = report([a_result("a")])
    before = {path.name: path.read_bytes() for path in out.iterdir()}

    def full_disk(*_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(writing, "run_page", full_disk)
    with pytest.raises(HarnessError, match="No space left"):
        report([a_result("b", "failed")])
    assert {path.name: path.read_bytes() for path in out.iterdir()} == before


def test_a_folder_used_again_drops_only_our_old_files(report):
    out = report([a_result("a", shot=picture("old"))])
    (out / "evidence/notes.txt").write_text("mine")
    report([a_result("a", shot=(new := picture("new")))])
    assert {path.name for path in (out / "evidence").iterdir()} == {"notes.txt", new.address}


def test_a_lost_screenshot_costs_only_itself(history, tmp_path):
    run = store_run(history, [a_result("a", "failed", shot=picture("x"))])
    shutil.rmtree(history.blobs.folder)
    write_reports(history, run, tmp_path / "out")
    assert results_in(tmp_path / "out")["cases"][0]["attempts"][0]["screenshot"] is None


@pytest.mark.slow
def test_the_report_command_writes_an_earlier_run_again(workspace, history):
    store_run(history, [a_result("then", "failed")])
    store_run(history, [a_result("now")])
    finished = workspace.harness("report", "previous", "--out", "out")
    assert (finished.code, finished.statuses) == (0, {"then": "failed"})
