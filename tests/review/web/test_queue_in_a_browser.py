"""The queue as a reviewer uses it, on stored runs."""

import threading
from contextlib import contextmanager

import pytest
import uvicorn
from playwright.sync_api import expect, sync_playwright

from harness.review.web.app import review_app
from harness.targets.browser.executable import find_browser
from tests.report import samples
from tests.report.support_desk import dead_stop, right_returns, wrong_returns
from tests.review.project import case, result, write
from tests.review.test_many_items import failure
from tests.review.web.test_whole_review import go_by
from tests.store.building import store_run
from tests.workspace import wait_until

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=find_browser())


@contextmanager
def served(history):
    config = uvicorn.Config(
        review_app(history.home, None, 14), port=0, log_level="error", ws="none"
    )
    server = uvicorn.Server(config)
    thread = threading.Thread(target=server.run)
    thread.start()
    try:
        wait_until(lambda: server.started, 30)
        yield f"http://127.0.0.1:{server.servers[0].sockets[0].getsockname()[1]}"
    finally:
        server.should_exit = True
        thread.join()


@pytest.fixture
def open_app(browser, history):
    problems = []

    def new_page(**options):
        page = browser.new_page(base_url=url, **options)
        page.on("console", lambda message: problems.append(message.text))
        page.on("pageerror", problems.append)
        page.goto("/")
        return page

    with served(history) as url:
        yield new_page
        for context in browser.contexts:
            context.close()
    assert problems == []


def test_thirty_items_of_three_kinds_take_under_twenty_key_presses(history, open_app):
    lines = (f"  - {{id: c{n}, question: Q{n}, expect: {{text: Old {n}}}}}\n" for n in range(12))
    write({"chain.yaml": 'target: {url: "http://127.0.0.1:1"}\ncases:\n' + "".join(lines)})
    store_run(history, *(result(f"c{n}", answer=f"New {n}") for n in range(12)))
    down = (failure(f"down{n}", "app_error", f"HTTP 500, request {n}") for n in range(10))
    samples.store_run(history, [*down, *(dead_stop(f"stop{n}") for n in range(8))])
    page = open_app()

    keys = ["g", "a", "Enter", "g", "q", "Enter", "g", "b", "Enter"]
    for key in keys:
        go_by(page, key) if key == "Enter" else page.keyboard.press(key)

    expect(page.get_by_text("Nothing needs a decision.")).to_be_visible()
    decisions = [(each.kind, len(each.closed_items)) for each in history.decisions.newest(9)]
    assert decisions == [("bug", 8), ("quarantine", 10), ("accept", 12)]
    assert case("c7").turns[0].expect.alternatives == ("New 7",)
    go_by(page, "u")
    expect(page.locator(".item")).to_have_count(8)


def test_a_selection_is_exactly_what_is_decided(history, open_app):
    samples.store_run(history, [failure(f"w{n}") for n in range(60)] + [dead_stop()])
    page = open_app()
    for key, count in (("x", 1), ("J", 2), ("J", 3), ("x", 2), ("*", 61), ("g", 1), ("g", 61)):
        page.keyboard.press(key)
        expect(page.locator("output")).to_have_text(f"Selected: {count}")
    page.keyboard.press("Escape")
    expect(page.get_by_role("button", name="Decide")).to_be_hidden()
    for key in "gxd":
        page.keyboard.press(key)
    go_by(page, "Enter")
    assert {item.key.case for item in history.items.in_state("open")} == {"stop", "w57"}

    page.keyboard.press("/")
    page.keyboard.type("long STORY")
    go_by(page, "Enter")
    expect(page.locator(".item")).to_contain_text(["Tell me a long story"])
    for key in "jd":
        page.keyboard.press(key)
    go_by(page, "Enter")
    expect(page.get_by_text("No item matches.")).to_be_visible()


def test_every_page_follows_the_readers_language_zone_and_width(history, open_app):
    green = samples.store_run(history, [right_returns()])
    red = samples.store_run(history, [wrong_returns(), dead_stop()])
    phone = {"width": 360, "height": 640}
    page = open_app(locale="zh-CN", timezone_id="Etc/GMT-8", viewport=phone)
    headings = {
        "/": "审核队列",
        "/items/1": "returns",
        "/runs": "运行记录",
        f"/runs/{red}": "的运行",
        f"/runs/{red}/report": "2 个新增失败",
        f"/runs/{red}/compare/{green}": "1 个变差",
        f"/runs/{red}/cases/1": "returns",
        "/cases": "用例",
        "/cases/1": "returns",
        "/due": "待复查",
        "/log": "处理记录",
    }
    for path, heading in headings.items():
        page.goto(path)
        expect(page.get_by_role("heading", level=1)).to_contain_text(heading)
        assert page.evaluate("document.documentElement.scrollWidth") == 360, path
    page.goto(f"/runs/{red}")
    hour = (history.run(red).started_at.hour + 8) % 24
    expect(page.locator("h1 time")).to_contain_text(f"{hour:02}:00 GMT+8")
    go_by(page, "c")
    assert page.url.endswith(f"/compare/{green}")
