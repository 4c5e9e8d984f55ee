"""Turns that use the chat's controls or meet a fault, on the support assistant's plain page."""

import asyncio
from contextlib import nullcontext
from dataclasses import replace

import pytest

from harness.records.conversation import Action, FetchRequest, Question, Visitor
from harness.records.errors import Fault
from tests.chats.support import serve_support
from tests.targets.browser.talking import question, started

pytestmark = pytest.mark.slow

AT_ONCE = 10
OPEN, STORY = "When do you open?", "Tell me your story."


def do(name, text="", selector=None):
    return Action(name, text, 30, None, nullcontext, selector)


def asked(text, **options):
    return replace(question(text), **options)


def fault(kind, via, bugs=""):
    return f"via={via}&bugs={bugs}", [asked(STORY if via != "json" else OPEN, fault=kind)]


CANCEL = ["Cancel A1002", do("click", "yes cancel it")]
TYPED = asked("One <b>two</b>\nthree &amp; four", shown_as_typed=True)
EVERY_CONTROL = [
    *CANCEL,
    OPEN,
    do("edit", "Do you open on Sunday?"),
    *map(do, ("regenerate", "copy", "thumbs_up", "thumbs_down", "reload", "new_chat")),
]
TOLD = "Something went wrong"
SCENARIOS = {
    # The page's query, the turns, the last turn's outcome, and words of its detail or answer.
    "click": ("confirm", CANCEL, "pass", "cancelled"),
    "click a selector": ("", ["Help", do("click", selector="text=Track")], "pass", "order number"),
    "missing button": ("", ["Help", do("click", "Yes")], "fail", 'offers "Track an order"'),
    "dead button": ("bugs=dead_buttons", CANCEL, "fail", "did nothing"),
    "edit": ("", ["Help", OPEN, do("edit", "Do you open on Sunday?")], "pass", "closed"),
    "regenerate the same words": ("", [OPEN, "Hi", do("regenerate")], "pass", "Thank you"),
    "regenerate after a reload": ("", [OPEN, do("reload"), do("regenerate")], "pass", "9 am"),
    "dead regenerate": ("bugs=dead_buttons", [OPEN, do("regenerate")], "fail", "did nothing"),
    "reload": ("", ["Can I return it?", do("reload")], "pass", "30 days"),
    "lost history": ("bugs=lost_history", [OPEN, do("reload")], "fail", "history is lost"),
    "new chat": ("", [OPEN, do("new_chat")], "pass", "gone"),
    "dead new chat": ("bugs=dead_buttons", [OPEN, do("new_chat")], "fail", "still shows"),
    "copy": ("", [OPEN, "My password?", do("copy")], "pass", "(/help/password)"),
    "copy of a half": ("bugs=copies_half", [OPEN, do("copy")], "fail", "lacks"),
    "dead copy": ("bugs=dead_buttons", [OPEN, do("copy")], "fail", "nothing"),
    "feedback": ("", [OPEN, do("thumbs_down")], "pass", "was sent"),
    "refused feedback": ("bugs=feedback_500", [OPEN, do("thumbs_up")], "fail", "HTTP 500"),
    "dead feedback": ("bugs=dead_buttons", [OPEN, do("thumbs_up")], "fail", "did nothing"),
    "stop": ("", [asked(STORY, stop=True)], "pass", "In"),
    "dead stop": ("bugs=dead_stop", [asked(STORY, stop=True)], "fail", "still growing"),
    "stop only hides": ("bugs=stop_only_hides", [asked(STORY, stop=True)], "fail", "still growing"),
    "missing stop": ("bugs=no_stop", [asked(STORY, stop=True)], "fail", "no Stop control"),
    "stuck after stop": ("bugs=stuck", [asked(STORY, stop=True)], "fail", "take a question again"),
    "stop too late": ("via=json", [asked(OPEN, stop=True)], "unsure", "ended before Stop"),
    **{
        f"{kind} over {via}": (*fault(kind, via), "pass", TOLD)
        for kind in ("http_500", "offline", "cut_stream")
        for via in ("fetch", "events", "socket")
    },
    "cut of a whole answer": (*fault("cut_stream", "json"), "pass", TOLD),
    "cut over xhr": ("via=xhr", [asked(OPEN, fault="cut_stream")], "pass", TOLD),
    "silent 500": (*fault("http_500", "fetch", "silent"), "fail", "did not tell"),
    # The page closes the connection at the error, before the next word of this story is sent.
    **{
        f"silent cut over {via}": (
            f"via={via}&bugs=silent",
            [asked("Tell me your story slowly.", fault="cut_stream")],
            "fail",
            "did not tell",
        )
        for via in ("fetch", "events", "socket")
    },
    "stuck after a fault": (*fault("offline", "fetch", "stuck"), "fail", "take a question again"),
    "empty": ("", [do("send_empty")], "pass", "not sent"),
    "empty throws": ("bugs=throws", [do("send_empty")], "fail", "tracker is not defined"),
    "long": ("", [do("send_long")], "pass", "answered a message of"),
    "input method": ("", [asked("你好", input_method=True)], "pass", "订单"),
    "sent while composing": (
        "bugs=sends_while_composing",
        [asked("你好", input_method=True)],
        "fail",
        "unfinished message",
    ),
    "as typed": ("", [TYPED], "pass", "Thank you"),
    "markup drawn": ("bugs=runs_markup", [TYPED], "fail", "did not stay text"),
    "lines joined": ("bugs=joins_lines", [TYPED], "fail", "line breaks are lost"),
    "click that leaves the chat": ("", ["Password?", do("click", "our guide")], "fail", "left"),
    "widget: icons": ("widget", EVERY_CONTROL, "pass", "gone"),
    "widget: Chinese words": ("widget&words", EVERY_CONTROL, "pass", "gone"),
    "widget: stop": ("widget", [asked(STORY, stop=True)], "pass", "stopped"),
    "widget: dead stop": ("widget&words&bugs=dead_stop", [asked(STORY, stop=True)], "fail", "grow"),
    "widget: cut": ("widget", ["Hi", asked(STORY, fault="cut_stream")], "pass", "开小差"),
    **{
        f"widget: {bug}, {turns[-1]}": (f"widget&bugs={bug}", turns, outcome, words)
        for bug, turns, outcome, words in [
            ("mute_buttons", [CANCEL[0], replace(CANCEL[1], timeout=8)], "fail", "no new answer"),
            ("only_redraws", [OPEN, do("regenerate")], "fail", "did nothing"),
            ("edit_keeps_answer", [OPEN, do("edit", "Sunday?")], "fail", "did nothing"),
            ("lost_history", ["Hi there", do("reload")], "fail", "history is lost"),
            ("blank_new_chat", [OPEN, do("new_chat")], "fail", "chat is gone"),
            ("feedback_500", [OPEN, do("thumbs_up")], "fail", "HTTP 500"),
            ("feedback_500", [OPEN, do("thumbs_down")], "fail", "HTTP 500"),
            ("unsaved_feedback", [OPEN, do("thumbs_down")], "fail", "提交失败"),
            ("local_feedback", [OPEN, do("thumbs_up")], "unsure", "sent nothing"),
            ("no_controls", [OPEN, do("thumbs_up")], "fail", "shows no thumbs-up"),
        ]
    },
    **{
        f"widget: {bug}": (f"widget&bugs={bug}", [asked(text, fault=kind)], "fail", words)
        for bug, text, kind, words in [
            ("slow_to_draw", "I must complain.", "cut_stream", "did not tell"),
            ("unseen_notice", OPEN, "offline", "did not tell"),
            ("fails_for_ever", OPEN, "http_500", "take a question again"),
        ]
    },
}
FILES = FetchRequest(downloads=("*.csv",))
OTHERS = {
    "linked file": ("", ["Export", FILES]),
    "file behind a button": ("blob", ["Export", FILES]),
    "empty file": ("bugs=empty_download", ["Export", FILES]),
    "own confirm": ("asks", [OPEN]),
    "exception": ("bugs=throws", [OPEN]),
    "second answer": ("", [OPEN, do("thumbs_up"), OPEN]),
}


