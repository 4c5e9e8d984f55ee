"""The turns that click a button or reload the page."""

import asyncio
import re
from collections.abc import Awaitable, Callable
from dataclasses import replace
from functools import partial
from time import monotonic

from playwright.async_api import ElementHandle

from harness.records.conversation import Action, Question
from harness.records.evidence import Evidence
from harness.targets.browser.addresses import bare, origin_of
from harness.targets.browser.controls.clipboard import cleared_clipboard
from harness.targets.browser.controls.page_text import (
    ShownLine,
    answer_pieces,
    conversation_text,
    first_missing,
    letters,
    new_lines,
    notice_in,
    quoted,
)
from harness.targets.browser.controls.user import (
    FIND_SECONDS,
    POLL_SECONDS,
    ChatUser,
    ControlFailed,
    passed,
    poll,
)
from harness.targets.browser.page_log import LoggedRequest
from harness.targets.browser.tab import PATIENCE
from harness.targets.browser.turn import TurnOutcome

_RESTORE_SECONDS = 8
"""How long a page gets to show, or to remove, the old messages."""
_COPY_SECONDS = 3
_FEEDBACK_SECONDS = 1.5
"""How long after the click a request counts as the feedback's."""
_REPLY_SECONDS = 15
_ABOUT_FEEDBACK = re.compile(r"feedback|vote|rat(e|ing)|like|thumb|score", re.IGNORECASE)


async def click(user: ChatUser, action: Action) -> TurnOutcome:
    called = f'The button "{action.selector or action.text}"'
    if action.selector:
        found = await user.tab.locate(action.selector, PATIENCE)
        control = await found.first.element_handle() if found else None
        label = " ".join((await control.text_content() or "").split()) if control else ""
    else:
        request = {"label": action.text, "texts": user.last_texts, "ms": FIND_SECONDS * 1000}
        control, label = await user.element("findLabelled", request), action.text
    if not control:
        labels = ", ".join(map(quoted, await user.call("offeredLabels", user.last_texts) or ()))
        offered = f"The last answer offers {labels or 'no buttons'}."
        raise ControlFailed(f"{called} is not on the page. {offered}")
    outcome = await _answer_to(user, action, label, partial(user.press, control, called), called)
    user.question = label
    return replace(outcome, evidence=outcome.evidence.model_copy(update={"prompt": str(action)}))


async def regenerate(user: ChatUser, action: Action) -> TurnOutcome:
    user.last_answer(action)
    press = partial(user.press, await user.require("regenerate"), "regenerate")
    return await _answer_to(user, action, user.question, press, "The Regenerate control")


async def edit(user: ChatUser, action: Action) -> TurnOutcome:
    user.last_answer(action)
    dialogs, control = user.tab.dialogs, await user.require("edit")
    prompts = dialogs.prompts
    await user.press(control, "edit")
    if dialogs.prompts > prompts:  # The page asks in a prompt(), which was dismissed this time.
        dialogs.prompt_answer = action.text
        send: Callable[[], Awaitable[object]] = partial(user.press, control, "edit")
    else:
        send = await _fill_editor(user, action.text)
    try:
        outcome = await _answer_to(user, action, action.text, send, "Sending the edited question")
    finally:
        dialogs.prompt_answer = None
    user.question = action.text
    return outcome


async def _fill_editor(user: ChatUser, text: str) -> Callable[[], Awaitable[object]]:
    """Gives the function that sends the new text."""
    editor = await user.element(
        "findEditor", {"question": user.question, "ms": FIND_SECONDS * 1000}
    )
    if not editor:
        raise ControlFailed("The Edit control was clicked, but no field offers the question.")
    await editor.fill(text)
    if button := await user.element("findEditorSubmit", editor):
        return partial(user.press, button, "The button that sends the edited question")
    return partial(editor.press, "Enter")


async def _answer_to(
    user: ChatUser, action: Action, text: str, act: Callable[[], Awaitable[object]], called: str
) -> TurnOutcome:
    """A fault is the control's, unless the network, the load or a slow answer explains it."""
    question = Question(text, (), action.timeout, action.max_tool_calls, action.in_flight)
    replaces = action.name != "click"
    outcome = await user.turn(question).follow(act, replaces=replaces)
    if not outcome:
        raise ControlFailed(f"{called} did nothing: no request was sent, and no new answer came.")
    if (fault := outcome.fault) and not outcome.login_expired:
        is_unanswered = fault.cause == "timeout" and not outcome.evidence.answer
        if fault.cause == "app_error" or is_unanswered:
            raise ControlFailed(f"{called} brought no new answer. {fault.detail}")
    if replaces:
        user.answers.pop()
    return outcome


async def reload(user: ChatUser, action: Action) -> TurnOutcome:
    last = user.last_answer(action)
    await user.tab.reload()
    await user.chat.await_chat()

    async def missing_piece() -> str | None:
        shown = letters(conversation_text(await user.lines()))
        asked = letters(user.question)
        # A short answer may be a part of its own question.
        is_in_question = letters(last.answer) in asked
        return first_missing(answer_pieces(last), shown.replace(asked, "", int(is_in_question)))

    if piece := await _lasting(user, missing_piece):
        raise ControlFailed(
            f"After a reload, the history is lost: the page no longer shows {quoted(piece)}"
        )
    return passed(action.name, "The last answer is still shown.", str(action), last.answer)


