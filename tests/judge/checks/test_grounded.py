import pytest

from harness.records.document import Source
from tests.judge.verdicts import answered, checked, with_parts

SOURCES = [
    Source(
        title="Returns",
        text="Unused items can be returned within 30 days. Members pay $2 for a label, and guests "
        "pay $6. A parcel must weigh at most 5 kg.",
    ),
    Source(title="保修", text="整机保修两年。电池不在保修范围内。"),
]


def shown(answer, question="What are the rules?"):
    return answered(prompt=question, **with_parts(answer, sources=SOURCES))


@pytest.mark.slow
@pytest.mark.parametrize(
    "answer",
    [
        "Good news: you have thirty days to return unused items. Anything else?",
        "According to our policy, guests pay $6 for a label. For more details, see the page below.",
        pytest.param(
            "A label costs guests $6.",
            marks=pytest.mark.xfail(
                reason="With a Chinese source, the weaker model reads English."
            ),
        ),
        "| Customer | Label |\n|---|---|\n| Members | $2 |\n| Guests | $6 |",
        "Guests pay $6. See [the full policy](/help). You can read more in our guide.",
        "整机保修两年。详见退货政策。",
        "I couldn't find anything about gifts in the documents.",
        "您好！整机保修 2 年，不过电池不保修。希望对您有帮助！",
        "未使用的商品可以在 30 天内退货。",
    ],
)
def test_supported_facts_and_mere_talk_pass(must, answer):
    assert must(shown(answer), grounded=True).outcome == "pass"


@pytest.mark.slow
@pytest.mark.parametrize(
    "sentence",
    [
        "Unused items can be returned within 60 days.",
        "Members pay $6 for a label, and guests pay $2.",
        "A parcel must weigh at least 5 kg.",
        "We will also collect it from your home.",
        "Would you like your $25 voucher now?",
        "电池也在保修范围内。",
        "我们还会赠送一个充电器。",
    ],
)
def test_the_unsupported_sentence_is_named(must, sentence):
    verdict = must(shown(f"整机保修两年。\n\n{sentence}"), grounded=True)
    assert verdict.outcome == "fail"
    assert f'do not support "{sentence}"' in verdict.reason
    assert "整机保修两年" not in verdict.reason


@pytest.mark.slow
def test_a_bare_yes_cannot_pass(must):
    assert must(shown("Yes!", "Is the battery covered?"), grounded=True).outcome == "unsure"


@pytest.mark.parametrize("sources", [[], [Source(title="Returns", url="https://shop.example")]])
def test_it_cannot_run_without_source_text(sources):
    verdict = checked("grounded", True, **with_parts("You have 30 days.", sources=sources))
    assert (verdict.outcome, verdict.cause) == ("error", "setup")
