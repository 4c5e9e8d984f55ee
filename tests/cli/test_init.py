import asyncio

import pytest

from harness.records.target import TargetSpec
from harness.targets.browser import manual_login
from harness.targets.browser.browser_process import BrowserProcess
from harness.targets.browser.chat_locator import ChatLocator
from tests.chats import serve
from tests.chats.serving import free_port
from tests.targets.browser.talking import talk_once

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def pages():
    with serve("pages") as url:
        yield url


def command(workspace, *arguments):
    return workspace.finish(workspace.start(*arguments))


def test_init_writes_a_chain_that_passes_and_never_overwrites_it(workspace, pages):
    made = command(workspace, "init", f"{pages.removeprefix('http://')}/bubbles", "--dir", "new")
    assert "input, send, upload, answer" in made.output
    assert (workspace.folder / "new/found.png").read_bytes().startswith(b"\x89PNG")
    ran = command(workspace, "run", "new/chain.yaml", "--ocr", "off", "--out", "out")
    assert ran.statuses == {"first-question": "passed"}

    edited = workspace.write("new/chain.yaml", "name: mine\n")
    again = command(workspace, "init", pages, "--dir", "new")
    assert (again.code, edited.read_text()) == (2, "name: mine\n")


def test_init_says_why_it_found_no_chat(workspace, pages):
    down = command(workspace, "init", f"127.0.0.1:{free_port()}")
    locked = command(workspace, "init", f"{pages}/open/login")
    assert (down.code, locked.code) == (2, 2)
    assert "no connection" in down.output
    assert "harness login" in locked.output and "found.png" in locked.output
    assert not (workspace.folder / "chain.yaml").exists()


def test_init_keeps_a_token_out_of_the_chain_and_writes_a_case_that_can_fail(
    workspace, pages, monkeypatch
):
    token = "tk9f2a7c41d0e8b356"
    made = command(workspace, "--verbose", "init", f"{pages}/plain?lang=en&token={token}")
    chain = (workspace.folder / "chain.yaml").read_text("utf-8")
    assert "?lang=en&token=${CHAT_TOKEN}" in chain and "CHAT_TOKEN" in made.output
    assert token not in chain + made.output
    assert 'contains: ["You asked"]' in chain
    for choice in ("input: textarea", "answer: ", "end: stop button gone"):
        assert choice in made.output
    monkeypatch.setenv("CHAT_TOKEN", token)
    assert command(workspace, "check", "chain.yaml").code == 0


def test_init_writes_no_chain_for_a_chat_that_only_gives_an_error(workspace, pages):
    made = command(workspace, "init", f"{pages}/plain?always=say Error: 401 Incorrect API key.")
    assert made.code == 2
    assert "Error: 401" in made.output
    assert not (workspace.folder / "chain.yaml").exists()


def test_init_with_a_pack_needs_no_chat(workspace, monkeypatch):
    assert command(workspace, "init", "--pack", "all").code == 0
    monkeypatch.setenv("CHAT_URL", "localhost")
    assert command(workspace, "check", "chain.yaml").code == 0


def test_a_login_by_hand_is_saved_when_the_chat_appears(tmp_path, monkeypatch):
    """A script stands in for the person, in a browser with no window."""
    tabs = asyncio.Queue()

    def watched(tab, ui):
        tabs.put_nowait(tab)
        return ChatLocator(tab, ui)

    async def person():
        page = (await tabs.get()).page
        await page.fill("[name=password]", "secret")
        await page.click("button")

    async def log_in(url):
        await asyncio.gather(manual_login.log_in_by_hand(TargetSpec(url=url), tmp_path), person())

    monkeypatch.setattr(
        manual_login, "BrowserProcess", lambda spec, headed: BrowserProcess(spec, headed=False)
    )
    monkeypatch.setattr(manual_login, "ChatLocator", watched)
    with serve("pages", CHAT_PASSWORD="secret") as url:
        asyncio.run(log_in(f"{url}/bubbles"))
        assert talk_once(f"{url}/bubbles", tmp_path, "say Yes").answer == "Yes"
