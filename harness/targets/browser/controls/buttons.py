"""The turns that click a button or reload the page."""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import replace
from functools import partial
from time import monotonic

from playwright.async_api import ElementHandle

from harness.records.conversation import Action, Question
from harness.records.errors import Fault
from harness.records.evidence import Evidence
from harness.targets.browser.addresses import bare
from harness.targets.browser.controls.clipboard import cleared_clipboard
from harness.targets.browser.controls.page_text import (
    answer_pieces,
    first_missing,
    letters,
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
from harness.targets.browser.tab import PATIENCE
from harness.targets.browser.turn import TurnOutcome

_RESTORE_SECONDS = 8
"""How long a page gets to show, or to remove, the old messages."""
_COPY_SECONDS = 3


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
    if not outcome.fault and letters(action.text) not in letters(await user.conversation_text()):
        raise ControlFailed("After the edit, the page does not show the new question.")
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
    address = bare(user.chat.frame.url)

    async def act_and_move_away() -> None:
        await act()
        await user.move_pointer_away()

    async with user.observing():
        outcome = await user.turn(question).follow(act_and_move_away, replaces=replaces)
        observed = await user.observed()
    # A page that only draws its old answer again has brought no new one.
    is_redrawn = (
        outcome
        and outcome.evidence.answer == user.last_texts["answer"]
        and observed["hasServer"]
        and not (observed["messagesSent"] or user.tab.page_log.requests)
    )
    if not outcome or is_redrawn:
        raise ControlFailed(f"{called} did nothing: no request was sent, and no new answer came.")
    now_at = bare(user.chat.frame.url)
    if now_at != address and not outcome.login_expired and not await user.has_input():
        raise ControlFailed(f"{called} brought no new answer: it left the chat for {now_at}.")
    if (fault := outcome.fault) and not outcome.login_expired:
        is_unanswered = fault.cause == "timeout" and not outcome.evidence.answer
        if fault.cause == "app_error" or is_unanswered:
            raise ControlFailed(f"{called} brought no new answer. {fault.detail}")
    if replaces:
        user.answers.pop()
    return outcome


async def reload(user: ChatUser, action: Action) -> TurnOutcome:
    last = user.last_answer(action)
    # A welcome may have the words of the answer, but it does not have the question.
    typed = (each.prompt for each in reversed(user.answers) if not _was_clicked(each))
    question = next(typed, "")
    if letters(question) not in letters(await user.conversation_text()):
        question = ""  # The page never showed it, or showed only its start.
    if not (answer_pieces(last) or letters(question)):
        raise ControlFailed("The last answer has no words to look for after a reload.", "unsure")
    await user.tab.reload()
    await _await_chat(user, "a reload")

    async def missing_piece() -> str | None:
        shown = letters(await user.conversation_text())
        # A short answer may be a part of its own question.
        is_in_question = letters(last.answer) in letters(question)
        rest = shown.replace(letters(question), "", int(is_in_question))
        return first_missing(answer_pieces(last), rest) or first_missing([question], shown)

    if piece := await _lasting(user, missing_piece, "a reload"):
        raise ControlFailed(
            f"After a reload, the history is lost: the page no longer shows {quoted(piece)}"
        )
    return passed(action.name, "The last answer is still shown.", str(action), last.answer)


def _was_clicked(evidence: Evidence) -> bool:
    return evidence.action is not None and evidence.action.name == "click"


async def new_chat(user: ChatUser, action: Action) -> TurnOutcome:
    user.last_answer(action)
    control = await user.require("new_chat")
    longest = [max(pieces, key=len) for each in user.answers if (pieces := answer_pieces(each))]
    before = letters(await user.conversation_text())
    await _press_and_confirm(user, control)

    async def leftover() -> str | None:
        """A welcome may have the words of an answer, so these are counted."""
        shown = letters(await user.conversation_text())
        for piece in longest:
            if 0 < before.count(letters(piece)) <= shown.count(letters(piece)):
                return piece
        return user.question if await user.call("showsOwnEcho") else None

    if piece := await _lasting(user, leftover, "New chat"):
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
    async with user.observing():
        await user.press(control, "new_chat")
        if await user.confirm(control, 1):
            await asyncio.sleep(1)


async def _await_chat(user: ChatUser, after: str) -> None:
    try:
        await user.chat.await_chat()
    except Fault as fault:
        if fault.cause != "setup":
            raise
        found = "asks for a login" if user.chat.state == "login" else "has no usable input"
        raise ControlFailed(f"After {after}, the chat is gone: the page {found}.") from fault


async def _forget_conversation(user: ChatUser) -> None:
    user.question, user.answers = "", []
    await user.call("forgetConversation")
    await user.chat.await_chat()


async def _lasting(
    user: ChatUser, problem: Callable[[], Awaitable[str | None]], after: str
) -> str | None:
    """The problem, unless it goes away in time and is still away once the chat is ready."""
    deadline = monotonic() + _RESTORE_SECONDS
    while found := await problem():
        if monotonic() > deadline:
            return found
        await asyncio.sleep(POLL_SECONDS)
    await _await_chat(user, after)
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
    if not (pieces := _pieces_of_last_message(last)):
        raise ControlFailed("The last answer has no words to look for on the clipboard.", "unsure")
    if piece := first_missing(pieces, copied):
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
