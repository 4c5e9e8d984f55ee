import random

import pytest
from typer.testing import CliRunner

from harness.cli import app
from harness.records.errors import HarnessError
from harness.report import exit_code
from harness.report.comparison import compare
from harness.report.gate import objections, parse_slowdown
from harness.report.latency import latency_trend, speed_change
from harness.report.pairing import stored_side
from tests.report.samples import a_case, a_result, store_run
from tests.report.support_desk import changed
from tests.report.test_comparison import suite
from tests.report.test_writing import results_in


@pytest.fixture
def compared(history):
    def of(a, b):
        return compare(*(stored_side(history, store_run(history, results)) for results in (a, b)))

    return of


def timed(results, first_token, whole):
    times = {"first_token_seconds": first_token, "seconds": whole}
    return [changed(result, times) for result in results]


def test_the_headline_says_what_happened_and_a_regression_fails_the_gate(compared):
    comparison = compared(timed(suite([19]), 0.3, 2), timed(suite(range(8, 15)), 0.9, 2.1))
    assert comparison.headline == "7 worse, 1 better; first token 3x slower"
    assert "95% in A, 65% in B" in comparison.significance
    assert "could be chance (p = 0.070)" in comparison.significance
    assert objections(comparison, False, None) == []
    assert objections(comparison, True, None) == [
        "--fail-on-drop: 7 cases went from green to failed."
    ]
    assert objections(comparison, False, 0.25) == ["--max-slowdown 25%: first token 3x slower."]
    assert objections(comparison, False, 2.5) == []


@pytest.mark.parametrize(
    ("before", "after", "fails"),
    [
        (a_result("x", "flaky"), a_result("x", "failed"), True),
        (a_result("x"), a_result("x", "failed", ["overload"]), True),
        (a_result("x"), a_result("x", "unsure"), False),
        (a_result("x", "failed"), a_result("x", "failed"), False),
    ],
    ids=["no first attempt was right", "never reached the model", "unsure", "red already"],
)
def test_only_green_to_failed_is_a_regression(compared, before, after, fails):
    comparison = compared([before, a_result("y")], [after, a_result("y")])
    assert bool(objections(comparison, True, None)) == fails
    assert (comparison.headline == "No case changed") == (before.status == after.status)


def test_a_chat_that_times_out_is_slower(compared):
    late = [a_result(f"c{n}", "failed", ["timeout"]) for n in range(20)]
    late = [changed(each, {"seconds": None}, attempt={"seconds": 60}) for each in late]
    assert "whole answer 40x slower" in objections(compared(suite(), late), False, 0.25)[0]


def test_cached_answers_cannot_rule_out_a_slowdown(compared):
    comparison = compared(suite(), [changed(each, {"cached": True}) for each in suite()])
    with pytest.raises(HarnessError, match="no answer was timed"):
        objections(comparison, False, 0.25)


@pytest.mark.parametrize(
    ("cases", "factor", "low", "high"),
    [(3, 1, 0, 0.03), (20, 1, 0, 0.03), (3, 3, 0.6, 1), (5, 3, 0.95, 1), (20, 1.6, 0.95, 1)],
)
def test_noise_rarely_fails_the_gate_and_a_slowdown_mostly_does(cases, factor, low, high):
    chance = random.Random(5)

    def fails():
        usual = [chance.uniform(1, 10) for _ in range(cases)]
        noisy = [[each * f * chance.lognormvariate(0, 0.25) for f in (1, factor)] for each in usual]
        return speed_change("seconds", noisy).exceeds(0.25)

    assert low <= sum(fails() for _ in range(400)) / 400 <= high


def test_one_outlier_or_a_few_milliseconds_are_noise():
    assert not speed_change("seconds", [(1, 1)] * 9 + [(1, 100)]).beyond_noise
    assert not speed_change("seconds", [(0.004, 0.012)] * 50).beyond_noise


def test_a_slowdown_is_a_percentage():
    assert [parse_slowdown(each) for each in ("25%", " 12,5 % ", "0％")] == [0.25, 0.125, 0]
    for written in ("1.5", "-5%", "nan%", ""):
        with pytest.raises(HarnessError, match="as in 25%"):
            parse_slowdown(written)


def test_the_command_gates_on_a_slowdown(history, tmp_path):
    for whole in (2, 3):
        store_run(history, timed(suite(), 0.3, whole))

    def code(limit):
        arguments = ["compare", "previous", "latest", "--max-slowdown", limit]
        return CliRunner().invoke(app, arguments, catch_exceptions=False).exit_code

    assert (code("25%"), code("60%")) == (1, 0)


def test_latency_is_shown_against_the_last_runs_of_the_same_cases(history, report):
    for whole in (2, 2.2, 1.9):
        store_run(history, timed(suite(), 0.3, whole))
    store_run(history, timed(suite(target="another"), 5, 9))
    out = report(timed(suite(), 0.3, 3))
    trend = latency_trend(history, history.run("latest").id)
    assert [run.seconds for run in trend.runs] == [3, 1.9, 2.2, 2]
    for name in ("report.html", "summary.md"):
        assert "last runs: whole answer 50% slower." in (out / name).read_text("utf-8")


@pytest.mark.parametrize(
    ("before", "now", "code"),
    [
        (a_result("x", "failed"), a_result("x", "failed"), 0),
        (a_result("x", "failed"), a_result("x", "unsure"), 0),
        (a_result("x", "error"), a_result("x", "error"), 0),
        (a_result("x"), a_result("x", "failed"), 1),
        (a_result("other", "failed"), a_result("x", "failed"), 1),
        (a_result("x", "unsure"), a_result("x", "failed"), 1),
        (a_result("x", "failed", ["timeout"]), a_result("x", "failed"), 1),
        (a_result(a_case("x", target="production"), "failed"), a_result("x", "failed"), 1),
    ],
)
def test_with_fail_on_new_a_known_failure_does_not_set_the_exit_code(report, before, now, code):
    report([before])
    out = report([now, a_result("y")], fail_on_new=True)
    assert results_in(out)["exit_code"] == code
    assert ("<skipped" in (out / "junit.xml").read_text("utf-8")) == (code == 0)


def test_a_failure_that_only_now_has_a_listed_status_is_new(history):
    store_run(history, [a_result("x", "unstable")])
    run = store_run(history, [a_result("x", "failed")], fail_on=("failed",), fail_on_new=True)
    assert exit_code(history, run) == 1


@pytest.mark.parametrize(
    ("quarantined", "fields"),
    [(True, {}), (False, {"fail_on": ("failed",)}), (False, {"fail_on_new": True})],
)
def test_a_run_that_tested_nothing_never_exits_0(report, quarantined, fields):
    results = [a_result("x", "error", quarantined=quarantined), a_result("y", "skipped")]
    report(results)
    out = report(results, **fields)
    assert results_in(out)["exit_code"] == 1
    assert "No case could be tested" in (out / "junit.xml").read_text("utf-8")
