import random

import pytest
from scipy.stats import binomtest

from harness.records.errors import HarnessError
from harness.report.comparison import compare
from harness.report.pairing import read_side
from harness.report.rates import holm, percentiles, rate_of, sign_test
from tests.report.samples import a_case, a_result, store_run


def suite(wrong=(), count=20, status="failed", **case):
    return [
        a_result(
            a_case(f"c{n}", tags=("honesty" if n < 10 else "spatial",), **case),
            status if n in wrong else "passed",
        )
        for n in range(count)
    ]


@pytest.fixture
def compared(history):
    return lambda a, b: compare(*(read_side(store_run(history, results)) for results in (a, b)))


def test_the_statistics_agree_with_scipy():
    chance = random.Random(3)
    for _ in range(100):
        count = chance.randrange(1, 1500)
        hits = chance.choice([chance.randint(0, count), count // 2, 0, count])
        reference = binomtest(hits, count)
        rate = rate_of([1] * hits + [0] * (count - hits))
        assert sign_test(hits, count - hits) == pytest.approx(reference.pvalue)
        interval = tuple(reference.proportion_ci(method="wilson"))
        assert (rate.low, rate.high) == pytest.approx(interval, abs=1e-6)
    assert sign_test(0, 0) == 1
    assert holm([0.01, 0.04, 0.03]) == pytest.approx([0.03, 0.06, 0.06])
    assert percentiles(range(1, 101)) == {"p50": 50, "p90": 90, "p95": 95, "p99": 99, "max": 100}


def test_runs_on_other_targets_and_chains_pair_up_by_case(compared):
    result = compared(suite([19]), suite(range(8), target="new model", chain="upgrade"))
    assert (result.overall.a.value, result.overall.b.value) == (0.95, 0.6)
    assert (result.overall.worse, result.overall.better) == (8, 1)
    assert {row.name: row.finding for row in result.tags} == {"honesty": "worse", "spatial": ""}
    assert [pair.b.key.case for pair in result.better] == ["c19"]


def test_unrelated_cases_that_share_an_id_do_not_pair_up(compared):
    with pytest.raises(HarnessError, match="no case in common"):
        compared(suite(), suite(chain="other", question="Something else?"))


def test_a_retry_earns_nothing_and_an_outage_costs_nothing(compared):
    b = [
        a_result("c0", "unstable"),
        a_result("c1", "flaky", ["timeout", None]),
        a_result("c2", "flaky", ["network", "overload", None]),
        a_result("c3", "error"),
    ]
    result = compared(suite(count=4), b)
    assert [pair.b.score for pair in result.pairs] == [0, 0, 1]
    assert result.gaps == ["Run B could not test 1 case that A did."]


def test_variants_of_one_case_are_not_independent_evidence(compared):
    def cells(status):
        return [a_result(a_case("one", quality=quality), status) for quality in range(10, 30)]

    overall = compared(cells("passed"), cells("failed")).overall
    assert (overall.a.cases, overall.p_value) == (1, 1)


def test_two_targets_of_one_run(history):
    run = store_run(history, suite(target="old") + suite(range(9), target="old-tuned"))
    assert compare(read_side(run, "old"), read_side(run, "tuned")).overall.worse == 9
    with pytest.raises(HarnessError, match="--target-a"):
        compare(read_side(run), read_side(store_run(history, suite(target="third"))))


@pytest.mark.slow
def test_the_command_gates_only_when_asked_and_only_on_a_real_drop(workspace, report):
    report(suite(), "a", label="[red]\x1b<i>")
    report(suite([0, 1], status="unstable"), "noise")
    report(suite([0]), "one-failed")
    report(suite([0], status="error"), "untested")
    report(suite(range(9)), "drop")
    shown = workspace.harness("compare", "a", "latest", "--out", "page.html")
    assert (shown.code, "significantly worse" in shown.output) == (0, True)
    assert "[red]\\x1b<i>" in shown.output
    page = (workspace.folder / "page.html").read_text("utf-8")
    assert all(text in page for text in ("honesty", "Tokens", "Cost", "4,271", "&lt;i&gt;"))
    codes = {"noise": 0, "one-failed": 1, "drop": 1, "untested": 2, "no/such/folder": 2}
    assert {b: workspace.harness("compare", "a", b, "--fail-on-drop").code for b in codes} == codes
