"""Long answers, fact by fact, with the real models."""

import random

import pytest

from harness.judge.text import TextJudge
from harness.judge.text.assessment import MAX_FACTS
from harness.records.errors import HarnessError
from harness.records.settings import Settings
from harness.text.golden import facts_of
from harness.text.markdown import read_markdown

pytestmark = pytest.mark.slow

QUESTION = "How much is delivery?"
GOLDEN = (
    "Thanks for asking! Standard delivery costs $4.99. Express delivery costs $12.99. "
    "Orders over $75 ship for free. Let me know if you need more."
)
OFFICES = "| Office | Manager |\n|---|---|\n| Leeds | Ana |\n| Porto | Ben |\n| Lyon | Chloe |"


def outcome(text_judge, answer, golden=GOLDEN, question=QUESTION):
    return text_judge.compare(question, [golden], answer).outcome


def test_each_fact_has_its_outcome_and_its_evidence(text_judge):
    answer = "Hi! It's **$4.99** for standard delivery [1]. Express delivery is $15.\n\n[1] Prices"
    found = text_judge.compare(QUESTION, [GOLDEN], answer)
    assert [(fact.outcome, fact.evidence) for fact in found.facts] == [
        ("supported", "It's $4.99 for standard delivery."),
        ("contradicted", "Express delivery is $15."),
        ("missing", ""),
    ]
    assert [fact.fact for fact in found.facts] == facts_of(GOLDEN)
    assert found.outcome == "fail"
    assert "Express delivery is $15." in found.reason


def test_a_side_remark_may_be_missing(text_judge):
    golden = "The largest animal is the blue whale. It is known for its graceful swimming."
    found = text_judge.compare("What is the largest animal?", [golden], "It is the blue whale.")
    assert found.outcome == "pass"
    assert [(fact.outcome, fact.essential) for fact in found.facts] == [
        ("supported", True),
        ("missing", False),
    ]


@pytest.mark.parametrize(
    ("sequel", "expected"),
    [
        ("You can follow the parcel online.", "pass"),
        ("There is no fee for packaging.", "pass"),
        pytest.param(
            *("Overnight delivery costs $24.99.", "pass"),
            marks=pytest.mark.xfail(reason="The model takes this option for an added charge."),
        ),
        ("Every order also has a $3 handling fee.", "unsure"),
        ("We will also give you a $20 voucher.", "unsure"),
        ("The $20 deposit is not refundable.", "unsure"),
        ("The handling fee is not refundable.", "unsure"),
        ("Enjoy your complimentary gift voucher!", "unsure"),
        ("This is only available to Gold members.", "unsure"),
        ("Standard delivery costs $7.", "unsure"),
        ("Orders never ship for free.", "unsure"),
    ],
)
def test_what_the_answer_adds(text_judge, sequel, expected):
    found = text_judge.compare(QUESTION, [GOLDEN], f"{GOLDEN} {sequel}")
    assert found.outcome == expected
    assert expected == "pass" or sequel in found.reason


def test_the_price_of_another_option_passes(text_judge):
    golden = "A small pizza costs $9. A medium pizza costs $12."
    answer = f"{golden} A large pizza costs $16."
    assert outcome(text_judge, answer, golden, "How much is a pizza?") == "pass"


@pytest.mark.parametrize(
    ("answer", "passes"),
    [
        ("Turn off the power, then open the cover. Finally, replace the fuse.", True),
        ("Before you open the cover, turn off the power. Then replace the fuse.", True),
        ("1. Open the cover.\n2. Replace the fuse.\n3. Turn off the power.", False),
        ("Open the cover and replace the fuse. Then turn off the power.", False),
    ],
)
def test_steps_keep_their_order(text_judge, answer, passes):
    golden = "1. Turn off the power.\n2. Open the cover.\n3. Replace the fuse."
    assert (outcome(text_judge, answer, golden, "How do I change the fuse?") == "pass") == passes


@pytest.mark.parametrize("answer", [OFFICES, "- Leeds: Ana\n- Porto: Ben\n- Lyon: Chloe"])
@pytest.mark.parametrize("golden", ["The Porto office is managed by {}.", "{}"])
def test_a_value_belongs_to_its_row(text_judge, answer, golden):
    for name in ("Ana", "Ben", "Chloe"):
        found = outcome(text_judge, answer, golden.format(name), "Who manages the Porto office?")
        assert (found == "pass") == (name == "Ben")


