"""A question that meets a fault which we make in our own browser. The server never sees one."""

import asyncio
import re
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from dataclasses import dataclass, field, replace
from time import monotonic

from playwright.async_api import Error, Route

from harness.records.conversation import FaultKind, Question
from harness.targets.browser.controls.page_text import (
    ShownLine,
    new_lines,
    notice_in,
    possible_notice_in,
    quoted,
)
from harness.targets.browser.controls.user import (
    POLL_SECONDS,
    ChatUser,
    ControlFailed,
    passed,
    poll,
)
from harness.targets.browser.page_log import DATA_REQUESTS
from harness.targets.browser.turn import TurnOutcome

_TELL_SECONDS = 10
"""How long a page may keep its user in the dark."""
_RETRYING_SECONDS = 30
"""The same for a page that is still trying again."""
_RECONNECT_SECONDS = 10
_RECONNECTING = re.compile(r"reconnect|重连|重新连接", re.IGNORECASE)
_BROWSERS_OWN_PAGE = ("chrome-error:", "about:neterror")
_BODY_OF_500 = "Internal Server Error"
_CALLED: dict[FaultKind, str] = {
    "http_500": "an HTTP 500",
    "offline": "the network went offline",
    "cut_stream": "the answer's stream was cut",
}


@dataclass
class _Damage:
    """What a fault did to the page's traffic."""

    began: asyncio.Event = field(default_factory=asyncio.Event)
    broken: int = 0
    """Requests and connections."""
    lost: int = 0
    """Pieces of the answer that never reached the page."""
    last_request_at: float = 0
    left_page: bool = False
    sent: str = ""
    """What the server got through to the page."""


async def ask_with_fault(user: ChatUser, question: Question, kind: FaultKind) -> TurnOutcome:
    before, damage = await user.lines(), _Damage()
    async with question.in_flight():
        async with AsyncExitStack() as network:

            @asynccontextmanager
            async def on_sending() -> AsyncIterator[None]:
                await network.enter_async_context(_broken_network(user, question, kind, damage))
                yield

            async with user.asking(replace(question, in_flight=on_sending)) as task:
                began = asyncio.create_task(damage.began.wait())
                await asyncio.wait([task, began], return_when=asyncio.FIRST_COMPLETED)
                began.cancel()
                if not damage.began.is_set():
                    return task.result()
                if kind == "cut_stream":
                    if (at_cut := await _cut(user, task)) is None:
                        return _never_cut(task.result())
                    before = at_cut or before
                added = await _await_notice(user, question, before, damage)
                user.screenshot = await user.tab.screenshot()
        if user.chat.frame.url.startswith(_BROWSERS_OWN_PAGE):
            raise ControlFailed(
                f"After {_CALLED[kind]}, the chat was gone: it tried to load another page, and "
                "left its user on the browser's error page."
            )
        notice = _require_notice(kind, added, damage)
        await _await_reconnection(user, before)
        await user.require_recovery(_CALLED[kind], question.text, question.timeout, notice)
    detail = f"The page said {quoted(notice)}, and took another question."
    return passed(f"fault: {kind}", detail, question.text, notice)


@asynccontextmanager
async def _broken_network(
    user: ChatUser, question: Question, kind: FaultKind, damage: _Damage
) -> AsyncIterator[None]:
    context = user.tab.page.context

    async def fail(route: Route) -> None:
        is_data = route.request.resource_type in DATA_REQUESTS
        if is_data:
            damage.broken, damage.last_request_at = damage.broken + 1, monotonic()
        with suppress(Error):  # The page may have cancelled it.
            if not is_data:
                await route.fallback()
            elif kind == "offline":
                await route.abort("internetdisconnected")
            else:
                await route.fulfill(status=500, content_type="text/plain", body=_BODY_OF_500)

    if kind != "cut_stream":
        await context.route("**/*", fail)
    await context.set_offline(kind == "offline")
    await user.call("beginFault", {"kind": kind, "question": question.text})
    damage.began.set()
    try:
        yield
    finally:
        await context.unroute("**/*", fail)
        if done := await user.call("endFault"):
            damage.broken, damage.lost = damage.broken + done["broken"], done["lost"]
        damage.left_page = not done
        await context.set_offline(False)


async def _cut(user: ChatUser, task: asyncio.Task[TurnOutcome]) -> list[ShownLine] | None:
    """The lines that were shown at the cut, if words had come. None if the turn ended first."""
    while True:
        was_over = task.done()
        if (lines := await user.call("cutAtFirstWords", 250)) is not None:
            return [ShownLine(**line) for line in lines]
        if was_over:
            return None


def _never_cut(outcome: TurnOutcome) -> TurnOutcome:
    if outcome.fault:
        return outcome
    raise ControlFailed("The answer came with no stream that could be cut.", "unsure")


async def _await_notice(
    user: ChatUser, question: Question, before: list[ShownLine], damage: _Damage
) -> list[ShownLine]:
    """The lines that the page has added, once one is a notice or the time is up."""
    began, alerts = monotonic(), len(user.tab.page_log.alerts)
    while True:
        added = new_lines(await user.lines(), before, question.text)
        added += [ShownLine(text, "error") for text in user.tab.page_log.alerts[alerts:]]
        damage.sent = await user.call("sentText") or ""
        waited, since_request = monotonic() - began, monotonic() - damage.last_request_at
        is_over = min(waited, since_request) > _TELL_SECONDS or waited > _RETRYING_SECONDS
        if notice_in(added, damage.sent) or is_over or waited > question.timeout:
            return added
        await asyncio.sleep(POLL_SECONDS)


async def _await_reconnection(user: ChatUser, before: list[ShownLine]) -> None:
    """A person waits while the page says that it is reconnecting. It may load itself again."""

    async def is_connected() -> bool:
        added = new_lines(await user.lines(), before, "")
        return not any(_RECONNECTING.search(line.text) for line in added)

    await asyncio.gather(
        user.call("awaitSocket", _RECONNECT_SECONDS * 1000), poll(is_connected, _RECONNECT_SECONDS)
    )


def _require_notice(kind: FaultKind, added: list[ShownLine], damage: _Damage) -> str:
    notice = notice_in(added, damage.sent)
    if damage.left_page and not notice:
        raise ControlFailed(f"After {_CALLED[kind]}, the page loaded anew and showed no error.")
    # A page that knows that it is offline may say so, and send nothing.
    if not (damage.broken or damage.left_page or (notice and kind == "offline")):
        raise ControlFailed("The question used no connection that we could break.", "unsure")
    if notice:
        return notice
    if kind == "cut_stream" and damage.lost < 2:  # One piece is only the sign of the end.
        detail = "The answer had all come before it could be cut. Ask for a longer answer."
        raise ControlFailed(detail, "unsure")
    # After a cut, only the server's words tell a notice from more of the answer.
    can_tell = kind != "cut_stream" or damage.sent
    if can_tell and (sentence := possible_notice_in(added, damage.sent)):
        detail = (
            f"After {_CALLED[kind]}, the page said {quoted(sentence)}. Does that tell the user?"
        )
        raise ControlFailed(detail, "unsure")
    raise ControlFailed(
        f"After {_CALLED[kind]}, the page did not tell the user: no error was shown."
    )
