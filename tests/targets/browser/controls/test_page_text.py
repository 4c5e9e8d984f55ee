import random

import pytest

from harness.records.evidence import Evidence
from harness.targets.browser.controls.inputs import not_as_typed
from harness.targets.browser.controls.page_text import (
    ShownLine,
    answer_pieces,
    first_missing,
    new_lines,
    notice_in,
)
from harness.text.markdown import read_markdown

BLOCKS = [
    "You have **30 days** to return it.",
    "See [our guide](https://shop.example/help/returns) for more.",
    "1. Pack the lamp\n2. Print the label",
    "| Size | Price |\n|---|---|\n| Small | $12 |",
    "```sh\nmake install\n```",
    "签收后七天内可以换货。运费由我们承担。",
]


def lines(*texts, place="text"):
    return [ShownLine(text, place) for text in texts]


@pytest.mark.parametrize("seed", range(30))
def test_an_answer_is_in_its_source_and_its_text_but_not_with_a_block_left_out(seed):
    chance = random.Random(seed)
    blocks = chance.sample(BLOCKS, chance.randint(2, len(BLOCKS)))
    document = read_markdown("\n\n".join(blocks))
    pieces = answer_pieces(Evidence(prompt="", answer=document.words, document=document))
    assert first_missing(pieces, "\n\n".join(blocks)) is None
    assert first_missing(pieces, document.words) is None
    del blocks[chance.randrange(len(blocks))]
    assert first_missing(pieces, "\n\n".join(blocks))


@pytest.mark.parametrize(
    "text",
    [
        "Something went wrong.",
        "Connection lost",
        "Couldn’t reach the server",
        "You're offline",
        "Reconnecting…",
        "Message not sent",
        "网络连接已断开",
        "服务繁忙，请稍后再试",
    ],
)
def test_notices(text):
    assert notice_in(lines(text)) == text


def test_the_words_of_the_answer_that_was_cut_are_no_notice():
    sent = "I am sorry that it went wrong. 抱歉，订单出错了"
    assert not notice_in(lines("I am sorry that it went wrong.", "抱歉，订单出错了"), sent)
    assert notice_in(lines("I am sorry that it [connection lost]"), sent)
    assert notice_in(lines("Sorry, please reload."), sent)


def test_what_is_no_notice():
    assert not notice_in(lines("Thinking…", "Connecting…", "10:42", "undefined", "Returns"))
    assert not notice_in(lines("Try again", place="button"))


def test_a_notice_must_be_new_and_no_part_of_the_question_or_the_answer_so_far():
    before = lines("Report a problem", "An error is a mistake in")
    now = [*before, *lines("What is an error?")]
    assert not new_lines(now, before, "What is an error?")
    grown = lines("Report a problem", "An error is a mistake in [connection lost]")
    assert new_lines(grown, before, "") == lines("[connection lost]")


def test_a_question_as_typed_may_stand_beside_a_name_and_a_time():
    assert not not_as_typed("a <b>\n\nc", lines("Hi", "You: a <b>", "c 10:42"))
    assert "markup" in not_as_typed("a <b>", [*lines("a"), *lines("a <b>", place="sidebar")])
    assert "line breaks" in not_as_typed("one\ntwo", lines("one two", "Send"))
