"""What was observed in one turn of a conversation."""

from typing import Literal

from pydantic import JsonValue

from harness.records.base import Record
from harness.records.blob import Blob, Upload
from harness.records.capture import Capture, Reading
from harness.records.document import Document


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


class ActionResult(Record):
    """Whether a control did its job, or the chat dealt with a fault that we made."""

    name: str
    """Such as `click`, `regenerate`, `stop` or `fault: offline`."""
    outcome: Literal["pass", "fail", "unsure"]
    detail: str = ""
    has_answer: bool = True
    """False where the turn has no whole answer to judge, as after Stop or `new_chat`."""


class LinkResult(Record):
    """What came of fetching a link in the answer."""

    url: str
    status: int | None = None
    problem: str = ""
    """Why it was not fetched, or why no response came."""


class Evidence(Record):
    source: Literal["browser", "api", "script"] = "browser"
    prompt: str
    earlier_prompts: tuple[str, ...] = ()
    """What the user said earlier in this conversation, oldest first."""
    uploads: tuple[Upload, ...] = ()
    answer: str = ""
    """The bot's words, as `Document.words` gives them."""
    document: Document | None = None
    """None for a script's output, and for evidence that was stored as a string alone."""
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
    page_errors: tuple[str, ...] | None = None
    """Uncaught exceptions, and failed requests to the chat's origin. None if not watched for."""
    dropped_text: tuple[str, ...] = ()
    """Passages of the answer that the server sent and the page never showed."""
    action: ActionResult | None = None
    """Set for a turn that uses one of the chat's controls, or makes a fault."""
    link_results: tuple[LinkResult, ...] = ()
    downloads: tuple[Upload, ...] = ()
    response_headers: dict[str, str] = {}
    """Those of the answer's response that the target's `keep_headers` names."""
    cached: bool = False
    """Whether the answer came from the API cache, so that the bot was not asked."""
    page_screenshot: Blob | None = None
    """The whole page, kept beside the answer's picture for a failure."""
    capture: Capture | None = None
    reading: Reading | None = None
    """None where OCR did not run."""