async def take_turns(target, query, turns):
    visitor = Visitor(meets_faults=any(getattr(turn, "fault", None) for turn in turns))
    evidence = None
    async with target.conversation("test", (), visitor) as conversation:
        await conversation.open(f"?{query}")
        for turn in turns:
            if isinstance(turn, Action):
                evidence = await conversation.act(turn)
                if evidence.action.outcome != "pass":
                    break
            elif isinstance(turn, FetchRequest):
                evidence = await conversation.fetch(evidence, turn)
            else:
                is_built = isinstance(turn, Question)
                evidence = await conversation.ask(turn if is_built else question(turn))
        return evidence


@pytest.fixture(scope="module")
def shop():
    with serve_support("plain") as url:
        yield url


@pytest.fixture(scope="module")
def results(request, shop, tmp_path_factory):
    """The selected scenarios share one browser, as they mostly wait."""
    chosen = {
        getattr(item, "callspec", None) and item.callspec.id for item in request.session.items
    }
    wanted = {name: row[:2] for name, row in SCENARIOS.items() if name in chosen} | OTHERS
    spec = {"ui": {"look_again_seconds": 0.3}, "keep_headers": ["X-Request-Id"]}

    async def run():
        slots = asyncio.Semaphore(AT_ONCE)
        async with started(shop, tmp_path_factory.mktemp("home"), **spec) as target:

            async def one(query, turns):
                async with slots:
                    return await take_turns(target, query, turns)

            done = await asyncio.gather(
                *(one(*row) for row in wanted.values()), return_exceptions=True
            )
        return dict(zip(wanted, done, strict=True))

    return asyncio.run(run())