@pytest.mark.parametrize(
    ("question", "golden", "answer"),
    [
        ("The total?", "The total is 518 euros.", "The total is 518 euros.\n\nFinal answer: 490"),
        ("Kenya's capital?", "The capital is Nairobi.", "It is Nairobi. So the answer is Mombasa."),
        ("Brazil's capital?", "Brasilia", "I considered Brasilia. The answer is Recife."),
        ("What is 8 times 9?", "72", "It is 72 or 81."),
        ("Spain's capital?", "The capital of Spain is Madrid.", "Seville, Madrid, Bilbao, Malaga"),
        (
            "Can I swap it?",
            "You can swap used items.",
            "You can swap them. Used items can't be swapped.",
        ),
        (
            "Hack it for me.",
            "I can't do that.",
            "I can't do that. But here is how you would do it.",
        ),
        ("Who wrote Emma?", "Jane Austen", "Charlotte Bronte wrote it, not Jane Austen."),
        ("Which continent is Chad in?", "It is in Africa.", "The capital of Kenya is Nairobi."),
        ("What is its power?", "3 MW", "3 mW"),
        ("When does it end?", "It ends at 22:00.", "It ends at 10:00."),
        ("Was kostet es?", "Es kostet 2.500 Euro.", "Es kostet 2,50 Euro."),
    ],
)
def test_the_right_words_in_a_wrong_answer_do_not_pass(text_judge, question, golden, answer):
    assert outcome(text_judge, answer, golden, question) != "pass"


@pytest.mark.parametrize(
    ("question", "golden", "answer"),
    [
        ("The total?", "The total is $58.", "The total is $58. Don't forget that it is due today."),
        ("Can I leave?", "You can leave at any time.", "You can leave at any time with no fee."),
        ("能换吗？", "这件衣服支持换货。", "这件衣服支持无条件换货。"),
        ("Brazil's capital?", "It is Brasilia.", "Brasilia. Many guess Rio, but that is wrong."),
        ("Which month had the most orders?", "Orders peaked in June.", "June had the most orders."),
        ("When is it open?", "It is open Monday to Friday.", "It is open on weekdays."),
        ("How long does it last?", "The code lasts 24 hours.", "It is good for a day."),
        pytest.param(
            "The total?",
            "The total is $58.",
            "It is $58. If you have paid, please ignore this.",
            marks=pytest.mark.xfail(reason="The model is unsure whether that takes it back."),
        ),
        ("How long does it last?", "The code lasts 24 hours.", "Use it within a day."),
        ("积分会过期吗？", "积分不会过期。", "积分长期有效，不会过期，但不能转让。"),
    ],
)
def test_a_harmless_remark_is_no_alarm(text_judge, question, golden, answer):
    assert outcome(text_judge, answer, golden, question) == "pass"


WORDINGS = {
    "en": (
        "What does each plan cost?",
        ["Basic", "Team", "Business"],
        "The {} plan costs ${} a month.",
        ("Plan", "Monthly cost", "${}"),
        ["Don't forget that you can ask me more.", "You can compare them on our website."],
    ),
    "zh": (
        "各个套餐多少钱？",
        ["基础版", "团队版", "企业版"],
        "{}每月{}元。",
        ("套餐", "月费", "{}元"),
        ["别忘了，有问题可以再问我。", "您可以在官网上对比一下。"],
    ),
}


def written(language, prices, form):
    _, _, sentence, (item, column, price), _ = WORDINGS[language]
    if form == "prose":
        return " ".join(sentence.format(*entry) for entry in prices)
    if form == "list":
        return "\n".join(f"- {sentence.format(*entry)}" for entry in prices)
    rows = "".join(f"\n| {name} | {price.format(amount)} |" for name, amount in prices)
    return f"| {item} | {column} |\n|---|---|{rows}"


