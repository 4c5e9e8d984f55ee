"""Plain pages, with nothing given but their address."""

import pytest

from harness.records.errors import Fault
from harness.records.evidence import Evidence, ToolCall
from harness.records.limits import MAX_ANSWER_CHARACTERS
from tests.targets.browser.talking import FILE, FILE_ARRIVED, Scene, scenes

pytestmark = pytest.mark.slow

UI = {"look_again_seconds": 0}
PAUSING = "say One two; pause 4; say three."
WHOLE = "One two three."
RICH = (
    "<ol start=3><li><p>Boil</p></li><li>Stir <b>well</b></li></ol>"
    "<div><div><span>python</span><button>Copy</button></div>"
    "<pre><code>if a:\\n  b()</code></pre></div>"
    "<table><tr><th>Item</th><th>Cost</th></tr><tr><td>Tea</td><td>4</td></tr></table>"
    "<p>So <span class=katex><span><math><msup><mi>x</mi><mn>2</mn></msup></math></span>"
    "<span aria-hidden=true>x2</span></span> at 10:30<span style=display:none> secretly</span>.</p>"
)
RICH_TEXT = "3. Boil\n4. Stir well\n\nif a:\n  b()\n\nItem | Cost\nTea | 4\n\nSo x^2 at 10:30."


@scenes(
    "answer, ended_by",
    {
        "no sign but silence": (Scene("terminal", PAUSING), WHOLE, "quiet"),
        "typing dots that go at once": (Scene("terminal?dots", PAUSING), WHOLE, "quiet"),
        "a polled answer pauses": (Scene("panel?poll", PAUSING), WHOLE, "quiet"),
        "a late welcome by socket": (
            Scene("terminal?welcome&done", "pause 3; say Yes"),
            "Yes",
            "last frame",
        ),
        "the stream pauses": (Scene("bubbles", PAUSING), WHOLE, "stream closed"),
        "an event stream pauses": (Scene("panel", PAUSING), WHOLE, "stream closed"),
        "a socket pauses": (Scene("terminal?done", PAUSING), WHOLE, "last frame"),
        "a stop button": (Scene("bubbles?stop", PAUSING), WHOLE, "stop button gone"),
        "an empty bubble fills late": (Scene("bubbles", "pause 4; say Yes"), "Yes", None),
        "a still header comes first": (Scene("bubbles?header", "pause 4; say Yes"), "Yes", None),
        "never network-idle": (Scene("bubbles?restless", PAUSING), WHOLE, "stream closed"),
        "a late welcome": (Scene("bubbles?welcome", "pause 3; say Yes"), "Yes", None),
        "two messages": (Scene("bubbles", "say One; pause 2; next; say Two"), "One\n\nTwo", None),
        "a faded copy": (Scene("bubbles?faded", "say Old", "pause 2; say New"), "New", None),
        "the list drops messages": (Scene("bubbles?drop", "say Old", "say New"), "New", None),
        "the list is redrawn": (
            Scene("bubbles?redraw", "say Old", "pause 1; say New"),
            "New",
            None,
        ),
        "the same answer": (Scene("bubbles", "say Yes", "say Yes"), "Yes", None),
        "the same in a short list": (Scene("bubbles?drop&redraw", "say No", "say No"), "No", None),
        "the same in one box": (Scene("panel", "say 北京", "say 北京"), "北京", None),
        "a page from the server": (Scene("form", "say A", "say A"), "A", "page loaded"),
        "a conversation": (Scene("bubbles", "Hello", "history"), "Earlier: Hello", None),
        "several lines": (Scene("terminal?done", "One\nTwo"), "You asked: One\nTwo", None),
        "Chinese": (Scene("bubbles", "发票总额是多少？"), "You asked: 发票总额是多少？", None),
        "only Ctrl+Enter sends": (Scene("terminal?done&control", "say Yes"), "Yes", None),
        "under a dialog": (Scene("bubbles?dialog", "say Yes"), "Yes", None),
        "an altered echo": (Scene("bubbles?signed", "pause 1; say Yes"), "Yes", None),
        "a button that stops nothing": (Scene("bubbles?offer", "say Yes"), "Yes", None),
        "a log that is one text": (Scene("log?text", "say Old", "say New"), "New", None),
        "a log of bare lines": (Scene("log?breaks", "say Old", "say New"), "New", None),
        "bold speakers": (Scene("log?bold", "say Old", "say It is <b>4</b>."), "It is 4.", None),
        "newest first": (Scene("log?newest", "say Old", "say New"), "New", None),
        "in a frame": (Scene("shop?open", "say Yes"), "Yes", None),
        "behind a launcher": (Scene("shop", "say Yes"), "Yes", None),
        "an answer like a time": (Scene("bubbles", "say 10:30"), "10:30", None),
        "unnamed trimmings": (Scene("unnamed?footers", "say Old", "say Yes"), "Yes", None),
        "names in a table": (Scene("unnamed?table", "say 10:30"), "10:30", None),
        "times in far bubbles": (
            Scene("unnamed?bare&corners", "say It is Paris in France"),
            "It is Paris in France",
            None,
        ),
        "a first line like a name": (
            Scene("unnamed?bare", "say Paris<p>It is big.</p>"),
            "Paris\n\nIt is big.",
            None,
        ),
        "the bot's own small print": (
            Scene("unnamed?footers", "say <p>Yes</p><p style=font-size:11px>Or not</p>"),
            "Yes\n\nOr not",
            None,
        ),
        "a slow upload": (Scene("bubbles", "files", uploads=(FILE,)), FILE_ARRIVED, None),
        "a harmless toast": (Scene("bubbles?toast=Chat saved", "say Yes"), "Yes", None),
        "lists, code, tables, maths": (Scene("bubbles?html", f"say {RICH}"), RICH_TEXT, None),
    },
)
def test_the_answer_is_read_whole_and_alone(outcome, answer, ended_by):
    assert isinstance(outcome, Evidence), outcome
    assert outcome.answer == answer
    assert outcome.ended_by == (ended_by or outcome.ended_by)
    assert outcome.end_confirmed == (ended_by != "quiet")
    assert 0 < outcome.first_token_seconds <= outcome.seconds
    assert outcome.capture.lines
    assert not outcome.capture.flaws


