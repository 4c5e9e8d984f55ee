"""The real frameworks, with nothing given but their address."""

import asyncio
from contextlib import asynccontextmanager
from time import monotonic

import pytest

from harness.judge.visual import check_visibility
from harness.records.errors import Fault
from tests.chats import serve
from tests.targets.browser.talking import FILE, FILE_ARRIVED, question, started, talk, talk_once

pytestmark = pytest.mark.slow

STEPS = 'think Maybe Rome; tool add {"a": [1, 2], "b": null}; say One; next; say Two'
MANY_WORDS = " ".join(f"词{number} word" for number in range(40))


async def tour(url, home):
    """The first conversations follow each other on one page, where the preset allows it."""
    async with started(url, home, ui={"look_again_seconds": 0.5}) as target:
        seen = {
            "turns": await talk(target, "say Yes", "say Yes", "history"),
            "afresh": await talk(target, "history"),
            "files": await talk(target, "files", uploads=(FILE,)),
            "no files": await talk(target, "files"),
            "number": await talk(target, "say 116."),
            "code": await talk(target, r"say Hello\n```\nls\n```\n```python\nx = 1\n```"),
        }
        together = {
            "pause": talk(target, "pause 4; say One; pause 4; say two"),
            "steps": talk(target, STEPS),
            "crash": talk(target, "say Paris; pause 0.5; crash"),
            "stream": talk(target, f"pace 0.02; say {MANY_WORDS}"),
            "late crash": talk(target, f"pace 0.02; say {MANY_WORDS}; crash"),
            "loop": talk(target, "loop", max_tool_calls=2),
            "long": talk(target, "lines 120"),
        }
        return seen | dict(zip(together, await asyncio.gather(*together.values()), strict=True))


@pytest.fixture(scope="module")
def chainlit():
    with serve("chainlit") as url:
        yield url


@pytest.fixture(scope="module", params=["chainlit", "gradio", "streamlit"])
def seen(request, tmp_path_factory):
    home = tmp_path_factory.mktemp("home")
    if request.param == "chainlit":
        return asyncio.run(tour(request.getfixturevalue("chainlit"), home))
    with serve(request.param) as url:
        return asyncio.run(tour(url, home))


def test_turns_share_a_conversation_and_cases_do_not(seen):
    assert seen["turns"].answer == "Earlier: say Yes, say Yes"
    assert seen["afresh"].answer == "Earlier: nothing"


def test_a_file_arrives_unchanged_and_only_once(seen):
    assert (seen["files"].answer, seen["no files"].answer) == (FILE_ARRIVED, "Files: none")


def test_a_number_that_markdown_draws_as_an_empty_list_is_an_answer(seen):
    capture = seen["number"].capture
    assert [seen["number"].answer, *(line.text for line in capture.lines)] == ["116.", "116."]
    assert check_visibility(capture, None).visible


def test_the_bar_over_code_is_no_part_of_the_answer(seen):
    assert seen["code"].answer.split() == ["Hello", "ls", "x", "=", "1"]
    assert not seen["code"].capture.flaws


def test_pauses_do_not_end_the_answer(seen):
    evidence = seen["pause"]
    assert (evidence.answer, evidence.end_confirmed, evidence.tool_calls) == ("One two", True, ())
    assert evidence.first_token_seconds >= 4
    assert evidence.seconds >= 8


def test_steps_are_kept_apart_from_the_answer(seen):
    evidence = seen["steps"]
    assert evidence.answer == "One\n\nTwo"
    assert [m.text for m in evidence.messages if m.kind == "reasoning"] == ["Maybe Rome"]
    assert [(call.name, call.args) for call in evidence.tool_calls] == [
        ("add", {"a": [1, 2], "b": None})
    ]
    assert [line.text.strip() for line in evidence.capture.lines] == ["One", "Two"]


def test_many_quick_tokens_all_arrive_in_order(seen):
    assert (seen["stream"].answer, seen["stream"].end_confirmed) == (MANY_WORDS, True)


