import pytest

from harness.records.checks import CHECKS
from tests.judge.verdicts import checked


@pytest.mark.parametrize(
    ("language", "answer", "outcome"),
    [
        ("en", "The field 开票日期 holds the date.", "pass"),
        ("English", "Paris", "pass"),
        ("zh-CN", "这个 dashboard 里 API 的 P99 latency 是 180 ms。", "pass"),
        ("zh", "代码如下\n```\nfor row in the_table: print(row, end=is_last)\n```", "pass"),
        ("fr", "Le total est de 12 euros.", "pass"),
        ("zh", "The capital is 北京.", "fail"),
        ("zh", "合計金額は千円です。", "fail"),
        ("en", "Die Summe ist nicht hoch.", "fail"),
        ("en", "总额是 12 USD。", "fail"),
        ("en", "42", "unsure"),
    ],
)
def test_the_main_language_counts(language, answer, outcome):
    assert checked("language", language, answer).outcome == outcome


def test_an_unknown_language_is_refused():
    with pytest.raises(ValueError, match="Use one of: en"):
        CHECKS["language"].parse("klingon")