@scenes(
    "reasoning",
    {
        "think tags": (Scene("bubbles", "say <think>Maybe Rome</think> Paris"), "Maybe Rome"),
        "tags as HTML": (
            Scene("bubbles?html", "say <think>Maybe Rome</think> Paris"),
            "Maybe Rome",
        ),
        "triangles": (Scene("bubbles", "say ◁think▷Maybe Rome◁/think▷ Paris"), "Maybe Rome"),
        "a closing tag": (Scene("bubbles", "say Maybe Rome</think> Paris"), "Maybe Rome"),
        "grey text under a title": (Scene("unnamed?bare&muses", "say Paris"), "Maybe Rome"),
        "a folded block": (Scene("bubbles", "think Maybe Rome; say Paris"), "Maybe Rome"),
    },
)
def test_reasoning_is_kept_apart(outcome, reasoning):
    assert outcome.answer == "Paris"
    assert [m.text for m in outcome.messages if m.kind == "reasoning"] == [reasoning]


@scenes(
    "cause, words",
    {
        "an endless spinner": (
            Scene("bubbles?spinner", "say Yes", timeout=8),
            "timeout",
            "spinner",
        ),
        "an unnamed spinner": (Scene("unnamed?wheel", "say Yes", timeout=8), "timeout", "spinner"),
        "only a greyed copy": (
            Scene("unnamed?bare&stale", "say Old", "pause 0"),
            "app_error",
            "no answer",
        ),
        "only trimmings": (Scene("unnamed?footers", "pause 0"), "app_error", "no answer"),
        "a politely refused file": (
            Scene("unnamed", "say Yes", uploads=(FILE,)),
            "app_error",
            "Only PDF",
        ),
        "a file refused after sending": (
            Scene("unnamed?late", "say Yes", uploads=(FILE,)),
            "app_error",
            "not supported",
        ),
        "an endless stream": (Scene("bubbles", "say Yes; hang", timeout=8), "timeout", "stream"),
        "only the echo": (Scene("terminal", "hang", timeout=8), "timeout", "No answer"),
        "only a status": (Scene("panel", "pause 0"), "app_error", "no answer"),
        "only a welcome": (Scene("terminal?welcome", "hang", timeout=12), None, "o answer"),
        "only an old answer": (
            Scene("bubbles?redraw", "say Old", "pause 0"),
            "app_error",
            "no answer",
        ),
        "only the log so far": (Scene("log?text", "say Old", "pause 0"), "app_error", "no answer"),
        "only reasoning": (Scene("bubbles?stop", "say <think>Hmm"), "app_error", "reasoning"),
        "a hidden answer": (Scene("bubbles?hidden&stop", "say Yes"), "not_visible", "hidden"),
        "a broken stream": (Scene("bubbles", "say Yes; pause 1; crash"), "network", "dropped"),
        "a broken event stream": (Scene("panel", "say Yes; pause 1; crash"), "network", "dropped"),
        "a broken socket": (Scene("terminal", "say Yes; pause 1; crash"), "network", "dropped"),
        "HTTP 500": (Scene("bubbles", "status 500"), "app_error", "500"),
        "an error page": (Scene("form", "crash"), "app_error", "500"),
        "HTTP 503": (Scene("bubbles", "status 503"), "overload", "503"),
        "an error toast": (Scene("bubbles?toast=Request failed", "say Yes"), "app_error", "failed"),
        "a rate limit": (Scene("bubbles?toast=Rate limit reached", "say Yes"), "overload", "limit"),
        "the page's own apology": (
            Scene("bubbles?apology&stop", "pause 1"),
            "overload",
            "Too many",
        ),
        "a refused file": (
            Scene("bubbles?refuse", "say Yes", uploads=(FILE,)),
            "app_error",
            "allowed",
        ),
        "a failed upload": (
            Scene("bubbles?upload=413", "say Yes", uploads=(FILE,)),
            "app_error",
            "413",
        ),
        "a wrong file type": (
            Scene("bubbles?accept=.pdf", "say Yes", uploads=(FILE,)),
            "app_error",
            "accept",
        ),
        "an ignored file": (
            Scene("bubbles?deaf", "say Yes", uploads=(FILE,)),
            "app_error",
            "picture.png",
        ),
        "no way to attach": (Scene("panel", "say Yes", uploads=(FILE,)), "setup", "ui.upload"),
        "no such page": (Scene("nothing", "say Yes"), "setup", "404"),
        "a login": (Scene("open/login", "say Yes"), "setup", "login"),
        "too long": (
            Scene("panel", "say " + "x" * (MAX_ANSWER_CHARACTERS + 1)),
            "app_error",
            "limit",
        ),
    },
)
def test_no_answer_is_taken_from_a_turn_that_went_wrong(outcome, cause, words):
    assert isinstance(outcome, Fault), outcome.answer
    assert outcome.cause == (cause or outcome.cause)
    assert words in outcome.detail
    assert outcome.evidence.capture.screenshot.data.startswith(b"\x89PNG")


