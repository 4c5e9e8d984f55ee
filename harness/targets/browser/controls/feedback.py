"""The turn that gives an answer a thumbs-up or a thumbs-down."""

import asyncio
import re

from harness.records.conversation import Action
from harness.targets.browser.addresses import bare, origin_of
from harness.targets.browser.controls.page_text import ShownLine, new_lines, quoted
from harness.targets.browser.controls.user import ChatUser, ControlFailed, passed, poll
from harness.targets.browser.page_log import LoggedRequest
from harness.targets.browser.turn import TurnOutcome

_FORM_SECONDS = 1.5
"""How long a page gets to ask for a comment."""
_SEND_SECONDS = 4
_REPLY_SECONDS = 15
_NOTICE_SECONDS = 1
_ABOUT_FEEDBACK = re.compile(
    r"feedback|vote|(?<![a-z])rat(e|ing)|like|thumb(?!nail)|score|reaction", re.IGNORECASE
)
# After a thumbs-down, a sound page may well say "Sorry" or "What went wrong?".
_NOT_SAVED = re.compile(
    r"(n[o’']t|unable to|failed to) (be )?(sav|sen[dt]|submit|record|stor)|"
    r"(feedback|rating|vote|request) (has )?failed|something went wrong|server error|"
    r"(提交|保存|发送|反馈|评价|操作|请求)失败|(无法|未能)(提交|保存|发送)|出错了|(网络|服务器?)(错误|异常)",
    re.IGNORECASE,
)


async def give_feedback(user: ChatUser, action: Action) -> TurnOutcome:
    user.last_answer(action)
    control, log = await user.require(action.name), user.tab.page_log
    called = f"The {action.name.replace('_', '-')} control"
    before, failing_before, alerts = await user.lines(), set(log.failed_addresses), len(log.alerts)

    def requests() -> list[LoggedRequest]:
        """A poll, a blocked tracker or what failed before the click is not the feedback."""
        return [
            each
            for each in log.requests.values()
            if _is_about_feedback(each)
            or (
                _may_be_feedback(each, log.origins) and bare(each.request.url) not in failing_before
            )
        ]

    async def has_sent() -> bool:
        return bool(requests() or (await user.observed())["messagesSent"])

    async def has_replies() -> bool:
        return not any(each.is_waiting for each in requests())

    async def complaint() -> str | None:
        added = new_lines(await user.lines(), before, "")
        lines = [*added, *map(ShownLine, log.alerts[alerts:])]
        told = (line for line in lines if line.place == "error" or _NOT_SAVED.search(line.text))
        return next((line.text for line in told if line.place != "button"), None)

    await user.point_at(control)  # What a pointer alone changes is no effect of the click.
    async with user.observing():
        await user.press(control, action.name)
        if await user.confirm(control, _FORM_SECONDS):
            await asyncio.sleep(_FORM_SECONDS)
        was_sent = await poll(has_sent, _SEND_SECONDS)
        has_changed = (await user.observed())["changes"]
    if not await poll(has_replies, min(_REPLY_SECONDS, action.timeout)):
        raise ControlFailed(f"{called} sent feedback, but the server did not reply.")
    shown = await poll(complaint, _NOTICE_SECONDS)
    if failed := next((each for each in requests() if each.failure), None):
        raise ControlFailed(f"{called} sent feedback that failed: {failed}.")
    if shown:
        raise ControlFailed(f"{called} made the chat show an error: {quoted(shown)}")
    if not was_sent and (log.exceptions or not has_changed):
        why = f"throws {quoted(log.exceptions[0])}" if log.exceptions else "is unchanged"
        raise ControlFailed(f"{called} did nothing: it sent no request, and the page {why}.")
    if not was_sent:
        detail = f"{called} changed the page, but sent nothing. Is the feedback lost?"
        raise ControlFailed(detail, "unsure")
    return passed(action.name, "The feedback was sent, and no request failed.", str(action))


def _is_about_feedback(logged: LoggedRequest) -> bool:
    path = bare(logged.request.url).removeprefix(origin_of(logged.request.url))
    body = (logged.request.post_data_buffer or b"")[:2000].decode(errors="replace")
    return bool(_ABOUT_FEEDBACK.search(path) or (logged.response and _ABOUT_FEEDBACK.search(body)))


def _may_be_feedback(logged: LoggedRequest, own_origins: set[str]) -> bool:
    is_blocked_tracker = (
        logged.failure and not logged.response and origin_of(logged.request.url) not in own_origins
    )
    return logged.request.method != "GET" and not is_blocked_tracker
