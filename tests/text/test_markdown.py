import random

import pytest

from harness.records.document import Link, Source
from harness.records.evidence import Evidence
from harness.text.markdown import document_of, read_markdown, read_phrase


@pytest.mark.parametrize(
    "text",
    [
        "Use List<String> or <b>bold</b>.",
        "The box is 30*20*15 cm, or 长*宽*高, or (a+b)*c*(d+e).",
        "It costs $5, or $10 with delivery.",
        "大约3~5天送到，运费10~20元。",
        "Set max_retry_count in __init__.py, to 2**10 or 2**20.",
        "Call 138****1234 or 139****5678.",
        "张**，李**",
        "116.",
        "---",
        '{"ids": [1], "path": "a\\\\b \\"c\\" *d*"}',
        "[42]",
        "The answer is [42].",
        "The sorted list: [1, 2, 3]",
        "It has the values [3, 1, 2].",
        "Press [1] for sales.",
        "答案是【3】。",
        "Read x[1], then user_list[2] and grid[0][1].",
        "The flat has 45 m², which is less than 10² or 12² = 144.",
        "面积是45米²。",
        "Your booking is made.\n\nReference: RP-1234",
        "Your route:\n\nSource: Leeds\nDestination: Porto",
        "Sources: the handbook and the returns policy.",
        "Choose one:\n[1] Billing\n[2] Sales",
    ],
)
def test_what_is_not_markup_stays_as_it_is(text):
    assert read_markdown(text).words == text
    assert not read_markdown(text).sources


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("It is **30** _days_, or `x[1]`.", "It is 30 days, or x[1]."),
        ("这是**重点**。**注意：**请按**“确定”**键", "这是重点。注意：请按“确定”键"),
        ("It costs ~~49 euros~~ 59 euros.", "It costs 59 euros."),
        ("3~~5天，运费10~~20元", "3 20元"),
        ("It takes 30 days [1].", "It takes 30 days."),
        ("It takes 30 days[1][2], or more [3], [4].", "It takes 30 days, or more."),
        ("It takes 30 days [1, 3-4] in all.", "It takes 30 days in all."),
        ("We offer free returns [1].", "We offer free returns."),
        ("There are 45[^1].", "There are 45."),
        ("年假有10天【1】。病假5天 ##2$$。", "年假有10天。病假5天。"),
        ("It is 30 days [ID:4] [doc2]【4:0†source】.", "It is 30 days."),
        ("It takes 30 days¹, since 1998³.", "It takes 30 days, since 1998."),
        ("There are 45<sup>1</sup>.", "There are 45."),
        ("There are 45 [1](https://a.example/x).", "There are 45."),
        ("There are 45[[2]](https://a.example/x).", "There are 45."),
        ("Your ticket is [42](https://a.example/42).", "Your ticket is 42."),
        ("```python\nprint(days[1])\n```", "print(days[1])"),
        ("3. Pack it\n4. Send it\n   - by post", "3. Pack it\n4. Send it\n• by post"),
        ("It is 45 [Doc 2, p. 4], or 46 (Source 2) [web:3] [a.pdf#page=2].", "It is 45, or 46."),
        ("It costs 4\u03369\u0336 59 euros.", "It costs 59 euros."),
        ("See ![a chart](c.png)", "See"),
    ],
)
def test_words(text, words):
    assert read_markdown(text).words == words


def test_marks_and_struck_out_text_are_still_shown():
    assert read_markdown("It is ~~49~~ 59 euros [1].").shown == "It is 49 59 euros [1]."


def test_a_row_has_its_columns_and_an_item_its_introduction():
    text = "Offices:\n\n| City | Head |\n|-|-|\n| Leeds | A \\| B [1] |\n| | Ben |\n\n"
    text += "## Steps\n1. Pack\n   - tape\n2. Send"
    _, leeds, blank, _, pack, tape, send = read_markdown(text).blocks
    assert (leeds.columns, leeds.cells, leeds.intro) == (
        ("City", "Head"),
        ("Leeds", "A | B"),
        "Offices:",
    )
    assert blank.cells == ("", "Ben")
    assert [(item.number, item.intro) for item in (pack, tape, send)] == [
        (1, "Steps"),
        (None, "Pack"),
        (2, "Steps"),
    ]


URL = "https://shop.example/returns"
POLICY = Source(title="Returns policy", url=URL, text="Return it within 30 days.")


