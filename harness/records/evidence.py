"""What was observed in one turn of a conversation."""

from typing import Literal

from pydantic import JsonValue

from harness.records.base import Record
from harness.records.blob import Upload
from harness.records.capture import Capture, Reading


class Message(Record):
    kind: Literal["answer", "reasoning", "tool"]
    text: str


class ToolCall(Record):
    name: str
    args: JsonValue = None
    """None where the chat does not show them."""
    result: str | None = None


class Usage(Record):
    input_tokens: int
    output_tokens: int
    cost: float | None = None


class Evidence(Record):
    source: Literal["browser", "api", "script"] = "browser"
    prompt: str
    uploads: tuple[Upload, ...] = ()
    answer: str = ""
    """Without reasoning and tool steps."""
    messages: tuple[Message, ...] = ()
    tool_calls: tuple[ToolCall, ...] | None = None
    """None where this target gives no way to see them."""
    ended_by: str | None = None
    """The signal that decided the end of the answer. None if it never ended."""
    end_confirmed: bool = False
    """Whether that was a positive sign, and not just silence."""
    stopped_at_tool_limit: bool = False
    first_token_seconds: float | None = None
    seconds: float | None = None
    usage: Usage | None = None
    console_errors: tuple[str, ...] = ()
    failed_requests: tuple[str, ...] = ()
    capture: Capture | None = None
    reading: Reading | None = None
    """None where OCR did not run."""
