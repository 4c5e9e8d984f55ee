import shutil
from datetime import UTC, datetime

import pytest
from playwright.sync_api import expect, sync_playwright

from harness.records.blob import Blob
from harness.records.review import Decision, Failure
from harness.report import pictures, run_page
from harness.report.pages import environment
from harness.report.suggestions import Suggestions
from harness.targets.browser.executable import find_browser
from tests.report.samples import GOLDEN, WRONG, a_case, a_result, picture
from tests.report.test_writing import HOSTILE

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=find_browser())


@pytest.fixture
def mailed(browser, tmp_path):
    """Opens `report.html` away from its folder, and sees that it asks for nothing else."""
    page = browser.new_page(offline=True)
    surprises = []
    page.on("pageerror", surprises.append)
    page.on("dialog", lambda dialog: (surprises.append(dialog), dialog.dismiss()))

    def show(out):
        page.goto(shutil.copy(out / "report.html", tmp_path / "mailed.html").as_uri())
        page.on("request", lambda asked: asked.url.startswith("data:") or surprises.append(asked))
        return page

    yield show
    page.close()
    assert surprises == []


def decide(history, name, note, cause="wrong_answer", **failure):
    key = a_case(name).key
    seen = Failure(key=key, cause=cause, **failure)
    history.decisions.add(
        Decision(kind="bug", keys=(key,), who="qa", when=datetime.now(UTC), note=note, failure=seen)
    )


def test_a_failure_shows_its_evidence(report, mailed):
    shot = picture(WRONG)
    report([a_result("known", "failed"), a_result("fixed", "failed")])
    new = a_result("total", "failed", shot=shot, upload=picture("invoice", (3000, 900), noise=200))
    page = mailed(report([a_result("fixed"), a_result("known", "failed", shot=shot), new]))
    assert page.locator(".case > summary b").all_inner_texts() == ["total", "known", "fixed"]
    turn = page.locator(".case[open] > .evidence > .turn")
    assert turn.locator(":is(.expected, .actual) mark").all_inner_texts() == ["4,217", "4,271"]
    expect(turn.get_by_alt_text("Input image")).to_have_js_property("naturalWidth", 720)
    image, mark = turn.locator(".frame img").bounding_box(), turn.locator("rect.read")
    assert mark.bounding_box()["x"] - image["x"] == pytest.approx(14, abs=1.5)
    turn.get_by_label("Marks").uncheck()
    expect(mark).to_be_hidden()
    expect(page.locator("#new .timeline > li")).to_have_count(4)
    page.locator("#known .case > summary").click()
    expect(page.locator("#known .frame img").first).to_have_js_property("naturalWidth", 720)


def test_the_slider_and_the_theme_switch(report, mailed):
    page = mailed(report([a_result("a", "failed", ["looks_different"], shot=picture(GOLDEN))]))
    expect(page.get_by_alt_text("Heat map")).to_be_visible()
    page.get_by_role("slider").fill("20")
    expect(page.locator(".golden")).to_have_css("clip-path", "inset(0px 80% 0px 0px)")
    page.get_by_role("button", name="Light / dark").click()
    expect(page.locator("body")).to_have_css("background-color", "rgb(17, 20, 24)")


def test_filters_and_plots(report, mailed):
    results = [
        a_result(a_case(f"c{n}", tags=(tag,), size=size), "failed" if size == "720p" else "passed")
        for n, tag in enumerate(["spatial", "中文"])
        for size in ("4K", "720p", "1080p")
    ]
    page = mailed(report(results))
    expect(page.get_by_role("img", name="720p: 0%. 1080p: 100%. 4K: 100%.")).to_be_visible()
    page.get_by_label("Tag").select_option("中文")
    expect(page.locator(".case:visible")).to_have_count(3)
    page.get_by_label("Search").fill("THIS INVOICE")
    assert page.locator(".case:visible > summary b").all_inner_texts() == ["c1 [720p]"]
    page.get_by_label("Status").select_option("passed")
    expect(page.locator("output")).to_have_text("0 of 6")


def test_hostile_and_long_text_stays_text_and_fits_a_phone(report, mailed):
    text = '"><img src=x onerror=alert(1)>' + HOSTILE + "x" * 9000
    case = a_case(text[:40] + "y" * 200, tags=(text[:40],), question=text)
    page = mailed(report([a_result(case, "failed", reason=text, answer=text)], label=text[:300]))
    page.set_viewport_size({"width": 360, "height": 640})
    expect(page.locator(".actual .text").first).to_contain_text("<script>alert(1)</script> ]]>")
    assert (page.locator("script").count(), page.locator("img").count()) == (1, 0)
    assert page.evaluate("document.documentElement.scrollWidth") == 360


def test_the_page_stays_within_its_room_when_everything_fails(report, monkeypatch):
    monkeypatch.setattr(pictures, "_FOR_FAILURES", 100_000)
    monkeypatch.setattr(run_page, "_ROOM_FOR_EVIDENCE", 200_000)
    monkeypatch.setattr(run_page, "_ROOM_FOR_ROWS", 20_000)
    results = [a_result(f"c{n}", "failed", shot=picture(str(n), noise=30)) for n in range(80)]
    html = (report(results) / "report.html").read_text("utf-8")
    assert len(html) < 400_000
    left_out = 80 - html.count('<details class="case"')
    assert f"{left_out} more cases did not fit" in html
    assert "data:image/webp" in html


def test_an_input_that_is_no_picture_does_not_stop_the_report(report):
    broken = Blob.of(b"not a picture" * 20_000)
    html = (report([a_result("a", "failed", upload=broken)]) / "report.html").read_text("utf-8")
    assert "Input image: not shown here" in html


@pytest.mark.parametrize(
    ("text", "fact", "marked"),
    [
        ("4 of 42 or 4.5", "4", "<mark>4</mark> of 42 or 4.5"),
        ("No, north", "no", "<mark>No</mark>, north"),
        ("共42元<b>", "42元", "共<mark>42元</mark>&lt;b&gt;"),
        ("a&b amp", "amp", "a&amp;b <mark>amp</mark>"),
    ],
)
def test_only_whole_facts_are_marked(text, fact, marked):
    assert environment().filters["marked"](text, [fact]) == marked


def test_suggestions_rank_by_embedding_within_a_cause(history, report):
    decide(history, "near", "digits swapped", embedding=(1, 0.1))
    decide(history, "nearer", "OCR prompt", embedding=(1, 0))
    decide(history, "far", "unrelated", embedding=(0, 1), answer=WRONG)
    decide(history, "slow", "another cause", cause="timeout", embedding=(1, 0))
    result = a_result("total", "failed", embedding=(2, 0))
    found = Suggestions(history).for_result(result).precedents
    assert [each.failure.note for each in found] == ["OCR prompt", "digits swapped"]
    assert "Real bug</b>: OCR prompt" in (report([result]) / "report.html").read_text("utf-8")


def test_without_embeddings_suggestions_rank_by_text_or_give_a_hint(history):
    decide(history, "alike", "digits", answer=WRONG, question="What is the total?")
    decide(history, "unlike", "other", answer="巴黎", question="法国的首都是哪里？")
    suggestions = Suggestions(history)
    found = suggestions.for_result(a_result("total", "failed")).precedents
    assert [each.failure.note for each in found] == ["digits"]
    timeout = suggestions.for_result(a_result("total", "failed", ["timeout"]))
    assert (timeout.precedents, '"timeout"' in timeout.hint) == ([], True)
