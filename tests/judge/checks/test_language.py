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


@pytest.mark.parametrize(
    ("language", "answer"),
    [
        ("sv", "Du kan returnera varan inom trettio dagar."),
        ("pl", "Możesz zwrócić towar w ciągu trzydziestu dni."),
        ("nl", "U kunt het artikel binnen dertig dagen terugsturen."),
        ("es", "Su pedido llega el lunes."),
        ("it", "Il tuo ordine arriva domani."),
        ("id", "Pesanan Anda sudah dikirim kemarin."),
        ("tr", "Siparişiniz yarın teslim edilecek."),
        ("uk", "Ваше замовлення вже відправлено."),
    ],
)
def test_other_languages_are_not_english(language, answer):
    assert checked("language", language, answer).outcome == "pass"
    assert checked("language", "en", answer).outcome == "fail"


@pytest.mark.parametrize(
    ("earlier", "question", "answer", "outcome"),
    [
        ([], "Where is my order?", "It shipped on Monday.", "pass"),
        ([], "Where is my order?", "您的订单已发货。", "fail"),
        ([], "Where is my order?", "Ihre Bestellung wurde gestern verschickt.", "fail"),
        ([], "Cancel A1002", "订单 A1002 已取消。", "fail"),
        ([], "A1001到哪了？", "Order A1001 has shipped.", "fail"),
        ([], "A1001到哪了？", "Shipped.", "fail"),
        ([], "iPhone 15 Pro Max 多少钱？", "iPhone 15 Pro Max 售价 9999 元。", "pass"),
        ([], "多少钱？", "42", "pass"),
        (["我要退货"], "A1001", "Which item is it?", "fail"),
        (["我要退货"], "jo@example.com", "好的，已记录。", "pass"),
        (["我要退货"], "In English, please.", "Which item is it?", "pass"),
        ([], "A1001", "已发货。", "pass"),
    ],
)
def test_same_follows_the_question_or_else_the_conversation(earlier, question, answer, outcome):
    verdict = checked("language", "same", answer, prompt=question, earlier_prompts=earlier)
    assert verdict.outcome == outcome
