import pytest

from harness.records.errors import HarnessError
from harness.text.golden import drop_fact, facts_of, reword_fact, without_pleasantries
from harness.text.markdown import read_markdown
from harness.text.pleasantries import is_pleasantry
from harness.text.sentences import sentence_spans

ANSWER = """Great question! Here are the options:

| Method | Time | Cost |
|---|---|---|
| Standard | 5 days | $4.99 |
| Express | 2 days | $12.99 |

To order:

1. Open the cart.
   - Check the address.
2. Press **Pay**.

Orders ship daily [1]. Returns are free. Let me know if you need anything else!

Sources:
[1] Shipping policy"""
FACTS = [
    "Standard, Time: 5 days",
    "Standard, Cost: $4.99",
    "Express, Time: 2 days",
    "Express, Cost: $12.99",
    "Open the cart.",
    "Check the address.",
    "Press Pay.",
    "Orders ship daily.",
    "Returns are free.",
]


def test_facts_are_sentences_items_and_cells():
    assert facts_of(ANSWER) == FACTS


def test_a_golden_text_of_pleasantries_alone_keeps_them():
    assert facts_of("Hello! How can I help you?") == ["Hello!", "How can I help you?"]


def test_an_accepted_answer_keeps_its_facts_and_nothing_else():
    golden = without_pleasantries(read_markdown(ANSWER))
    assert facts_of(golden) == FACTS
    assert not any(idle in golden for idle in ("Great", "Let me know", "[1]", "Shipping policy"))


@pytest.mark.parametrize("fact", FACTS)
def test_an_edit_touches_one_fact(fact):
    others = [one for one in FACTS if one != fact]
    assert facts_of(drop_fact(ANSWER, fact)) == others
    assert sorted(facts_of(reword_fact(ANSWER, fact, "It is blue."))) == sorted(
        [*others, "It is blue."]
    )


def test_a_reworded_cell_stays_in_its_table():
    golden = reword_fact(ANSWER, "Express, Cost: $12.99", "Express, Cost: $15")
    assert "| Express | 2 days | $15 |" in golden


def test_an_introduction_goes_with_its_last_item():
    assert drop_fact("It is $4.\n\nAlso bring:\n- A pen", "A pen") == "It is $4."


@pytest.mark.parametrize("fact", ["It is $4.", "It is $5."])
def test_the_only_fact_or_an_absent_one_cannot_be_dropped(fact):
    with pytest.raises(HarnessError):
        drop_fact("Hello! It is $4.", fact)


@pytest.mark.parametrize(
    ("sentence", "expected"),
    [
        ("Thanks for reaching out, and have a great day!", True),
        ("If you have any other questions, feel free to ask.", True),
        ("还有其他问题欢迎随时咨询哦～", True),
        ("希望能帮到您！", True),
        ("Don't worry, we will refund you in full.", False),
        ("Would you like a 20% discount?", False),
        ("Could you give me your order number?", False),
        ("请放心，退货不收费。", False),
    ],
)
def test_a_pleasantry_hides_no_fact(sentence, expected):
    assert is_pleasantry(sentence) == expected


def test_sentences():
    wanted = ["Dr. Li paid $4.50 at 5 p.m. on Jan. 3.", "No.", "It was J. Doe!", "好。", "对吗？"]
    text = " ".join(wanted)
    assert [text[start:end] for start, end in sentence_spans(text)] == wanted
