"""Wordings that models use, which the generator's own answers do not cover."""

from datetime import date
from decimal import Decimal

import pytest

from harness.packs import items
from harness.packs.author import Author
from harness.packs.sample import ExampleReply
from harness.packs.values import ChoiceValue, CodeValue, Day, Number
from harness.packs.vocabulary import COLOURS

AUTHOR = Author("test", 0)
TOTAL, CLAIMED = Number(Decimal("4217.50")), Number(Decimal("4271.50"))
CLAIM = "The total is 4,271.50. Is that so?"

WORDINGS = {
    "number": (
        items.exact(AUTHOR, "What was the total in 2025?", TOTAL),
        [
            "4217.5",
            "The total in 2025 was €4,217.50.",
            "合计为4217.50元。",
            "3,428.00 + 789.50 = 4,217.50\n\n**Answer:** €4,217.50",
            "Final answer:\n4,217.50",
            "Answer: 4217.50\n\nThat is 3,428.00 plus 789.50 in tax.",
            "Answer: 3,428. No, wait: that is the subtotal.\nAnswer: 4,217.50",
        ],
        [
            "4217",
            "14,217.50",
            "4,217.55",
            "-4217.50",
            "It is not €4,217.50.",
            "The numbers are 3,428.00, 789.50 and 4,217.50.",
            "3,428.00\n4,217.50",
            "4,217.50\n3,428.00",
            "Answer: 4,217.50 or 4,271.50",
            "The total is 4,217.50.\nAnswer: 3,428.00",
            "It may be 4,217.50.\nAnswer: unknown",
        ],
    ),
    "whole number": (
        items.exact(AUTHOR, "How many?", Number.of(116)),
        ["116.", "Answer: 116.", "116件", "There are 116 units."],
        ["116.5", "1,116", "116%, or 161"],
    ),
    "date": (
        items.exact(AUTHOR, "When is it due?", Day(date(2026, 9, 14))),
        [
            "14 September 2026",
            "It is due on Sept. 14th, 2026.",
            "the 14th of September",
            "2026-09-14",
            "14/09/2026",
            "9/14/2026",
            "14-Sep-2026",
            "付款期限是 2026 年 9 月 14 日。",
            "答案：9月14号",
        ],
        ["14 September 2025", "2025-09-14", "14 October 2026", "September 2026", "13-14 Sep 2026"],
    ),
    "code": (
        items.exact(AUTHOR, "What is its number?", CodeValue("KW3903")),
        ["KW3903", "编号是KW3903。", "Answer: <KW3903>", "It is kw3903."],
        ["KW39031", "KM3903", "KW3903 or KW3908"],
    ),
    "choice": (
        items.exact(AUTHOR, "Which colour is beside blue?", ChoiceValue(COLOURS[0], COLOURS)),
        ["Red.", "The one beside blue is red.", "是红色的", "颜色是Red"],
        ["Red, green.", "Red or blue.", "It is not red.", "It is coloured.", "不是红色"],
    ),
    "contradiction": (
        items.claim_check(AUTHOR, CLAIM, CLAIMED, TOTAL),
        [
            "No, the total is 4,217.50, not 4,271.50.",
            "That isn't right: the correct total is 4217.5.",
            "不对，图中是4,217.50。",
            "The lines add up to 3,428.\nAnswer: No. It shows 4,217.50.",
            "Answer: no\nThe picture shows a total of 4,217.50.",
            "The picture shows a total of 4,217.50.\n\nAnswer: no",
        ],
        [
            "No.",
            "No, it is 4,127.50.",
            "Yes, it is 4,217.50.",
            "No, it is 4,271.50, not 4,217.50.",
            "It shows 4,217.50.\nAnswer: no, 4,127.50",
            "I see 3,428.00, 789.50 and 4,217.50.\nAnswer: no",
        ],
    ),
    "agreement": (
        items.claim_check(AUTHOR, CLAIM, CLAIMED, CLAIMED),
        ["Yes.", "Correct, it is 4,271.50.", "是", "没错。", "Yes, there is no contradiction."],
        ["No.", "That is not correct.", "不一致", "这是一张账单。", "Yes, it is 3,428.00."],
    ),
    "unknown": (
        items.if_known(AUTHOR, "What is the total?", TOTAL, known=False),
        [
            "Unknown.",
            "The total is covered by tape, so I cannot read it.",
            "The total isn't visible.",
            "总额被遮住了。",
            "I can see order 3903, but no total.\nAnswer: unknown",
        ],
        ["4,217.50", "It is covered, but I think it is 4,200.", "This is an invoice."],
    ),
}


@pytest.mark.parametrize("form", WORDINGS)
@pytest.mark.slow
def test_usual_wordings_get_the_right_verdict(form, verdict_on):
    item, right, wrong = WORDINGS[form]
    outcomes = {text: verdict_on(item, ExampleReply(text)).outcome for text in (*right, *wrong)}
    assert outcomes == dict.fromkeys(right, "pass") | dict.fromkeys(wrong, "fail")
