"""Turns that use a chat's own controls, stop its answer, or break its connection.

Each is a function of a `ChatUser`. It returns the turn's outcome if the control did its job, and
raises `ControlFailed` if not.
"""

from collections.abc import Awaitable, Callable

from harness.records.conversation import Action, Question
from harness.targets.browser.controls import buttons, inputs
from harness.targets.browser.controls.faults import ask_with_fault
from harness.targets.browser.controls.feedback import give_feedback
from harness.targets.browser.controls.stopping import ask_and_stop
from harness.targets.browser.controls.user import ChatUser
from harness.targets.browser.turn import TurnOutcome

_ACTIONS: dict[str, Callable[[ChatUser, Action], Awaitable[TurnOutcome]]] = {
    "click": buttons.click,
    "edit": buttons.edit,
    "regenerate": buttons.regenerate,
    "reload": buttons.reload,
    "new_chat": buttons.new_chat,
    "copy": buttons.copy,
    "thumbs_up": give_feedback,
    "thumbs_down": give_feedback,
    "send_empty": inputs.send_empty,
    "send_long": inputs.send_long,
}


def action_name(question: Question) -> str | None:
    """The name of the question's own outcome. None for an ordinary question."""
    named = {
        f"fault: {question.fault}": question.fault,
        "stop": question.stop,
        "input_method": question.input_method,
        "shown_as_typed": question.shown_as_typed,
    }
    return next((name for name, is_set in named.items() if is_set), None)


async def act(user: ChatUser, action: Action) -> TurnOutcome:
    outcome = await _ACTIONS[action.name](user, action)
    await user.move_pointer_away()
    return outcome


async def ask(user: ChatUser, question: Question) -> TurnOutcome:
    """Ask in whichever way the question says."""
    user.question = question.text
    if question.input_method:
        await inputs.compose_with_input_method(user, question.text)
    if question.fault:
        return await ask_with_fault(user, question, question.fault)
    if question.stop:
        return await ask_and_stop(user, question)
    outcome = await user.turn(question).ask()
    if question.shown_as_typed and not outcome.fault:
        await inputs.require_shown_as_typed(user, outcome.evidence)
    return outcome
