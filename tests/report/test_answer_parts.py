import re
from xml.etree import ElementTree

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from markupsafe import Markup

from harness.records.verdict import TextComparison
from harness.report.marking import LONGEST_TEXT, differences, marked_answer, marked_golden
from harness.text.markdown import read_markdown
from tests.report.samples import a_result
from tests.report.support_desk import FACTS, changed, dead_stop, right_returns, wrong_returns
from tests.report.test_writing import results_in, rows_in


def marks(html, opening="<mark>"):
    return re.findall(f"{opening}(.*?)</mark>", str(html))


def test_a_turn_of_results_json_has_the_parts_apart(report):
    out = report([wrong_returns(), a_result("string-only")])
    rich, plain = (case["attempts"][0]["turns"][0] for case in results_in(out)["cases"])
    assert rich["answer"].startswith("You can return items within 14 days. Returns")
    assert rich["sources"] == [
        {
            "title": "Returns policy",
            "url": "https://shop.test/returns",
            "text": "30 days to return.",
        }
    ]
    assert rich["links"] == [{"text": "label", "url": "https://shop.test/label"}]
    assert (rich["buttons"], rich["files"]) == (["Start a return"], ["label.pdf"])
    assert [(fact["fact"], fact["outcome"], fact["evidence"]) for fact in rich["facts"]] == [
        (fact.fact, fact.outcome, fact.evidence) for fact in FACTS
    ]
    assert (out / rich["page_screenshot"]).read_bytes().startswith(b"\x89PNG")
    assert rich["response_headers"] == {"x-trace-id": "4bf92f3577b34da6"}
    assert [plain[part] for part in ("sources", "links", "buttons", "files", "facts")] == [[]] * 5


def test_the_page_shows_each_part_and_the_last_green_answer(report):
    report([right_returns()])
    out = report([wrong_returns(), dead_stop()])
    html = (out / "report.html").read_text("utf-8")
    for text in (
        *("The policy of March", "as customer", "Returns policy", "Start a return", "label.pdf"),
        *("HTTP 404", "4bf92f3577b34da6", "returns-1.zip", "Screenshot of the whole page"),
        *("contradicted", "side remark", "<s>30</s>", "Last green answer", "<mark>30</mark>"),
        *("A control does not work", "kept growing", "name it with a selector"),
    ):
        assert text in html
    assert 'href="https://shop.test' not in html
    assert "4bf92f3577b34da6" in ElementTree.parse(out / "junit.xml").findtext(".//failure")


def test_evidence_is_marked_around_struck_text_and_citations():
    document = wrong_returns().attempts[0].turns[0].evidence.document
    compared = TextComparison(golden="", outcome="fail", score=0, reason="", facts=FACTS)
    [[(_, [html])], [(_, cells)], steps] = marked_answer(document, compared)
    assert " ".join("".join(marks(html)).split()) == "You can return items within 14 days."
    assert marks(html, '<mark class="pass">') == ["Returns are free of charge."]
    assert (cells, len(steps)) == (["Shoes", "14"], 2)


def test_a_long_answer_is_cut_and_says_so():
    blocks = marked_answer(read_markdown("word " * 2000 + "end\n\nThe last."), None)[0]
    assert len(blocks[0].parts[0]) == LONGEST_TEXT
    assert blocks[1].parts == ["… (4,012 more characters)"]


@pytest.mark.parametrize(
    ("old", "new", "gone", "added"),
    [
        ("It costs 4,217 euros.", "It costs 4,271 euros.", ["4,217"], ["4,271"]),
        ("您可在30天内退货。", "您可在14天内换货。", ["30", "退"], ["14", "换"]),
        ("We ship very fast.", "We ship by rail.", ["very fast"], ["by rail"]),
    ],
)
def test_the_difference_is_marked_by_whole_words(old, new, gone, added):
    assert list(map(marks, differences(old, new))) == [gone, added]


@settings(max_examples=100, derandomize=True, deadline=None)
@given(*[st.text("ab 1,<&好", max_size=30)] * 2)
def test_marking_a_difference_loses_and_adds_nothing(old, new):
    shown = [Markup(re.sub("</?mark>", "", each)).unescape() for each in differences(old, new)]
    assert shown == [old, new]


def test_a_cached_answer_is_marked_everywhere_and_is_no_latency(report):
    out = report([changed(a_result("kept", seconds=900), {"cached": True}), a_result("live")])
    assert [case["cached"] for case in results_in(out)["cases"]] == [True, False]
    assert [row["cached"] for row in rows_in(out)] == ["True", "False"]
    cases = ElementTree.parse(out / "junit.xml").iter("testcase")
    assert ["cached" in case.findtext("system-out", "") for case in cases] == [True, False]
    assert "1 case was answered from the cache" in (out / "report.html").read_text("utf-8")
    summary = (out / "summary.md").read_text("utf-8")
    assert "1 case was answered from the cache" in summary
    assert "1.5 s (p95)" in summary


def test_a_golden_table_is_shown_as_a_table_with_what_is_missing_marked():
    golden = "| Option | Price |\n|---|---|\n| Express | $12 |"
    compared = TextComparison(golden=golden, outcome="fail", score=0, reason="", missing=("$12",))
    [[(_, cells)]] = marked_golden(golden, compared)
    assert cells == ["Express", "<mark>$12</mark>"]
