"""From the page's report of a turn to evidence, or to the fault that it shows."""

import re

from harness.endpoints.status import cause_of_status
from harness.records.conversation import Question
from harness.records.errors import Fault
from harness.records.evidence import Evidence
from harness.records.limits import MAX_ANSWER_CHARACTERS
from harness.records.ui import Ui
from harness.targets.browser.content import TurnContent
from harness.targets.browser.page_log import PageLog
from harness.targets.browser.page_messages import PageProblem, TurnReport

_SUMMARIES = {
    "shown": "The chat showed an error",
    "reported": "The chat's server reported an error",
    "refusedFile": "The chat refused the file",
}
_HARMLESS_ALERT = re.compile(
    r"^(?!.*(error|fail|not\b|n't|错误|失败|未|无法)).*"
    r"(copied|saved|success|thank|welcome|成功|已保存|已复制|谢谢|感谢|欢迎)",
    re.IGNORECASE | re.DOTALL,
)


def evidence_of(
    question: Question, report: TurnReport, content: TurnContent, page_log: PageLog
) -> Evidence:
    return Evidence(
        prompt=question.text,
        uploads=question.uploads,
        answer=content.answer,
        document=content.document,
        messages=content.messages,
        tool_calls=content.tool_calls,
        dropped_text=report.dropped,
        ended_by=report.ended_by,
        end_confirmed=report.confirmed,
        stopped_at_tool_limit=report.stopped_at_tool_limit,
        first_token_seconds=report.first_token_seconds,
        seconds=report.seconds,
        console_errors=tuple(page_log.console_errors),
        failed_requests=tuple(page_log.failed_requests),
    )


def fault_of(problem: PageProblem, page_log: PageLog) -> Fault:
    wait = page_log.retry_after
    match problem.kind:
        case "status":
            detail = f"{problem.address} answered with HTTP {problem.status}."
            return Fault(cause_of_status(problem.status, "question"), detail, retry_after=wait)
        case "dropped":
            return _dropped_connection(problem.address)
        case "unreachable":
            return Fault("network", f"The connection to {problem.address} failed.")
        case "tooLong":
            detail = f"The answer is longer than the limit of {MAX_ANSWER_CHARACTERS} characters."
            return Fault("app_error", detail, bad_answer=True)
    detail = _SUMMARIES[problem.kind] + (f": {problem.text}" if problem.text else ".")
    return Fault("overload" if problem.overload else "app_error", detail, retry_after=wait)


def foreign_message_fault(message: str) -> Fault:
    return Fault(
        "setup",
        "The conversation has a user's message that this case did not send, so cases could see "
        "each other's answers. Give each visitor a conversation of their own, or set ui.new_chat "
        f'to the control that starts one. The message is: "{message}"',
    )


def fault_in(
    question: Question, report: TurnReport, content: TurnContent, page_log: PageLog, own: Ui
) -> Fault | None:
    answered = bool(content.answer or content.has_pictures)
    if report.problem:
        return fault_of(report.problem, page_log)
    if report.stopped:
        return None
    if report.foreign_message:
        return foreign_message_fault(report.foreign_message)
    if broken := page_log.broken.intersection(report.addresses):
        return _dropped_connection(min(broken))
    if own.answer and report.likeliest_answer:
        return Fault(
            "setup",
            f'ui.answer: the chat replied, but nothing matches "{own.answer}". '
            f'Try "{report.likeliest_answer}".',
        )
    if alerts := [text for text in page_log.alerts if not _HARMLESS_ALERT.match(text)]:
        return Fault("app_error", f"{_SUMMARIES['shown']}: {alerts[0]}")
    if not report.ended_by:
        what = "The answer did not end" if answered else "No answer came"
        still = f" The page still had {report.hold}." if report.hold else ""
        detail = f"{what} in {question.timeout:g} s.{still}"
        return Fault("timeout", detail, bad_answer=report.still_growing)
    return _ignored_file(question, report) if answered else _absence(report, content)


def _dropped_connection(address: str) -> Fault:
    return Fault("network", f"The connection to {address} dropped before the answer ended.")


def _ignored_file(question: Question, report: TurnReport) -> Fault | None:
    for upload in question.uploads:
        if report.opened_files is not None and upload.name not in report.opened_files:
            detail = f"The chat answered without ever reading or sending {upload.name}."
            return Fault("app_error", detail)
    return None


def _absence(report: TurnReport, content: TurnContent) -> Fault:
    if content.is_hidden:
        return Fault("not_visible", "The answer is on the page, but it is hidden.")
    if report.dropped:
        detail = f'The page shows no answer, but the server sent one: "{report.dropped[0]}"'
        return Fault("garbled", detail, bad_answer=True)
    if report.likeliest_answer:
        return Fault(
            "app_error",
            "The turn ended with no answer. If the page shows one, set ui.answer: "
            f'the likeliest selector is "{report.likeliest_answer}".',
        )
    after = " after its reasoning or tool steps" if content.messages else ""
    return Fault("app_error", f"The turn ended{after} with no answer.")