@pytest.mark.parametrize(
    ("tail", "sources"),
    [
        (f"\n\n## Sources\n1. [Returns policy]({URL}): Return it within 30 days.", [POLICY]),
        (
            f"\n\n**References:**\n- [Returns policy]({URL})\n\n> Return it within 30 days.",
            [POLICY],
        ),
        (f"\nSources:\n[1] Returns policy - {URL}\nReturn it within 30 days.", [POLICY]),
        (f"\n\n参考资料\n\n[1] [Returns policy]({URL})\n\nReturn it within 30 days.", [POLICY]),
        (f"\n\n[^1]: [Returns policy]({URL}) Return it within 30 days.", [POLICY]),
        (f"\n\n[1] [Returns policy]({URL}) - Return it within 30 days.", [POLICY]),
        (f"\n\n1. [Returns policy]({URL}): Return it within 30 days.", [POLICY]),
        (f'\n\n[1]: {URL} "Returns policy"', [Source(title="Returns policy", url=URL)]),
        (
            "\n\n来源：退货政策.pdf、员工手册.pdf",
            [Source(title="退货政策.pdf"), Source(title="员工手册.pdf")],
        ),
        ("\n\nSource: Handbook, page 4", [Source(title="Handbook, page 4")]),
    ],
)
def test_sources_are_not_the_bots_words(tail, sources):
    document = read_markdown("You have 14 days [1]." + tail)
    assert document.words == "You have 14 days."
    assert list(document.sources) == sources
    assert all(source.text in document.shown for source in sources)


@pytest.mark.parametrize(
    "tail",
    [
        " Source: Returns, 30 days",
        "\n\nSource(s): Returns, 30 days",
        "\n\nRelevant excerpts:\n> Returns: 30 days",
        "\n\n## Reference\n- Returns: 30 days",
        "\n\n<details><summary>Sources</summary>\n\n1. Returns: 30 days\n</details>",
        "\n\nRetrieved documents (1)\n\n| # | File | Text |\n|-|-|-|\n| 1 | Returns | 30 days |",
        "\n\n【参考资料】\n1.《Returns》：30 days",
        "\n\n参考：\n- Returns：30 days",
        "\n\n以上内容参考自：\n- Returns：30 days",
        "\n\n相关文档：\n- Returns：30 days",
    ],
)
def test_titles_of_sources(tail):
    document = read_markdown("You have 14 days." + tail)
    assert document.words == "You have 14 days."
    assert ["Returns" in source.title for source in document.sources] == [True]
    assert "30 days" in document.shown


@pytest.mark.parametrize(
    "text",
    [
        "It is booked.\n\nReference: RF-2041",
        "It is booked.\nReference:\nRF-2041",
        "It is booked. Source: Leeds, Destination: Porto",
        "It is 14 days. Source: the handbook. Sale items have 7.",
    ],
)
def test_a_field_or_a_sentence_is_not_a_source(text):
    assert read_markdown(text).words == text


@pytest.mark.parametrize("tail", [f"[Log in]({URL})", f"1. [Log in]({URL})\n2. Press Cancel"])
def test_a_link_to_follow_is_no_footnote(tail):
    assert "Log in" in read_markdown(f"You can cancel it [1].\n\n{tail}").words


def test_closing_words_after_footnotes_are_the_bots():
    document = read_markdown("期限是14天[1]。\n\n[1] 退货政策\n\n如有疑问请联系客服。")
    assert document.words == "期限是14天。\n\n如有疑问请联系客服。"


def test_the_bot_may_go_on_after_its_sources():
    document = read_markdown("It is 14 days.\n\nSources:\n- Policy\n- FAQ\n\nRefunds take a week.")
    assert document.words == "It is 14 days.\n\nRefunds take a week."
    assert [source.title for source in document.sources] == ["Policy", "FAQ"]


def test_a_section_about_sources_is_the_bots_words():
    text = "# Vitamin C\n\n## Sources\n- Oranges\n- Kiwis\n\n## Benefits\nIt helps wounds heal."
    assert "Oranges" in read_markdown(text).words


def test_links_keep_their_addresses_and_files_their_names():
    document = read_markdown(f"See [the policy]({URL}), [a.csv](/f/1) (or {URL}/faq).")
    assert document.links == (
        Link(text="the policy", url=URL),
        Link(text="a.csv", url="/f/1"),
        Link(text=f"{URL}/faq", url=f"{URL}/faq"),
    )
    assert document.files == ("a.csv",)


@pytest.mark.parametrize(
    ("phrase", "read"),
    [("**30** days", "30 days"), ("> 5", "> 5"), ("1. Pack [1]", "1. Pack [1]"), ("**", "**")],
)
def test_a_phrase_is_a_part_of_a_line(phrase, read):
    assert read_phrase(phrase) == read


def test_a_scripts_output_is_literal():
    assert document_of(Evidence(source="script", prompt="", answer="# a [1]")).words == "# a [1]"


def test_any_text_can_be_read_and_no_word_is_lost():
    pieces = [
        "\n",
        "\n\n",
        " ",
        "- ",
        "1. ",
        "|",
        "|-|-|\n",
        "**",
        "*",
        "~~",
        "`",
        "[1]",
        "[^1]",
        "> ",
    ]
    pieces += ["Sources:", "来源", "²", "#", "http://a.b/c", "[", "]", "45", "    ", ": ", "【2】"]
    chance = random.Random(1)
    for _ in range(1500):
        text = "".join(chance.choices(pieces, k=chance.randint(1, 14)))
        document = read_markdown(f"First {text}\n\nlast")
        assert "First" in document.shown
        assert "last" in document.shown, text
        for block in document.blocks:
            assert all(0 <= span.start <= span.end <= len(block.text) for span in block.spans), text