async def new_chat(user: ChatUser, action: Action) -> TurnOutcome:
    user.last_answer(action)
    control = await user.require("new_chat")
    longest = [max(pieces, key=len) for each in user.answers if (pieces := answer_pieces(each))]
    before = letters(conversation_text(await user.lines()))
    await _press_and_confirm(user, control)

    async def leftover() -> str | None:
        """A welcome may have the words of an answer, so these are counted."""
        shown = letters(conversation_text(await user.lines()))
        for piece in longest:
            if 0 < before.count(letters(piece)) <= shown.count(letters(piece)):
                return piece
        return user.question if await user.call("showsOwnEcho") else None

    if piece := await _lasting(user, leftover):
        raise ControlFailed(f"After New chat, the page still shows the old message {quoted(piece)}")
    await _forget_conversation(user)
    return passed(action.name, "The old messages are gone.", str(action))


async def start_new_chat(user: ChatUser) -> bool:
    """Leave a conversation that someone else began. False if the page has no control for it."""
    try:
        if not (control := await user.find("new_chat", 1)):
            return False
        await _press_and_confirm(user, control)
    except ControlFailed:
        return False
    await _forget_conversation(user)
    return True


async def _press_and_confirm(user: ChatUser, control: ElementHandle) -> None:
    await user.press(control, "new_chat")
    if await user.confirm_dialog(control, 1):
        await asyncio.sleep(1)


async def _forget_conversation(user: ChatUser) -> None:
    user.question, user.answers = "", []
    await user.call("forgetConversation")
    await user.chat.await_chat()


async def _lasting(user: ChatUser, problem: Callable[[], Awaitable[str | None]]) -> str | None:
    """The problem, unless it goes away in time and is still away when we look again."""
    deadline = monotonic() + _RESTORE_SECONDS
    while found := await problem():
        if monotonic() > deadline:
            return found
        await asyncio.sleep(POLL_SECONDS)
    await asyncio.sleep(user.chat.ui.look_again_seconds)
    return await problem()


async def copy(user: ChatUser, action: Action) -> TurnOutcome:
    last = user.last_answer(action)
    control = await user.require("copy")
    async with user.clipboard_lock, cleared_clipboard(user.tab.page) as paste:
        await user.press(control, "copy")
        copied = await poll(paste, _COPY_SECONDS)
    if not copied:
        raise ControlFailed("The Copy control put nothing on the clipboard.")
    if piece := first_missing(_pieces_of_last_message(last), copied):
        raise ControlFailed(
            f"The Copy control did not copy the answer: the clipboard holds {quoted(copied)}, "
            f"which lacks {quoted(piece)}"
        )
    return passed(action.name, "The clipboard holds the answer.", str(action), copied)


def _pieces_of_last_message(evidence: Evidence) -> list[str]:
    """Where an answer is several messages, each has a Copy control of its own."""
    pieces = answer_pieces(evidence)
    said = [message.text for message in evidence.messages if message.kind == "answer"]
    own = list(pieces)
    while len(said) > 1 and own and first_missing(own, said[-1]):
        del own[0]
    return own or pieces


async def give_feedback(user: ChatUser, action: Action) -> TurnOutcome:
    user.last_answer(action)
    control, log = await user.require(action.name), user.tab.page_log
    called = f"The {action.name.replace('_', '-')} control"
    before = await user.lines()
    failing_before = set(log.failed_addresses)
    log.requests.clear()
    alerts = len(log.alerts)
    await user.call("beginObserving")
    await user.press(control, action.name)
    if await user.confirm_dialog(control, _FEEDBACK_SECONDS):  # It may ask for a comment.
        await asyncio.sleep(_FEEDBACK_SECONDS)
    caused = [
        each for each in log.requests.values() if bare(each.request.url) not in failing_before
    ]
    sent = [each for each in caused if each.request.method != "GET" or _is_feedback(each)]

    async def have_replies() -> bool:
        return not any(each.is_waiting for each in sent)

    if not await poll(have_replies, min(_REPLY_SECONDS, action.timeout)):
        raise ControlFailed(f"{called} sent feedback, but the server did not reply.")
    for each in filter(lambda each: each.failure, caused):
        # A blocked tracker is no fault of the feedback.
        if each.response or origin_of(each.request.url) in log.origins or _is_feedback(each):
            raise ControlFailed(f"{called} sent feedback that failed: {each}.")
    added = new_lines(await user.lines(), before, "")
    errors = [line.text for line in added if line.place == "error"]
    if shown := next(iter(errors), None) or _error_in(log.alerts[alerts:]):
        raise ControlFailed(f"{called} made the chat show an error: {quoted(shown)}.")
    observed = await user.call("observed")
    await user.call("endObservedTurn")
    if observed and not (caused or added or observed["messagesSent"] or observed["changes"]):
        raise ControlFailed(f"{called} did nothing: it sent no request, and the page is unchanged.")
    return passed(action.name, "No request that the feedback caused has failed.", str(action))


def _is_feedback(logged: LoggedRequest) -> bool:
    return bool(_ABOUT_FEEDBACK.search(bare(logged.request.url)))


def _error_in(alerts: list[str]) -> str | None:
    return notice_in(ShownLine(text) for text in alerts if "sorry" not in text.lower())
