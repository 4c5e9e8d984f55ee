"""Real Chainlit, Gradio and Streamlit give the same document as the Markdown that they draw."""

import os

import pytest

from harness.judge.visual import check_visibility
from harness.text.markdown import read_markdown
from tests.targets.browser.documents.apps import serve_documents
from tests.targets.browser.documents.asking import ask_all
from tests.targets.browser.documents.samples import RETURNS, SHIPPING, markdown_for

pytestmark = pytest.mark.slow

DOCUMENTS = [f"document {seed}" for seed in range(int(os.environ.get("RANDOM_DOCUMENTS", "8")))]
WORDS = "You have 14 days. See Shipping for more."


@pytest.fixture(scope="module", params=["chainlit", "gradio", "streamlit"])
def framework(request):
    return request.param


@pytest.fixture(scope="module")
def turn(framework, tmp_path_factory):
    questions = ["inline", "controls", "code", "footnote", "footer", *DOCUMENTS, "sources"]
    with serve_documents(framework) as url:
        turns = ask_all(url, tmp_path_factory.mktemp("home"), questions)

    def document_for(question):
        evidence = turns[question]
        if isinstance(evidence, Exception):
            raise evidence
        seen = check_visibility(evidence.capture, None, evidence.document)
        assert seen.visible, seen.detail
        return evidence.document

    return document_for


def described(block):
    spans = ((span.kind, block.text[span.start : span.end], span.url) for span in block.spans)
    return {**block.model_dump(), "spans": sorted(spans)}


@pytest.mark.parametrize("question", DOCUMENTS)
def test_the_page_and_the_markdown_give_the_same_blocks(turn, question):
    page, markdown = turn(question), read_markdown(markdown_for(question))
    for shown, written in zip(page.blocks, markdown.blocks, strict=False):
        assert described(shown) == described(written)
    assert (page.words, page.sources, page.links) == (
        markdown.words,
        markdown.sources,
        markdown.links,
    )


def test_the_frameworks_own_sources(turn):
    document = turn("sources")
    assert document.words == WORDS
    assert [(source.title, source.text) for source in document.sources] == [
        ("Returns policy", RETURNS),
        ("Shipping", SHIPPING),
    ]


def test_an_inline_text_that_loads_late_is_shown(turn, framework):
    document = turn("inline")
    assert document.words == WORDS
    assert (RETURNS in document.shown) == (framework == "chainlit")


def test_a_footer_that_the_app_appends_is_not_the_bots_words(turn):
    assert turn("footer").words == RETURNS
    assert "42 tokens" in turn("footer").shown


def test_footnotes(turn):
    document = turn("footnote")
    assert document.words == "You have 14 days."
    assert [(each.title, each.text) for each in document.sources] == [("Returns policy", RETURNS)]


def test_buttons_and_files(turn, framework):
    document = turn("controls")
    assert document.words.startswith(WORDS)
    assert "orders" not in document.words
    assert document.buttons[-1] == "Yes, cancel it"
    assert document.files == (() if framework == "streamlit" else ("orders.csv",))


def test_code_has_no_label_and_no_line_numbers(turn, framework):
    code = [block.text for block in turn("code").blocks if block.kind == "code"]
    numbered = ["first = 1\nsecond = 2"] if framework == "streamlit" else []
    assert code == ["def total(rows):\n\n    return rows[1]", *numbered]
    assert "python" not in turn("code").words
