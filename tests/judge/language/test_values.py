import random

import cn2an
import pytest

from harness.judge.language import language_of
from harness.judge.language.phrases import phrases_in
from harness.judge.language.spelling import plain
from harness.judge.language.values import scale_asked_for, values_in


def only_value(text):
    (value,) = values_in(plain(text))
    return value


@pytest.mark.parametrize(
    ("text", "amount"),
    [
        ("１，２００", 1200),
        ("twelve hundred", 1200),
        ("two point five million", 2_500_000),
        ("壹仟贰佰元整", 1200),
        ("五元六角", 5.6),
        ("3万5000元", 35_000),
        ("百分之九十七点五", 97.5),
        ("零下18摄氏度", -18),
        ("-$340.50", -340.5),
        ("1.234,50 €", 1234.5),
        ("$5m", 5_000_000),
        ("5m", 5),
        ("二千克", 2),
        ("two dozen", 24),
    ],
)
def test_amounts(text, amount):
    assert only_value(text).amount == pytest.approx(amount)


@pytest.mark.parametrize(
    ("golden", "answer", "match"),
    [
        ("2.5 kg", "2,500 grams", "same"),
        ("24个月", "两年", "same"),
        ("90 minutes", "an hour and a half", "same"),
        ("90 minutes", "1小时30分钟", "same"),
        ("-$20", "overdrawn by $20", "same"),
        ("-$2.00", "$2.00 comes off", "same"),
        ("-5元", "5元的优惠", "same"),
        ("-$2.00", "$2.00 is added", "different"),
        ("15 minutes", "a quarter of an hour", "same"),
        ("30分钟", "两刻钟", "same"),
        ("March 31, 2026", "二〇二六年三月三十一日", "same"),
        ("4 March 2025", "03/04/2025", "same"),
        ("下午3点半", "15:30", "same"),
        ("Q3", "the third quarter", "same"),
        ("the 1960s", "1964", "same"),
        ("INV-20931", "inv20931", "same"),
        ("5 August 1937", "1937", "cannot_tell"),
        ("$2,340,000", "$2.3 million", "cannot_tell"),
        ("25 MB", "25 GB", "different"),
        ("$5", "5 euros", "different"),
        ("5%", "5 percentage points", "different"),
        ("5 pm", "5 am", "different"),
        ("4,217", "4,218", "different"),
        ("25 MB", "90 days", "unrelated"),
        ("14:30:15", "14:30:59", "different"),
        ("14:30:15", "14:30", "cannot_tell"),
        ("14点30分15秒", "2:30:15 pm", "same"),
        ("21:00", "9:00", "cannot_tell"),
        ("9 pm", "9:00", "cannot_tell"),
        ("9am", "9:00", "same"),
        ("下午3点", "3点", "same"),
        ("24:00", "晚上12点", "same"),
        ("上午10点", "最晚上午10:00", "same"),
        ("22:00", "最晚10:00", "cannot_tell"),
        ("noon", "12 am", "different"),
        ("03/04/2025", "04/03/2025", "cannot_tell"),
        ("5 MW", "5 mW", "different"),
        ("100 MB", "100 Mb", "different"),
        ("100 MB", "100 mb", "same"),
        ("A1-12", "A11-2", "different"),
        ("A1-12", "A112", "cannot_tell"),
        ("1.250 Euro", "1,25 Euro", "cannot_tell"),
        ("1,250 euros", "1.250 euros", "cannot_tell"),
        ("1,250,000 euros", "1 250 000 euros", "same"),
        ("1,250,000 euros", "1.250.000 euros", "same"),
        ("16.5%", "16.52%", "same"),
        ("16.5%", "16.58%", "different"),
        ("16.52%", "16.5%", "cannot_tell"),
        ("$2.3 million", "$2,340,000", "same"),
        ("8,848米", "8848.86米", "same"),
        ("4,217 euros", "4,217.40 euros", "cannot_tell"),
        ("60 minutes", "an hour", "same"),
        ("5 business days", "5 days", "cannot_tell"),
        ("5 business days", "7 days", "different"),
        ("100°C", "212°F", "same"),
        ("100°C", "100°F", "different"),
        ("每月50元", "每年50元", "different"),
        ("约200吨", "大约180吨", "cannot_tell"),
        ("200吨", "180吨", "different"),
    ],
)
def test_matching(golden, answer, match):
    assert only_value(golden).match(only_value(answer)) == match


@pytest.mark.parametrize(
    ("written", "low", "high"),
    [
        ("1.2米–1.5米", "1.2米", "1.5米"),
        ("3-5万元", "30000元", "50000元"),
        ("$10-20", "$10", "$20"),
        ("4–6 pm", "16:00", "18:00"),
        ("11-2 pm", "11 am", "14:00"),
        ("between one and three months", "1 month", "3 months"),
    ],
)
def test_both_ends_of_a_range_are_whole_values(written, low, high):
    for end, alone in zip(values_in(plain(written)), (low, high), strict=True):
        assert only_value(alone).match(end) == "same"
        assert getattr(end, "units", None) == getattr(only_value(alone), "units", None)


def test_separators_follow_the_language():
    amounts = [one.amount for one in values_in("1.250 Euro, also 1,25 Euro", decimal_comma=True)]
    assert amounts == [1250, 1.25]


@pytest.mark.parametrize(
    ("question", "golden", "answer", "match"),
    [
        ("What was capex (in USD millions)?", "$1577.00", "$1.577 billion", "same"),
        ("What was capex (in USD millions)?", "$1577.00", "$1,577", "same"),
        ("What was capex (in USD millions)?", "$1577.00", "$1,577 billion", "different"),
        ("What was capex?", "$1577.00", "$1,577 million", "different"),
        ("营收是多少亿元？", "2.3", "2.3亿元", "same"),
    ],
)
def test_a_scale_given_in_the_question_counts(question, golden, answer, match):
    scale = scale_asked_for(question)
    (wanted,), (said,) = (values_in(text, scale=scale) for text in (golden, answer))
    assert wanted.match(said) == match


@pytest.mark.parametrize(
    "text", ["张三一般十分满意", "千万不要统一", "You may march on", "someone"]
)
def test_words_that_only_look_like_values(text):
    assert values_in(text) == []


def test_every_spelling_of_a_number_gives_that_number():
    rng = random.Random(1)
    for _ in range(200):
        number = rng.randrange(1, 10 ** rng.randint(1, 9))
        for spelled in (str(number), f"{number:,}", cn2an.an2cn(number), cn2an.an2cn(number, "up")):
            assert only_value(f"合计{spelled}元。").amount == number, spelled


def test_any_text_gives_values_that_do_not_overlap():
    digits = "0 1 12 000 2025 , . : - / % $ k m e9 ١ ² ½ Q1 th"
    words = "万 亿 千 十 零 一 两 点 半 年 月 分 元 角 第 one hundred point dozen first May pm noon"
    oddities = "ſix fırst İ ** _ ` [ ( ) | \0 \u200b"
    pieces = [*f"{digits} {words} {oddities}".split(), "\n", *" " * 15]
    rng = random.Random(2)
    for _ in range(3000):
        written = "".join(rng.choices(pieces, k=rng.randint(1, 10)))
        text, done = plain(written), 0
        for value in values_in(text):
            assert value.start >= done, written
            assert text[value.start : value.end] == value.spelled, written
            done = value.end
        assert language_of(written)
        assert phrases_in(written, ("absent",)) == []
