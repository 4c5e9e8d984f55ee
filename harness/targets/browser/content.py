"""What a turn shows, from the page's description of it to records."""

import json
import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from pydantic import JsonValue

from harness.records.document import Document
from harness.records.evidence import Message, ToolCall
from harness.records.limits import MAX_ANSWER_CHARACTERS
from harness.text.reasoning import split_reasoning

_TOOL_TITLE = re.compile(
    r"\W*(?:(?:used|using|calling|called|running|ran)\s+)?(?:(?:tool|function)(?: call)?\b:?\s+)?"
    r"(?:(?:已?使用|正在使用|已?调用)(?:工具)?[:：]?\s*)?[`'\"]?(?P<name>.*?)[`'\".…]*(?:\s*\(.*)?",
    re.IGNORECASE | re.DOTALL,
)
_RESULT_LABEL = re.compile(r"^\W*(output|result|输出|结果)\b[:：]?\s*(json\s)?", re.IGNORECASE)
_SCANNED_BRACES = 20

Step = dict[str, str | None]


@dataclass(frozen=True)
class TurnContent:
    answer: str
    document: Document | None
    messages: tuple[Message, ...]
    tool_calls: tuple[ToolCall, ...] | None
    has_pictures: bool
    is_hidden: bool
    """Whether an answer is in the page but not displayed."""


def read_content(report: Mapping[str, Any], steps: Sequence[Step]) -> TurnContent:
    """`report` is what `reportOf` in the page gave, and `steps` what `readSteps` gave."""
    thoughts = [step for step in steps if step["kind"] == "reasoning"]
    tools = [step for step in steps if step["kind"] == "tool"]
    messages = [
        *(Message(kind="reasoning", text=step["text"] or "") for step in thoughts),
        *(Message(kind="tool", text=f"{step['title']}\n{step['text']}".strip()) for step in tools),
        *(part for shown in report["messages"] for part in _parts(Message(**shown))),
    ]
    answer = "\n\n".join(message.text for message in messages if message.kind == "answer")
    return TurnContent(
        answer=answer[:MAX_ANSWER_CHARACTERS],
        document=None,
        messages=tuple(messages),
        tool_calls=tuple(map(_tool_call, tools)) if tools or report["showsTools"] else None,
        has_pictures=report["pictures"],
        is_hidden=report["hidden"],
    )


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
