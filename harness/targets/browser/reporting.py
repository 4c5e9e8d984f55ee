"""From the page's report of a turn to evidence, or to the fault that it shows."""

import json
import re
from collections.abc import Sequence
from contextlib import suppress

from pydantic import JsonValue

from harness.records.conversation import Question
from harness.records.errors import Fault
from harness.records.evidence import Evidence, Message, ToolCall
from harness.records.limits import MAX_ANSWER_CHARACTERS
from harness.records.ui import Ui
from harness.targets.browser.page_log import PageLog
from harness.targets.browser.sending import Report
from harness.text.reasoning import split_reasoning

_TOOL_TITLE = re.compile(
    r"\W*(?:(?:used|using|calling|called|running|ran)\s+)?(?:(?:tool|function)(?: call)?\b:?\s+)?"
    r"(?:(?:已?使用|正在使用|已?调用)(?:工具)?[:：]?\s*)?[`'\"]?(?P<name>.*?)[`'\".…]*(?:\s*\(.*)?",
    re.IGNORECASE | re.DOTALL,
)
_RESULT_LABEL = re.compile(r"^\W*(output|result|输出|结果)\b[:：]?\s*(json\s)?", re.IGNORECASE)
_SCANNED_BRACES = 20

Step = dict[str, str | None]


def evidence_of(
    question: Question, report: Report, steps: Sequence[Step], page_log: PageLog
) -> Evidence:
    thoughts = [step for step in steps if step["kind"] == "reasoning"]
    tools = [step for step in steps if step["kind"] == "tool"]
    messages = [
        *(Message(kind="reasoning", text=step["text"] or "") for step in thoughts),
        *(Message(kind="tool", text=f"{step['title']}\n{step['text']}".strip()) for step in tools),
        *(part for shown in report["messages"] for part in _parts(Message(**shown))),
    ]
    answer = "\n\n".join(message.text for message in messages if message.kind == "answer")
    return Evidence(
        prompt=question.text,
        uploads=question.uploads,
        answer=answer[:MAX_ANSWER_CHARACTERS],
        messages=tuple(messages),
        tool_calls=tuple(map(_tool_call, tools)) if tools or report["showsTools"] else None,
        ended_by=report.get("endedBy"),
        end_confirmed=report.get("confirmed", False),
        stopped_at_tool_limit=report.get("stoppedAtToolLimit", False),
        first_token_seconds=report["firstTokenSeconds"],
        seconds=report.get("seconds"),
        console_errors=tuple(page_log.console_errors),
        failed_requests=tuple(page_log.failed_requests),
    )


def fault_in(
    question: Question, report: Report, evidence: Evidence, page_log: PageLog, own: Ui
) -> Fault | None:
    answered = bool(evidence.answer or report["pictures"])
    if fault := report.get("fault"):
        return Fault(fault["cause"], fault["detail"], retry_after=page_log.retry_after)
    if evidence.stopped_at_tool_limit:
        return None
    if broken := page_log.broken.intersection(report["addresses"]):
        return Fault("network", f"The connection to {min(broken)} dropped during the answer.")
    if own.answer and report.get("unmatchedAnswer"):
        return Fault("setup", f'ui.answer: the chat replied, but nothing matches "{own.answer}".')
    if page_log.alerts and not answered:
        return Fault("app_error", f"The chat showed an error: {page_log.alerts[0]}")
    if not evidence.ended_by:
        what = "The answer did not end" if answered else "No answer came"
        still = f" The page still had {report['hold']}." if report["hold"] else ""
        return Fault("timeout", f"{what} in {question.timeout:g} s.{still}")
    if not answered:
        return _absence(report, evidence)
    opened = report["openedFiles"]
    ignored = [upload.name for upload in question.uploads if upload.name not in (opened or ())]
    if ignored and opened is not None:
        return Fault(
            "app_error", f"The chat answered without ever reading or sending {ignored[0]}."
        )
    return None


def _absence(report: Report, evidence: Evidence) -> Fault:
    if report["hidden"]:
        return Fault("not_visible", "The answer is on the page, but it is hidden.")
    if report.get("unmatchedAnswer"):
        return Fault("app_error", "The turn ended with no message. If it has one, set ui.answer.")
    after = " after its reasoning or tool steps" if evidence.messages else ""
    return Fault("app_error", f"The turn ended{after} with no answer.")


def _parts(message: Message) -> list[Message]:
    if message.kind != "answer":
        return [message] if message.text else []
    reasoning, answer = split_reasoning(message.text)
    parts = (Message(kind="reasoning", text=reasoning), Message(kind="answer", text=answer))
    return [part for part in parts if part.text]


def _tool_call(step: Step) -> ToolCall:
    title = _TOOL_TITLE.fullmatch(step["title"] or "")
    args, rest = _first_object(step["args"] or step["text"] or "")
    if args is None:
        args = _first_object(step["title"] or "")[0]
    result = step["result"] or _RESULT_LABEL.sub("", rest.strip()).strip()
    return ToolCall(name=title["name"] if title else "", args=args, result=result or None)


def _with_commas(text: str) -> str:
    """JSON viewers put each entry on a line of its own, with list indexes and without commas."""
    if not (tree := re.search(r'^\{\n".*^\}$', text, re.MULTILINE | re.DOTALL)):
        return text
    entries = re.sub(r"(?m)^\d+:", "", tree[0])
    entries = re.sub(r"(?m)(^|:)NULL$", r"\1null", entries)
    return text.replace(tree[0], re.sub(r"(?<=[^{\[,])\n(?![}\]])", ",\n", entries))


def _first_object(text: str) -> tuple[JsonValue, str]:
    """The first JSON object in a text, unless it is labelled as output, and what follows it."""
    text = _with_commas(text)
    for brace in list(re.finditer(r"\{", text))[:_SCANNED_BRACES]:
        if _RESULT_LABEL.match(text[: brace.start()]):
            break
        with suppress(ValueError, RecursionError):
            found, end = json.JSONDecoder().raw_decode(text, brace.start())
            return found, text[end:]
    return None, text
