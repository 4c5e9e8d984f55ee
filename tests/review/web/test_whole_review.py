"""A real run against a real chat, reviewed in a real browser by keyboard alone."""

import re
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect, sync_playwright

from harness.targets.browser.executable import find_browser
from tests.chats import serve

pytestmark = pytest.mark.slow

CHAIN = """
    ocr: "off"
    cases:
      - id: total  # the bot has the digits the other way round
        question: say The total is 4,271 euros.
        expect:
          text: The total is 4,217 euros.
          must: {contains: ["4,217"]}
      - id: looks
        question: say Hello.
        expect: {image: hello.png}
      - id: broken
        question: say Out of order.
        expect: {must: {contains: [Paris]}}
"""


@contextmanager
def review_page(workspace):
    with workspace.start("serve", "--port", 0) as server, sync_playwright() as playwright:
        try:
            url = re.search(r"http://\S+", server.stdout.readline())[0]
            page = playwright.chromium.launch(executable_path=find_browser()).new_page()
            complaints = []
            page.on("console", lambda message: complaints.append(message.text))
            page.on("pageerror", complaints.append)
            page.goto(url)
            yield page
            assert complaints == []
        finally:
            server.kill()


def go_by(page, key):
    with page.expect_navigation():
        page.keyboard.press(key)


def open_item(page, name):
    go_by(page, "1")
    for _ in range(page.locator("[data-row]").all_inner_texts().index(name) + 1):
        page.keyboard.press("j")
    go_by(page, "Enter")
    expect(page.get_by_role("heading", level=1)).to_have_text(name)


def test_from_red_to_green(workspace):
    chain = workspace.write("chain.yaml", CHAIN)
    workspace.write("retry_policy.yaml", "max_retries: 0")
    with serve("chainlit") as chat, review_page(workspace) as page:
        red = workspace.run("--url", chat)
        assert red.statuses == {"total": "failed", "looks": "unsure", "broken": "failed"}

        open_item(page, "total")
        expect(page.locator(".actual")).to_contain_text("4,271")
        assert page.get_by_alt_text("Screenshot of the answer").evaluate("img => img.naturalWidth")
        page.keyboard.press("a")
        go_by(page, "Control+Enter")
        expect(page.get_by_role("alert")).to_contain_text('must "contains"')
        expect(page.get_by_label("Failed checks")).to_be_focused()
        page.keyboard.press("ControlOrMeta+a")
        page.keyboard.type('contains: ["4,271"]')
        go_by(page, "Control+Enter")

        open_item(page, "broken")
        page.keyboard.press("d")
        go_by(page, "Enter")
        go_by(page, "u")
        expect(page.get_by_role("status")).to_contain_text("Undone: Dismissed")
        page.keyboard.press("q")
        go_by(page, "Enter")

        expect(page.get_by_role("heading", level=1)).to_have_text("looks")
        page.keyboard.press("i")
        go_by(page, "Enter")
        expect(page.get_by_text("Nothing needs a decision.")).to_be_visible()

        green = workspace.run("--url", chat)
    assert green.statuses == {"total": "passed", "looks": "passed", "broken": "failed"}
    assert green.code == 0
    assert workspace.review_items() == []
    assert "# the bot has the digits the other way round" in chain.read_text()