@scenes("seconds", {"429": (Scene("bubbles", "status 429"), 7)})
def test_overload_says_how_long_to_wait_and_hides_the_query(outcome, seconds, pages):
    assert (outcome.cause, outcome.retry_after) == ("overload", seconds)
    assert outcome.evidence.failed_requests == (f"POST {pages}/api/stream: HTTP 429",)


@scenes("words", {"broken": (Scene("bubbles", "say Yes; crash"), "broke off")})
def test_console_errors_are_evidence(outcome, words):
    assert words in outcome.evidence.console_errors[0]


@scenes(
    "calls",
    {
        "shown": (
            Scene("bubbles", 'tool add {"a": 1}; say 2'),
            (ToolCall(name="add", args={"a": 1}),),
        ),
        "unknown": (Scene("bubbles", "say 2"), None),
    },
)
def test_tool_steps_are_read_where_they_are_shown(outcome, calls):
    assert (outcome.answer, outcome.tool_calls) == ("2", calls)


@scenes("limit", {"loop": (Scene("bubbles?stop", "loop", max_tool_calls=3), 3)})
def test_a_looping_agent_is_stopped(outcome, limit):
    assert outcome.stopped_at_tool_limit
    assert limit < len(outcome.tool_calls) < 100


@scenes(
    "count", {"img": (Scene("bubbles", "image"), 1), "canvas": (Scene("panel?canvas", "say 42"), 1)}
)
def test_a_picture_is_an_answer(outcome, count):
    assert (outcome.answer, len(outcome.capture.pictures)) == ("", count)


@scenes("count", {"120 lines": (Scene("bubbles", "lines 120"), 120)})
def test_a_long_answer_under_a_sticky_composer_is_captured_whole(outcome, count):
    expected = [f"Line {number} of the answer." for number in range(1, count + 1)]
    assert [line.text.strip() for line in outcome.capture.lines] == expected
    assert not outcome.capture.flaws
