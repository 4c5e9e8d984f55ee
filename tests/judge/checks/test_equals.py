import pytest

from tests.judge.verdicts import checked


@pytest.mark.parametrize(
    ("expected", "answer", "outcome"),
    [
        ("Paris", " **paris**.\n", "pass"),
        ("你好，世界", "你好, 世界。", "pass"),
        ("共 3 个", "共３个", "pass"),
        ("Paris", "Paris, France", "fail"),
        ("1.10", "1.1", "fail"),
        ("1,200", "1200", "fail"),
        ("12", "1 2", "fail"),
        ("5", "-5", "fail"),
        ("notable", "not able", "fail"),
        ("yes", "yes?", "fail"),
    ],
)
def test_the_whole_answer_is_compared_as_text(expected, answer, outcome):
    assert checked("equals", expected, answer).outcome == outcome
