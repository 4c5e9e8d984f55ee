"""Front-end bugs: the page against the wire, changes after the end, and errors in any style."""

import asyncio

import pytest

from harness.records.errors import Fault
from harness.records.evidence import Evidence
from tests.targets.browser.talking import FILE, Scene, scenes, started, talk_once

pytestmark = pytest.mark.slow

UI = {"quiet_seconds": 3}
FREE = "Parking is not free on Sundays"
OVER = 'send {"kind": "over"}'
HIDDEN = 'think Maybe Rome; send {"title": "Paris and its sights"}; tool look {"for": "Paris now"}'
ECHOED = (
    'send {"kind": "token", "value": "You: What is the capital of France?", "echo": true}; '
    "say The capital of France is Paris"
)
SOURCE = 'send {"chunks": [{"body": "Paris is the capital, and it has two million people"}]}'


@scenes(
    "answer",
    {
        "a typewriter": (Scene("plain?typewriter", "say One. Two. Three"), "One. Two. Three"),
        "late drawing": (Scene("plain?drawsLate", "say It is 42."), "It is 42."),
        "hidden frames": (Scene("plain", f"{HIDDEN}; say Paris"), "Paris"),
        "the question sent back": (
            Scene("plain?always=" + ECHOED, "What is the capital of France?"),
            "The capital of France is Paris",
        ),
        "a quoted source": (
            Scene("plain", f"say Paris is the capital; {SOURCE}"),
            "Paris is the capital",
        ),
        "show more": (Scene("plain?showMore", f"say {FREE}"), "Parking is not f…"),
        "moderation": (Scene("plain?moderated", "say It is 42."), "This message was removed."),
        "a correction": (
            Scene("plain?corrected", "say It is 42."),
            "It is 42.\n\nSorry, it is 39.",
        ),
        "a survey": (Scene("plain?survey", "say It is 42."), "It is 42."),
        "a red brand": (Scene("plain?redBrand", "say Error 51 means no"), "Error 51 means no"),
        "a harmless alert": (Scene("plain?alert=Chat saved", "say Yes"), "Yes"),
        "an error that is overcome": (
            Scene("plain", 'send {"error": "Trying another model"}; say It is Paris'),
            "It is Paris",
        ),
        "a count of tokens": (Scene("plain?usage", "say Yes"), "Yes"),
        "a bare control under the question": (Scene("plain?bareEdit", "say Yes"), "Yes"),
        "an alert before the question": (Scene("plain?greets", "say Yes"), "Yes"),
        "a caution": (Scene("plain?notice=回答可能存在错误", "say 已经 批准"), "已经 批准"),
        "a watermark": (Scene("plain?watermark", "say Yes"), "Yes"),
        "a reversed list": (Scene("plain?reversed", "say Old", "pause 1; say New"), "New"),
        "starters and a sidebar": (Scene("plain?starters", "say Yes"), "Yes"),
        "a new chat by name": (Scene("plain?earlier&named&newChat", "say Yes"), "Yes"),
        "a new chat by looks": (Scene("plain?earlier&newChat", "say Yes"), "Yes"),
        "a pop-up with no role": (Scene("plain?popUp", "say Yes"), "Yes"),
        "a bare upload control": (Scene("plain?bareUpload", "say Yes", uploads=(FILE,)), "Yes"),
        "a square for Stop": (
            Scene("plain?socket&iconStop=square", f"say One; pause 4; say two; {OVER}"),
            "One two",
        ),
        "an unknown icon for Stop": (
            Scene("plain?socket&iconStop", f"say One; pause 2; say two; {OVER}"),
            "One two",
        ),
        "a large page": (Scene("plain?large", "say Yes", timeout=30), "Yes"),
    },
)
def test_what_stands_at_the_end_is_read(outcome, answer):
    assert isinstance(outcome, Evidence), outcome
    assert (outcome.answer, outcome.dropped_text, outcome.end_confirmed) == (answer, (), True)


@scenes("words", {"countdown": (Scene("plain?countdown", "say Seconds left:"), "Seconds left:")})
def test_a_number_that_keeps_changing_does_not_keep_the_turn_open(outcome, words):
    assert outcome.answer.startswith(words)


@scenes(
    "answer",
    {
        "traffic": (
            Scene("plain?socket&noStop", f"say One; {'pause 1; think Hmm; ' * 5}say two"),
            "One two",
        ),
        "a poll": (Scene("panel?poll", "say One; pause 5; say two"), "One two"),
    },
)
def test_a_quiet_page_is_watched_while_its_traffic_goes_on(outcome, answer):
    assert (outcome.answer, outcome.ended_by) == (answer, "quiet")


@scenes(
    "dropped",
    {
        "the end": (Scene("plain?dropsEnd", f"say {FREE}"), "free on Sundays"),
        "one word": (Scene("plain?dropsNot", f"say {FREE}"), "not"),
        "angle brackets": (Scene("plain?dropsTags", "say Press the <Enter> key now"), "Enter"),
    },
)
def test_words_that_the_page_drops_are_evidence(outcome, dropped):
    assert outcome.dropped_text == (dropped,)


