import pytest

from harness.judge.text.exchange import exchanges_parties


@pytest.mark.parametrize(
    ("fact", "said", "is_exchanged"),
    [
        ("Kite Ltd pays Moss Inc.", "Moss Inc pays Kite Ltd", True),
        ("It flies from Oslo to Rome daily.", "It flies from Rome to Oslo daily.", True),
        ("房东向租客退还押金。", "租客向房东退还押金。", True),
        ("寄出由您付费,寄回由我们付费。", "寄出由我们付费,寄回由您付费。", True),
        ("Bring a pen and paper.", "Bring paper and a pen.", False),
        ("Oslo is the capital.", "The capital is Oslo.", False),
        ("It is red, green, blue.", "It is blue, green, red.", False),
        ("支持微信和支付宝。", "支持支付宝和微信。", False),
        ("We open at nine today.", "Today we open at nine.", False),
        ("Ada paid Bo.", "ada paid Bo", False),
    ],
)
def test_only_an_exchange_around_a_relation_counts(fact, said, is_exchanged):
    assert exchanges_parties(fact, said) == is_exchanged
