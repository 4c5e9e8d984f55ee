"""A question whose answer is stopped after its first words."""

import asyncio
from contextlib import nullcontext
from dataclasses import replace
from time import monotonic
from typing import TypedDict

from harness.records.conversation import Question
from harness.targets.browser.controls.user import FIND_SECONDS, ChatUser, ControlFailed, passed
from harness.targets.browser.turn import TurnOutcome

_ALLOWED_MS = 2000
_WATCH_MS = 4000
_PROMPT_MS = 400
"""An answer that grows for longer than this after an unheard Stop may just have run to its end."""
_TIME_TO_PRESS_SECONDS = 1.5
"""An answer that grew for this long gave a person the time to press Stop, had there been one."""
_TOO_SHORT = "Ask for a longer answer."


class _Growth(TypedDict):
    grewMs: float
    characters: int
    messagesSent: int
    requestsBefore: int


async def ask_and_stop(user: ChatUser, question: Question) -> TurnOutcome:
    await user.element("input")  # The first handle to an element is slow to make.
    async with question.in_flight():
        async with user.asking(replace(question, in_flight=nullcontext)) as task:
            while not task.done() and not await user.call("awaitFirstWords", 250):
                pass
            growth, was_offered = await _press_stop(user, task)
        outcome = None if task.cancelled() or task.exception() else task.result()
        if not growth:
            return _never_pressed(user, task.result(), was_offered=was_offered)
        _require_stopped(user, growth)
        await user.require_recovery("Stop", question.text, question.timeout)
    detail = "The answer stopped, and the chat took another question."
    return passed("stop", detail, question.text, outcome.evidence.answer if outcome else "")


async def _press_stop(
    user: ChatUser, task: asyncio.Task[TurnOutcome]
) -> tuple[_Growth | None, bool]:
    """The growth, or None if the turn ended first. Then whether a Stop control was seen."""
    deadline, was_offered = monotonic() + FIND_SECONDS, False
    while not task.done():
        control = await user.find("stop", 0.1)
        was_offered |= bool(control)
        if control and await user.call("expectStopPress", control):
            requests = len(user.tab.page_log.requests)
            # Playwright's own click takes seconds on a page that is busy with a stream.
            if box := await control.bounding_box():
                x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
                with user.tab.dialogs.accepting():
                    await user.tab.page.mouse.click(x, y)
            request = {"allowedMs": _ALLOWED_MS, "watchMs": _WATCH_MS}
            growth: _Growth | None = await user.call("growthAfterStop", request)
            if growth:
                growth["requestsBefore"] = requests
                return growth, True
        elif monotonic() > deadline and await user.call("isAnswerGrowing"):
            if control:
                raise ControlFailed("The Stop control is disabled, or something covers it.")
            raise user.missing("stop", " while it answers")
    return None, was_offered or bool(await user.call("hasShownStop"))


def _never_pressed(user: ChatUser, outcome: TurnOutcome, *, was_offered: bool) -> TurnOutcome:
    if outcome.fault:
        return outcome
    evidence = outcome.evidence
    growing = (evidence.seconds or 0) - (evidence.first_token_seconds or 0)
    if not was_offered and growing > _TIME_TO_PRESS_SECONDS:
        raise user.missing("stop", " while it answers")
    raise ControlFailed(f"The answer ended before Stop could be pressed. {_TOO_SHORT}", "unsure")


def _require_stopped(user: ChatUser, growth: _Growth) -> None:
    if growth["grewMs"] > _ALLOWED_MS:
        raise ControlFailed(
            f"Stop did not stop the answer: it was still growing {growth['grewMs'] / 1000:.1f} s "
            f"after the click, by {growth['characters']} characters so far."
        )
    requests = list(user.tab.page_log.requests.values())
    has_posted = any(each.request.method != "GET" for each in requests[growth["requestsBefore"] :])
    was_heard = growth["messagesSent"] or has_posted or any(each.is_cancelled for each in requests)
    if growth["grewMs"] > _PROMPT_MS and not was_heard:
        raise ControlFailed(
            "The answer grew on after Stop and then ended, so Stop may have done nothing. "
            + _TOO_SHORT,
            "unsure",
        )