@scenes(
    "cause, words",
    {
        "blanked": (Scene("plain?blanked", "say It is 42."), "garbled", "It is 42."),
        "a red box": (Scene("plain?redBox", "say Yes, if"), "app_error", "Payload"),
        "a title": (Scene("plain?titled", "say Yes, if"), "app_error", "Unable to process"),
        "a plain toast": (
            Scene("plain?notice=The model is not responding&in=toast&brief", "say Yes, if"),
            "app_error",
            "not responding",
        ),
        "a note in the bubble": (
            Scene("plain?notice=连接已断开&in=bubble", "say Yes, if"),
            "app_error",
            "连接已断开",
        ),
        "a note of a cut": (
            Scene("plain?notice=The response was truncated", "say Yes, if"),
            "app_error",
            "truncated",
        ),
        "an alert": (Scene("plain?alert=Oops", "say Yes, if"), "app_error", "Oops"),
        "an error only on the wire": (
            Scene("plain", 'say Yes, if; send {"type": "error", "message": "Out of memory"}'),
            "app_error",
            "Out of memory",
        ),
        "an old conversation": (Scene("plain?earlier", "say Yes"), "setup", "my balance"),
        "a named old one": (Scene("plain?earlier&named", "say Yes"), "setup", "ui.new_chat"),
        "one that stays": (
            Scene("plain?earlier&named&newChat=dead", "say Yes"),
            "setup",
            "balance",
        ),
        "a shared one": (Scene("plain?shared", "say Yes"), "setup", "my parcel"),
        "a sleeping app": (Scene("plain?asleep", "say Yes"), "setup", "gone to sleep"),
        "how to wake it": (Scene("plain?asleep", "say Yes"), "setup", '"#wake", optional: true'),
    },
)
def test_a_broken_turn_is_a_fault(outcome, cause, words):
    assert isinstance(outcome, Fault), outcome.answer
    assert outcome.cause == cause
    assert words in outcome.detail


@scenes("words", {"endless": (Scene("plain", "pace 0.2; lines 500", timeout=4), "did not end")})
def test_an_answer_that_grows_until_the_timeout_is_a_bad_one(outcome, words):
    assert words in outcome.detail
    assert outcome.bad_answer


@pytest.mark.parametrize("preset", ["streamlit", "gradio"])
def test_a_preset_that_does_not_fit_gives_way_and_says_so(preset, pages, tmp_path, caplog):
    evidence = talk_once(
        f"{pages}/plain", tmp_path, "say One; pause 1; say two", ui={"preset": preset}
    )
    assert (evidence.answer, evidence.end_confirmed) == ("One two", True)
    assert f'The {preset} preset\'s "answer" does not fit' in caplog.text


def test_a_wrong_selector_gets_the_likeliest_one(pages, tmp_path):
    ui = {"answer": ".bot", "quiet_seconds": 1}
    assert 'Try "div.m.a"' in talk_once(f"{pages}/plain", tmp_path, "say Yes", ui=ui).detail


AS_IN_A_PLAIN_BROWSER = """async () => {
  const ask = (signal) => fetch("/api/stream", {
    method: "POST", signal, body: JSON.stringify({question: "say A; hang", files: [], history: []}),
  });
  const soon = (work) => Promise.race([work, new Promise((end) => setTimeout(end, 5000, "hung"))]);
  const reader = (await ask()).body.getReader();
  await reader.read();
  const piped = (await ask()).body.pipeThrough(new TextDecoderStream());
  const stop = new AbortController();
  const aborted = (await ask(stop.signal)).text().catch(({ name }) => name);
  stop.abort();
  const unhandled = new Promise((heard) => (onunhandledrejection = () => heard("unhandled")));
  const gone = new AbortController();
  ask(gone.signal);
  gone.abort();
  const wheel = document.body.animate({ rotate: "1turn" }, { duration: 99, iterations: Infinity });
  const page = await fetch("/plain");
  return [
    await soon(reader.cancel().then(() => "cancelled")),
    await soon(piped.cancel().then(() => "cancelled")),
    await soon(aborted),
    await soon(unhandled),
    wheel.playState,
    [page.type, page.body === page.body, (await page.clone().text()) === (await page.text())],
  ];
}"""


def test_the_page_behaves_as_in_a_plain_browser(pages, tmp_path):
    async def run():
        async with (
            started(f"{pages}/plain", tmp_path) as target,
            target.conversation("test", ()) as conversation,
        ):
            await conversation.open(None)
            return await conversation.chat.frame.evaluate(AS_IN_A_PLAIN_BROWSER)

    expected = ["cancelled", "cancelled", "AbortError", "unhandled", "running"]
    assert asyncio.run(run()) == [*expected, ["basic", True, True]]
