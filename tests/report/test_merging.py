import json

import pytest

from harness.records.errors import HarnessError
from harness.records.results import Shard
from harness.report import write_reports
from harness.report.merging import merge
from harness.report.overview import Overview
from harness.store import History
from tests.report.samples import a_result, picture, store_run

STATUSES = ["passed", "failed", "flaky", "unsure", "skipped"]
RESULTS = [a_result(f"c{n}", status, shot=picture(status)) for n, status in enumerate(STATUSES)]


@pytest.fixture
def shard(tmp_path_factory):
    """The output folder of a shard that ran in a history of its own."""

    def make(index, results=None, count=2, **fields):
        machine = tmp_path_factory.mktemp("machine")
        fields = {"shard": Shard(index=index, count=count)} | fields
        with History.open(machine / "home") as history:
            run = store_run(history, results or RESULTS[index - 1 :: 2], **fields)
            write_reports(history, run, machine / "out")
        return machine / "out"

    return make


def test_merged_shards_equal_an_unsharded_run(workspace, shard):
    whole = json.loads((shard(1, RESULTS, shard=None) / "results.json").read_text("utf-8"))
    folders = [shard(2), shard(1)]
    for _ in range(2):
        merged = workspace.harness("merge", *folders, "--out", "out")
        assert (merged.code, merged.results["cases"]) == (1, whole["cases"])
    assert (merged.folder / merged.cases["c1"]["attempts"][0]["screenshot"]).is_file()
    assert sorted(item["case_id"] for item in workspace.review_items()) == ["c1", "c3"]
    with History.open() as history:
        assert len(history.runs()) == 1


@pytest.mark.parametrize(
    ("second", "complaint"),
    [
        (None, "missing shards: 2/2"),
        ({"index": 1}, "given twice"),
        ({"index": 2, "count": 3}, "numbers of shards"),
        ({"index": 2, "fingerprint": "edited"}, "different cases"),
        ({"index": 2, "label": "other model"}, "different labels"),
        ({"index": 2, "fail_on": ("failed",)}, "--fail-on"),
        ({"index": 2, "state": "partial"}, "is partial"),
        ({"index": 2, "case_count": 9}, "2 of its 9 cases"),
        ({"index": 2, "shard": None}, "not a shard"),
        ({"index": 2, "results": RESULTS[:1]}, "more than one shard"),
    ],
)
def test_what_is_not_one_whole_run_is_refused(history, shard, second, complaint):
    with pytest.raises(HarnessError, match=complaint):
        merge(history, [shard(1), *([shard(**second)] if second else [])])
    assert history.runs() == []


@pytest.mark.parametrize("name", ["records.jsonl", "evidence/*"])
def test_a_folder_that_was_cut_short_is_refused(history, shard, name):
    folder = shard(2)
    file = next(folder.glob(name))
    file.write_bytes(file.read_bytes()[:-40])
    with pytest.raises(HarnessError, match="damaged"):
        merge(history, [shard(1), folder])
    assert history.runs() == []


def test_records_left_from_before_a_killed_run_are_refused(history, shard):
    folder = shard(2)
    (folder / "results.json").unlink()
    with pytest.raises(HarnessError, match="once that run has ended"):
        merge(history, [shard(1), folder])


def test_cases_are_found_in_this_checkout(workspace, history, shard):
    chain = workspace.write("task_chains/invoices.yaml", "")
    run = merge(history, [shard(1), shard(2)])
    assert {result.case.origin.file for result in history.results(run.id)} == {chain}


def test_shards_of_the_same_history_do_not_make_a_failure_known(history, report):
    folders = [report(RESULTS[n::2], f"s{n}", shard=Shard(index=n + 1, count=2)) for n in (0, 1)]
    assert Overview.of(history, merge(history, folders).id).headline == "2 new failures"
