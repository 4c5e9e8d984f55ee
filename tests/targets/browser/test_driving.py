"""Selectors, steps, devices, and a browser that dies."""

import asyncio
import shutil
from contextlib import asynccontextmanager

import psutil
import pytest

from harness.records.errors import Fault, HarnessError, Interrupted
from harness.targets.browser import find_browser
from tests.chats.serving import free_port
from tests.targets.browser.talking import FILE, FILE_ARRIVED, question, started, talk, talk_once

pytestmark = pytest.mark.slow


def test_selectors_in_playwrights_syntax(pages, tmp_path):
    ui = {
        "frame": "iframe#chat",
        "input": "role=textbox[name='Message']",
        "submit": "text=Send",
        "answer": "#log >> .a2",
        "busy": "button:has-text('Stop')",
    }
    evidence = talk_once(f"{pages}/shop?open&stop", tmp_path, "say One; pause 2; say two", ui=ui)
    assert (evidence.answer, evidence.ended_by) == ("One two", "busy sign gone")


def test_a_named_busy_sign_that_goes_at_the_first_word_ends_nothing(pages, tmp_path):
    ui = {"answer": "x-console p", "busy": ".typing"}
    script = "pause 1; pace 0.1; say One two; pause 3; say three"
    assert (
        talk_once(f"{pages}/terminal?dots&done", tmp_path, script, ui=ui).answer == "One two three"
    )


@pytest.mark.parametrize(
    "ui, words",
    [
        ({"answer": ".missing"}, 'nothing matches ".missing"'),
        ({"input": "#missing"}, 'nothing matches "#missing"'),
        ({"input": "##"}, "not a valid selector"),
        ({"busy": "##"}, "not a valid selector"),
    ],
)
def test_a_wrong_selector_is_a_fault_of_the_setup(pages, tmp_path, ui, words, monkeypatch):
    monkeypatch.setattr("harness.targets.browser.chat_locator.PATIENCE", 2)
    fault = talk_once(f"{pages}/bubbles?stop", tmp_path, "say Yes", ui=ui)
    assert fault.cause == "setup"
    assert words in fault.detail


def test_steps_drive_the_page(pages, tmp_path):
    async def run():
        async with started(pages, tmp_path) as target, target.conversation("test", ()) as chat:
            await chat.open("shop")
            await chat.click("[aria-label='Open chat']")
            await chat.upload("input[type=file]", [FILE])
            await chat.fill("textarea", "files")
            await chat.press("#send", "Enter")
            await chat.wait_for(f"text={FILE_ARRIVED}", 30)
            with pytest.raises(Fault, match="#missing"):
                await chat.wait_for("#missing", 0.1)
            return await chat.look_at(".a2"), await chat.capture({}, [])

    evidence, capture = asyncio.run(run())
    assert evidence.answer == capture.lines[0].text.strip() == FILE_ARRIVED


def test_only_the_wait_for_the_bot_holds_a_slot_or_counts_as_its_time(pages, tmp_path):
    typed = []

    async def run():
        async with (
            started(f"{pages}/bubbles", tmp_path) as target,
            target.conversation("test", ()) as chat,
        ):

            @asynccontextmanager
            async def slot():
                typed.append(await chat.chat.tab.page.input_value("textarea"))
                await asyncio.sleep(6)
                yield

            return await chat.ask(question("say Yes", timeout=5.9, in_flight=slot))

    assert asyncio.run(run()).answer == "Yes"
    assert typed == ["say Yes"]


def test_a_device_locale_and_colour_scheme_reach_the_page(pages, tmp_path):
    asked = (
        "[devicePixelRatio, navigator.language, matchMedia('(prefers-color-scheme: dark)').matches]"
    )
    spec = {"device": "ipad mini", "locale": "zh_CN", "color_scheme": "dark"}

    async def run():
        async with (
            started(f"{pages}/bubbles", tmp_path, **spec) as target,
            target.conversation("test", ()) as chat,
        ):
            await chat.ask(question("say Yes"))
            return await chat.chat.tab.page.evaluate(asked), await chat.capture({}, [])

    traits, capture = asyncio.run(run())
    assert traits == [2, "zh-CN", True]
    assert capture.rendering.endswith("-768x1024@2x-dark")


def test_an_unknown_device_names_a_near_one(pages, tmp_path):
    with pytest.raises(HarnessError, match='Did you mean "iphone 15"'):
        talk_once(pages, tmp_path, device="iphon 15")


def test_a_dead_browser_interrupts_those_in_flight_and_is_relaunched(pages, tmp_path):
    async def run():
        before = set(psutil.Process().children(recursive=True))
        async with started(f"{pages}/bubbles", tmp_path) as target:
            flying = asyncio.Barrier(3)

            @asynccontextmanager
            async def slot():
                await flying.wait()
                yield

            doomed = [asyncio.create_task(talk(target, "hang", in_flight=slot)) for _ in range(2)]
            await flying.wait()
            for process in set(psutil.Process().children(recursive=True)) - before:
                if "--remote-debugging-pipe" in process.cmdline():
                    process.kill()
            lost = await asyncio.gather(*doomed, return_exceptions=True)
            return lost, await asyncio.gather(talk(target, "say A"), talk(target, "say B"))

    lost, later = asyncio.run(run())
    assert [type(error) for error in lost] == [Interrupted] * 2
    assert [evidence.answer for evidence in later] == ["A", "B"]


def test_a_chat_that_is_down_is_a_network_fault(tmp_path):
    async def run():
        async with started(f"127.0.0.1:{free_port()}", tmp_path) as target:
            return await target.probe(), await talk(target, "say Yes")

    down, fault = asyncio.run(run())
    assert "no connection" in down
    assert fault.cause == "network"


def test_a_named_browser_must_be_a_program(tmp_path, monkeypatch):
    monkeypatch.setenv("HARNESS_BROWSER", str(tmp_path / "browser"))
    with pytest.raises(HarnessError, match="is not a program"):
        find_browser()
    (tmp_path / "browser").touch(0o700)
    assert find_browser() == tmp_path / "browser"


@pytest.mark.parametrize("node", ["/no/such/node", shutil.which("false")])
def test_a_driver_that_cannot_start_is_explained(pages, tmp_path, monkeypatch, node):
    monkeypatch.setenv("PLAYWRIGHT_NODEJS_PATH", node)
    with pytest.raises(HarnessError, match="driver did not start"):
        talk_once(pages, tmp_path, "say Yes")
