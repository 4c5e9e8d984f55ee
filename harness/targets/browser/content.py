"""What a turn shows, from the page's description of it to records."""

import json
import re
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, Literal, NotRequired, TypedDict

from pydantic import JsonValue

from harness.records.document import Block, Document, Link, Source
from harness.records.evidence import Message, ToolCall
from harness.records.limits import MAX_ANSWER_CHARACTERS
from harness.text.documents import build_document, text_of, without_reasoning

_TOOL_TITLE = re.compile(
    r"\W*(?:(?:used|using|calling|called|running|ran)\s+)?(?:(?:tool|function)(?: call)?\b:?\s+)?"
    r"(?:(?:已?使用|正在使用|已?调用)(?:工具)?[:：]?\s*)?[`'\"]?(?P<name>.*?)[`'\".…]*(?:\s*\(.*)?",
    re.IGNORECASE | re.DOTALL,
)
_RESULT_LABEL = re.compile(r"^\W*(output|result|输出|结果)\b[:：]?\s*(json\s)?", re.IGNORECASE)
_SCANNED_BRACES = 20


PageBlock = dict[str, JsonValue]


class SourceList(TypedDict):
    blocks: list[PageBlock]
    isCard: bool


class ShownStep(TypedDict):
    """See `ShownStep` in `scripts/answer/tool_steps.js`."""

    kind: Literal["reasoning", "tool", "sources"]
    title: str
    args: str | None
    result: str | None
    text: str
    lists: NotRequired[list[SourceList]]
    panels: NotRequired[list[dict[str, str]]]


@dataclass(frozen=True)
class TurnContent:
    answer: str
    document: Document
    messages: tuple[Message, ...]
    tool_calls: tuple[ToolCall, ...] | None
    has_pictures: bool
    is_hidden: bool
    """Whether an answer is in the page but not displayed."""


def read_content(report: Mapping[str, Any], steps: Sequence[ShownStep]) -> TurnContent:
    """`report` is what `reportOf` in the page gave, and `steps` what `readSteps` gave."""
    tools = [step for step in steps if step["kind"] == "tool"]
    thoughts = [step["text"] for step in steps if step["kind"] == "reasoning"]
    answers = [without_reasoning(_blocks(blocks)) for blocks in report["answers"]]
    shown_thoughts = [reasoning for reasoning, _ in answers if reasoning]
    document = _document(
        [b for _, blocks in answers for b in blocks], report, steps, shown_thoughts
    )
    messages = (
        *(Message(kind="reasoning", text=text) for text in thoughts),
        *(Message(kind="tool", text=f"{step['title']}\n{step['text']}".strip()) for step in tools),
        *(Message(kind="reasoning", text=text) for text in (*report["reasoning"], *shown_thoughts)),
        *(Message(kind="answer", text=text_of(blocks)) for _, blocks in answers),
    )
    return TurnContent(
        answer=document.words[:MAX_ANSWER_CHARACTERS],
        document=document,
        messages=tuple(message for message in messages if message.text),
        tool_calls=tuple(map(_tool_call, tools)) if tools or report["showsTools"] else None,
        has_pictures=report["pictures"],
        is_hidden=report["hidden"],
    )


def read_element(blocks: Iterable[PageBlock]) -> Document:
    """An element that a step chose, from what `elementBlocks` in the page gave."""
    return build_document(_blocks(blocks))


def _document(
    blocks: list[Block], report: Mapping[str, Any], steps: Sequence[ShownStep], reasoning: list[str]
) -> Document:
    lists = [*report["sourceLists"], *(each for step in steps for each in step.get("lists", ()))]
    panels = [_panel_source(Source(**panel)) for step in steps for panel in step.get("panels", ())]
    document = build_document(blocks, [_source_blocks(each) for each in lists], panels)
    files = [Link(**file) for file in report["files"]]
    return document.model_copy(
        update={
            "buttons": tuple(report["buttons"]),
            "files": tuple(dict.fromkeys((*(file.text for file in files), *document.files))),
            "links_beside": (*document.links_beside, *files),
            "shown_beside": (*reasoning, *document.shown_beside, *report["shownBeside"]),
        }
    )


def _blocks(described: Iterable[PageBlock]) -> list[Block]:
    blocks = (_trimmed(Block.model_validate(block)) for block in described)
    return [block for block in blocks if block.text or block.kind in ("picture", "list_item")]


def _trimmed(block: Block) -> Block:
    if block.kind == "code":
        return block.model_copy(update={"text": block.text.strip("\n").rstrip()})
    return block if block.kind == "table_row" else block.stripped()


def _source_blocks(listed: SourceList) -> list[Block]:
    """A card is one source, which is the same as a list of one item."""
    blocks = _blocks(listed["blocks"])
    if not listed["isCard"]:
        return blocks
    item = [block.model_copy(update={"kind": "list_item", "depth": 1}) for block in blocks[:1]]
    return item + [block.model_copy(update={"depth": block.depth + 1}) for block in blocks[1:]]


def _panel_source(source: Source) -> Source:
    """A panel may repeat the source's title above its text."""
    return source.model_copy(update={"text": source.text.removeprefix(source.title + "\n").strip()})


def _tool_call(step: ShownStep) -> ToolCall:
    title = _TOOL_TITLE.fullmatch(step["title"])
    args, rest = _first_object(step["args"] or step["text"])
    if args is None:
        args = _first_object(step["title"])[0]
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
