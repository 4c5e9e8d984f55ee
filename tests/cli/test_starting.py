import pytest

from harness.demo import PLANTED

pytestmark = pytest.mark.slow


def test_the_demo_finds_exactly_its_planted_faults(workspace):
    finished = workspace.harness("demo", "--out", "out")
    assert finished.code == 0, finished.output
    assert {n: s for n, s in finished.statuses.items() if s != "passed"} == PLANTED
    assert "4,217" in finished.cases["invoice-total"]["attempts"][0]["ocr_text"]
    assert len(workspace.review_items()) == len(PLANTED) - 1  # A flaky case needs no review.


def test_the_doctor_tries_each_part_and_names_the_fix(workspace):
    healthy = workspace.harness("doctor")
    assert (healthy.code, "read a sample" in healthy.output) == (0, True)
    broken = workspace.harness("doctor", env={"HARNESS_BROWSER": "none", "HARNESS_OCR_MODELS": "."})
    assert (broken.code, broken.output.count("FAIL")) == (2, 2)
