import random

import pytest

from harness.judge.calibration.fitting import calibrate
from harness.judge.calibration.reliability import calibration_error
from harness.judge.calibration.scaling import Calibration, Scaling
from harness.records.errors import HarnessError
from harness.records.review import Label


def labels(count, truth, kind="text"):
    rng = random.Random(3)
    scores = [rng.uniform(0.01, 0.99) for _ in range(count)]
    return [
        Label(
            kind=kind, raw_score=score, correct=rng.random() < truth(score), group=str(index // 2)
        )
        for index, score in enumerate(scores)
    ]


def test_the_error_is_the_mean_gap_of_the_bins():
    assert calibration_error([0.95, 0.95, 0.15, 1], [True, False, False, True]) == pytest.approx(
        (0.9 + 0.15) / 4
    )


def test_each_kind_gets_the_scaling_behind_its_labels(tmp_path):
    text, reason = Scaling(slope=0.5, intercept=1), Scaling(slope=2, intercept=-1)
    given = labels(2000, text.apply) + labels(2000, reason.apply, "reason")
    fitted, account = calibrate(Calibration(), given + labels(4, float, "perceive"), "platt")
    fitted.save(tmp_path)
    loaded = Calibration.load(tmp_path)
    for kind, truth in (("text", text), ("reason", reason)):
        assert loaded.apply(kind, 0.7) == pytest.approx(truth.apply(0.7), abs=0.04)
    assert loaded.apply("perceive", 0.7) == 0.7
    assert "perceive: too few labels" in account
    assert account.count("ECE") == 4


def test_temperature_keeps_even_odds():
    fitted, _ = calibrate(Calibration(), labels(500, Scaling(slope=0.3).apply), "temperature")
    assert fitted.apply("text", 0.5) == 0.5
    assert fitted.apply("text", 0.9) < 0.75


def test_labels_that_run_against_the_scores_change_nothing():
    fitted, account = calibrate(Calibration(), labels(200, lambda score: 1 - score), "platt")
    assert fitted == Calibration()
    assert "check the labels" in account


@pytest.mark.parametrize("given", [[], labels(29, float), labels(100, lambda score: 1)])
def test_too_few_labels_are_refused(given):
    with pytest.raises(HarnessError, match="too few labels"):
        calibrate(Calibration(), given, "platt")


def test_a_damaged_file_is_named(tmp_path):
    (tmp_path / "calibration.json").write_text("{")
    with pytest.raises(HarnessError, match=r"calibration\.json: is not a calibration"):
        Calibration.load(tmp_path)
