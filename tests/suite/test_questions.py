import pytest

from harness import HarnessError
from harness.suite.ids import readable_id
from harness.suite.questions import read_questions

DOCUMENTS = {
    "README.md": "# Shop\n\nA small shop.\n\n## Install\n\nRun the installer.\nIt takes a minute.",
    "setup.txt": "How do I install it?\n```sh\npip install shop\n```",
    "faq.txt": "Q: When do you open?\nA: At nine.\nQ: Do you ship?\nA: Yes.",
    "faq-zh.txt": "几点开门？\n九点开门。\n可以退货吗？\n可以退货。\n包邮吗？\n满百包邮。",
    "policy.txt": (
        "Goods may be returned within thirty days of delivery, provided that they\n"
        "are unused. Refunds are made to the card that paid for the order, and\n"
        "take five working days. Sale goods are excluded."
    ),
    "terms.txt": (
        "Returns\nGoods may be returned within thirty days of delivery. They must be unused, and "
        "in their box.\nShipping\nOrders leave the warehouse within two working days. Delivery "
        "takes three more days."
    ),
    "条款.txt": "退货政策\n商品可在签收后三十天内退货。商品须未经使用，且包装完好。原路退款。",
    "data.txt": '[\n{"question": "Why?"},\n{"question": "How?"}\n]',
    "table.txt": "question\texpected\nWhy?\tBecause",
    "page.txt": "<html>\n<p>Why?</p>\n</html>",
    "chain.yaml": "cases: []",
}


@pytest.mark.parametrize("name", DOCUMENTS)
def test_a_document_that_is_no_list_of_questions_is_refused(workspace, name):
    with pytest.raises(HarnessError, match="not a list of questions"):
        read_questions(workspace.write(name, DOCUMENTS[name]))


@pytest.mark.parametrize(
    "questions",
    [
        ["When do you open?", "Cancel order A1002.", "refund", "hi", "我的订单还没到。", "Thanks!"],
        ["Summarise the returns policy.", "List the sizes.", "Translate this: bonjour."],
        ["I ordered a lamp on Monday and it came broken. I want my money back. It was a gift."],
        ["What does <b>x</b> do?", "{}", *(f"Where is order {n}?" for n in range(9))],
        ["2.5 kg is too heavy?", "-5 degrees is too cold?", "#1 seller?"],
    ],
)
def test_requests_and_keywords_count_as_questions(workspace, questions):
    path = workspace.write("q.txt", "\n".join(questions))
    assert [line.text for line in read_questions(path)] == questions


def test_a_list_may_have_a_heading_comments_bullets_and_numbers(workspace):
    text = "Questions:\r\n# Returns\r\n1. Why?\r\n\r\n- How?\r\n3、几点？\r\nQ: Why?\r\n"
    path = workspace.write("q.txt", text.encode("gbk"))
    assert [line.text for line in read_questions(path)] == ["Why?", "How?", "几点？"]


@pytest.mark.parametrize(
    ("text", "case_id"),
    [
        ("What's the status of order A1001?", "whats-the-status-of-order-a1001"),
        ("请问我昨天下的订单大概什么时候可以送到家里？", "请问我昨天下的订单大概什么时候可"),
        ("../../etc/passwd", "etc-passwd"),
        ("???", "case"),
        ("CON", "case-con"),
        ("x" * 500, "x" * 48),
    ],
)
def test_an_id_is_readable_and_can_name_a_folder(text, case_id):
    assert readable_id(text) == case_id