@pytest.mark.parametrize("scene", ["crash", "late crash"])
def test_a_crash_after_the_right_words_is_a_fault(seen, scene):
    assert isinstance(seen[scene], Fault)
    assert seen[scene].cause == "app_error"


def test_a_looping_agent_is_stopped(seen):
    assert seen["loop"].stopped_at_tool_limit
    assert 2 < len(seen["loop"].tool_calls) < 100


def test_a_long_answer_is_captured_whole(seen):
    assert len(seen["long"].capture.lines) == 120
    assert not seen["long"].capture.flaws


def test_chainlit_reuses_a_page_only_while_it_stores_nothing_new(chainlit, tmp_path):
    async def pages_used():
        pages = []
        async with started(chainlit, tmp_path) as target:
            for script in ("", "document.cookie = 'memory=1'", ""):
                async with target.conversation("test", ()) as conversation:
                    await conversation.ask(question("say Yes"))
                    pages.append(conversation.chat.tab.page)
                    await pages[-1].evaluate(script)
        return pages

    first, second, third = asyncio.run(pages_used())
    assert first is second is not third


def test_a_question_keeps_its_slot_until_the_bot_is_done(chainlit, tmp_path):
    held = []

    @asynccontextmanager
    async def slot():
        began = monotonic()
        yield
        held.append(monotonic() - began)

    async def answer():
        async with started(chainlit, tmp_path) as target:
            script = "pace 0.2; say One two three; next; pause 2; say four five six"
            return (await talk(target, script, in_flight=slot)).answer

    assert asyncio.run(answer()) == "One two three\n\nfour five six"
    (seconds,) = held
    assert seconds >= 3.2


def test_chainlit_shows_no_crash_and_an_error_message_is_no_answer(chainlit, tmp_path):
    async def faults():
        async with started(chainlit, tmp_path) as target:
            return await asyncio.gather(talk(target, "crash"), talk(target, "show an error"))

    crash, error = asyncio.run(faults())
    assert (crash.cause, error.cause) == ("app_error", "overload")
    assert "the script said to crash" in crash.detail


def test_chainlit_ends_a_turn_by_asking_the_user(chainlit, tmp_path):
    async def asked():
        async with started(chainlit, tmp_path) as target:
            scripts = [("ask me",), ("ask me", "A1002"), ("offer me",)]
            return await asyncio.gather(*(talk(target, *script) for script in scripts))

    assert [(turn.answer, turn.end_confirmed) for turn in asyncio.run(asked())] == [
        ("Which order?", True),
        ("Order A1002 is on its way.", True),
        ("Cancel the order?", True),
    ]


def test_the_copilot_widget(chainlit, pages, tmp_path):
    evidence = talk_once(f"{pages}/copilot?server={chainlit}", tmp_path, "say Yes")
    assert (evidence.answer, evidence.ended_by) == ("Yes", "busy sign gone")


def test_chainlit_behind_its_login_with_a_late_welcome(tmp_path):
    async def log_in(conversation):
        await conversation.fill("#email", "ada")
        await conversation.fill("#password", "secret")
        await conversation.click("button[type=submit]")

    async def answers(url):
        async with started(url, tmp_path, {"setup": log_in}) as target:
            return [(await talk(target, "history")).answer for _ in range(2)]

    with serve("chainlit", CHAT_PASSWORD="secret", CHAT_WELCOME_AFTER="1.5") as url:
        assert asyncio.run(answers(url)) == ["Earlier: nothing"] * 2


@pytest.mark.parametrize("design", ["plain", "blocks"])
def test_other_gradio_designs(design, tmp_path):
    with serve("gradio", CHAT_DESIGN=design) as url:
        evidence = talk_once(url, tmp_path, "say Old", "say One; pause 4; say two")
    assert (evidence.answer, evidence.end_confirmed) == ("One two", True)