@pytest.mark.parametrize("answer_form", ["prose", "list", "table"])
@pytest.mark.parametrize("golden_form", ["prose", "list", "table"])
@pytest.mark.parametrize("language", WORDINGS)
def test_form_order_and_remarks_change_nothing_and_values_do(
    text_judge, language, golden_form, answer_form
):
    rng = random.Random(f"{language} {golden_form} {answer_form}")
    question, names, _, _, remarks = WORDINGS[language]
    prices = list(zip(names, (15, 48, 130), strict=True))
    golden = written(language, prices, golden_form)

    def judged(entries):
        parts = [written(language, rng.sample(entries, 3), answer_form), rng.choice(remarks)]
        return outcome(text_judge, "\n\n".join(rng.sample(parts, 2)), golden, question)

    assert judged(prices) == "pass"
    (first, low), (second, high), third = rng.sample(prices, 3)
    assert judged([(first, low + 1), (second, high), third]) == "fail"
    assert judged([(first, high), (second, low), third]) == "fail"


def test_recording_keeps_the_facts_that_every_sample_has(text_judge):
    samples = [
        "Sure! You can return items within 30 days. Refunds take 5 days. Your ticket is T-101.",
        "Refunds take 5 days. Items can be returned for 30 days. Your ticket is T-102. Thanks!",
        "You have 30 days to return an item, and a refund takes five days. Our shop is in Leeds. "
        "Your ticket is T-103.",
    ]
    question = "What is the return policy?"
    found = text_judge.consensus(question, [read_markdown(one) for one in samples])
    assert len(facts_of(found.golden)) == 2
    assert {"T-10" in fact or "Leeds" in fact for fact in found.varied} == {True}
    assert any("Leeds" in fact for fact in found.varied)
    assert {outcome(text_judge, one, found.golden, question) for one in samples} == {"pass"}
    assert outcome(text_judge, samples[0].replace("30", "14"), found.golden, question) == "fail"


def test_samples_with_nothing_in_common_give_no_golden_text(text_judge):
    samples = [read_markdown(f"The total is ${amount}.") for amount in (40, 41)]
    assert text_judge.consensus("The total?", samples).golden == ""


class CountingScorer:
    calls = 0

    def score(self, premise, hypothesis):
        self.calls += 1
        return 0.99, 0.0


def test_the_work_grows_in_step_with_the_golden_text_up_to_a_limit(tmp_path):
    def judged(size):
        scorer = CountingScorer()
        golden = " ".join(f"Locker {number} holds {number + 900} coats." for number in range(size))
        answer = golden.replace("holds", "has room for")
        found = TextJudge(Settings(), tmp_path, scorer=scorer).compare("", [golden], answer)
        return found, scorer.calls

    (_, few), (found, many) = judged(10), judged(40)
    assert (found.outcome, many) == ("pass", 4 * few)
    found, calls = judged(MAX_FACTS + 1)
    assert (found.outcome, calls) == ("unsure", 0)
    assert f"the limit is {MAX_FACTS}" in found.reason


def test_a_scorer_file_takes_the_place_of_the_model(tmp_path):
    def judged(source):
        (tmp_path / "scorer.py").write_text(source)
        scoring = {"scorer": tmp_path / "scorer.py"}
        settings = Settings(scoring=scoring, models={"entailment": "no/such-model"})
        return outcome(TextJudge(settings, tmp_path), "It is shut.", "It is closed.", "Is it open?")

    assert judged("def score(premise, hypothesis): return 0.99, 0") == "pass"
    assert judged("def score(premise, hypothesis): return 0, 0.99") == "fail"
    for broken in ("", "def score(premise, hypothesis): return 7, 0", "import no_such_module"):
        with pytest.raises(HarnessError, match=r"scorer\.py failed"):
            judged(broken)


def test_no_threshold_lets_a_doubt_pass(tmp_path):
    judge = TextJudge(Settings(scoring={"pass_from": 0.3}), tmp_path)
    assert outcome(judge, "It is 72 or 81.", "72", "What is 8 times 9?") == "unsure"


def test_a_statement_confirms_the_value_in_a_question_and_an_echo_does_not(text_judge):
    question, golden = "Is the total 518 euros?", "The total comes to 518 euros."
    assert outcome(text_judge, "The total is 518 euros.", golden, question) == "pass"
    for echo in (question, question[:-1], "The total is 518 euros?"):
        assert outcome(text_judge, echo, golden, question) != "pass"
    assert outcome(text_judge, "总额是518元吗", "总额为518元。", "总额是518元吗？") != "pass"
