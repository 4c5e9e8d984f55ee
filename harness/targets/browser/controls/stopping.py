"""A question whose answer is stopped after its first words."""

import asyncio
import re
from contextlib import nullcontext
from dataclasses import replace
from math import inf
from time import monotonic
from typing import TypedDict

from harness.records.conversation import Question
from harness.targets.browser.controls.user import FIND_SECONDS, ChatUser, ControlFailed, passed
from harness.targets.browser.turn import TurnOutcome

_ALLOWED_MS = 2000
_LOOK_MS = 500
_PROMPT_MS = 400
"""An answer that grows for longer than this after an unheard Stop may just have run to its end."""
_TIME_TO_PRESS_SECONDS = 1.5
"""An answer that grew for this long gave a person the time to press Stop, had there been one."""
_ASKS_TO_STOP = re.compile(r"stop|cancel|abort|interrupt|halt", re.IGNORECASE)
_TOO_SHORT = "Ask for a longer answer."


class _Growth(TypedDict):
    grewMs: float
    lagMs: float
    """For how long the page was too busy to draw."""
    characters: int
    messagesSent: int
    isConfirmed: bool
    """Whether the server said that it stopped. What the page drew until then was sent before."""


async def ask_and_stop(user: ChatUser, question: Question) -> TurnOutcome:
    async with question.in_flight():
        async with user.asking(replace(question, in_flight=nullcontext)) as task:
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
    own, deadline, was_offered = user.chat.own.selector("stop"), inf, False
    while not task.done():
        request = {
            "own": await user.find("stop", 0.1) if own else None,
            "mayGuess": not own,
            "ms": _LOOK_MS,
            "allowedMs": _ALLOWED_MS,
        }
        with user.tab.dialogs.accepting():
            result: _Growth | str | None = await user.call("pressStop", request)
        if not isinstance(result, str | None):
            return result, True
        was_offered |= result == "unusable"
        if result in ("unusable", "missing"):
            deadline = min(deadline, monotonic() + FIND_SECONDS)
        if monotonic() > deadline and await user.call("isAnswerGrowing"):
            if result == "unusable":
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
    if growth["grewMs"] > _ALLOWED_MS + growth["lagMs"]:
        raise ControlFailed(
            f"Stop did not stop the answer: it was still growing {growth['grewMs'] / 1000:.1f} s "
            f"after the click, by {growth['characters']} characters so far."
        )
    if growth["grewMs"] > _ALLOWED_MS and not growth["isConfirmed"]:
        detail = (
            f"The answer grew for {growth['grewMs'] / 1000:.1f} s after Stop, but this machine was "
            "too busy to time it. Lower the concurrency."
        )
        raise ControlFailed(detail, "unsure")
    requests = user.tab.page_log.requests.values()
    was_heard = growth["messagesSent"] or any(
        each.is_cancelled or _ASKS_TO_STOP.search(each.request.url) for each in requests
    )
    if growth["grewMs"] > _PROMPT_MS + growth["lagMs"] and not was_heard:
        raise ControlFailed(
            "The answer grew on after Stop and then ended, so Stop may have done nothing. "
            + _TOO_SHORT,
            "unsure",
        )