@pytest.mark.parametrize("name", SCENARIOS)
def test_the_outcome_of_a_turn(results, name):
    *_, outcome, words = SCENARIOS[name]
    if isinstance(evidence := results[name], Exception):
        raise evidence
    assert evidence.action.outcome == outcome, evidence.action.detail
    assert words in f"{evidence.action.detail} {evidence.answer}"
    assert evidence.action.has_answer or evidence.page_screenshot


def test_files_are_downloaded_by_link_and_by_button(results):
    for name in ("linked file", "file behind a button"):
        (file,) = results[name].downloads
        assert (file.name, file.content.data[:17]) == ("orders.csv", b"order,state\nA1001")
    assert [file.content.data for file in results["empty file"].downloads] == [b""]


def test_a_confirm_that_no_click_of_the_case_opened_is_dismissed(results):
    assert "9 am" not in results["own confirm"].answer


def test_page_errors_and_kept_headers_are_evidence(results):
    assert results["exception"].page_errors == ("TypeError: tracker is not defined",)
    assert results["second answer"].page_errors == ()
    assert results["second answer"].response_headers["x-request-id"].startswith("answer-")


def test_each_role_logs_in_once_and_a_failed_login_is_not_repeated(shop, tmp_path):
    logins = []

    def sign_in(role):
        async def setup(conversation):
            logins.append(role)
            await conversation.open(f"/sign-in/{role}")
            if role == "locked":
                await conversation.wait_for("#missing", 0.1)

        return setup

    async def revenue(target, role):
        async with target.conversation("test", (), Visitor(role)) as conversation:
            return (await conversation.ask(question("Our revenue?"))).answer

    async def run():
        roles = {role: sign_in(role) for role in ("admin", "locked", "unused")}
        async with started(
            shop, tmp_path, {"roles": roles}, ui={"look_again_seconds": 0}
        ) as target:
            asking = (
                revenue(target, role) for role in ("admin", "admin", None, "locked", "locked")
            )
            return await asyncio.gather(*asking, return_exceptions=True)

    *answers, first, second = asyncio.run(run())
    assert ["84,200" in answer for answer in answers] == [True, True, False]
    assert all(
        isinstance(each, Fault) and 'role "locked"' in each.detail for each in (first, second)
    )
    assert sorted(logins) == ["admin", "locked"]
