"""One reply of the model, put together from the chunks of the Chat Completions format."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, field
from time import monotonic

from pydantic import BaseModel, JsonValue, NonNegativeInt

from harness.endpoints.faults import fault_of_event
from harness.records.base import Record
from harness.records.errors import Fault
from harness.records.limits import MAX_ANSWER_CHARACTERS

_MAX_WITH_REASONING = 10 * MAX_ANSWER_CHARACTERS


class Call(Record):
    id: str
    name: str
    arguments: str
    other_fields: dict[str, JsonValue] = {}
    """What the provider added to the call, and wants back."""


class _TokenDetails(BaseModel, frozen=True):
    reasoning_tokens: NonNegativeInt | None = None


class Tokens(BaseModel, frozen=True):
    prompt_tokens: NonNegativeInt | None = None
    completion_tokens: NonNegativeInt | None = None
    total_tokens: NonNegativeInt | None = None
    completion_tokens_details: _TokenDetails | None = None

    @property
    def output_tokens(self) -> int:
        """With reasoning, which xAI and Gemini count outside `completion_tokens`."""
        completion = self.completion_tokens or 0
        if self.total_tokens and self.prompt_tokens is not None:
            return max(completion, self.total_tokens - self.prompt_tokens)
        details = self.completion_tokens_details
        reasoning = (details and details.reasoning_tokens) or 0
        return completion + reasoning if reasoning > completion else completion


class ModelReply(Record):
    content: str
    reasoning: str
    has_reasoning_content: bool = False
    """Whether the provider used that field, even to leave it empty."""
    calls: tuple[Call, ...]
    tokens: Tokens
    finish_reason: str | None
    first_token_seconds: float | None
    seconds: float
    cached: bool = False


class _Function(BaseModel):
    name: str | None = None
    arguments: str | dict[str, object] | None = None


class _CallPiece(BaseModel, extra="allow"):
    type: str | None = None
    index: int | None = None
    id: str | None = None
    function: _Function = _Function()


class _TextPart(BaseModel):
    text: str = ""


class _Delta(BaseModel):
    content: str | list[_TextPart] | None = None
    refusal: str | None = None
    reasoning_content: str | None = None
    reasoning: str | None = None
    tool_calls: list[_CallPiece] | None = None


class _Choice(BaseModel):
    index: int | None = None
    delta: _Delta | None = None
    message: _Delta | None = None
    finish_reason: str | None = None


class _Chunk(BaseModel):
    choices: list[_Choice] | None = None
    usage: Tokens | None = None
    error: object = None


@dataclass
class _GrowingCall:
    id: str = ""
    name: str = ""
    arguments: list[str] = field(default_factory=list)
    other_fields: dict[str, JsonValue] = field(default_factory=dict)


class GrowingReply:
    def __init__(self) -> None:
        self.finish_reason: str | None = None
        self.has_choice = False
        self.headers: Mapping[str, str] = {}
        self._has_reasoning_content = False
        self._grew_at: float | None = None
        self._ended: float | None = None
        self._started = monotonic()
        self._first_token_seconds: float | None = None
        self._content: list[str] = []
        self._reasoning: list[str] = []
        self._calls: list[_GrowingCall] = []
        self._call_at: dict[int | None, _GrowingCall] = {}
        self._tokens = Tokens()
        self._size = 0

    def add(self, data: bytes) -> str:
        """Take an event of a stream, or a whole completion. Returns the text that it adds."""
        known = len(self._content)
        try:
            chunk = _Chunk.model_validate(json.loads(data))
        except (ValueError, RecursionError) as error:
            said = " ".join(data.decode(errors="replace").split())
            raise Fault("app_error", f"the reply is not a chat completion: {said}") from error
        if chunk.error:
            raise fault_of_event(chunk.error)
        self._tokens = chunk.usage or self._tokens
        for choice in chunk.choices or ():
            if not choice.index:
                self.has_choice = True
                self._add_delta(choice.delta or choice.message or _Delta())
                self.finish_reason = choice.finish_reason or self.finish_reason
        return _joined(self._content[known:])

    def is_growing(self, within: float) -> bool:
        """Whether anything arrived in the last so many seconds."""
        return self._grew_at is not None and monotonic() - self._grew_at < within

    def finish(self) -> None:
        self._ended = monotonic()

    def so_far(self) -> ModelReply:
        return ModelReply(
            content=_joined(self._content),
            reasoning=_joined(self._reasoning),
            has_reasoning_content=self._has_reasoning_content,
            calls=tuple(
                Call(
                    id=_joined([call.id or f"call_{number}"]),
                    name=_joined([call.name]),
                    arguments=_joined(call.arguments),
                    other_fields=call.other_fields,
                )
                for number, call in enumerate(self._calls)
            ),
            tokens=self._tokens,
            finish_reason=self.finish_reason,
            first_token_seconds=self._first_token_seconds,
            seconds=(self._ended or monotonic()) - self._started,
        )

    def _add_delta(self, delta: _Delta) -> None:
        content = delta.content
        if isinstance(content, list):
            content = "".join(part.text for part in content)
        self._append(self._content, content or delta.refusal)
        self._append(self._reasoning, delta.reasoning_content or delta.reasoning)
        self._has_reasoning_content |= "reasoning_content" in delta.model_fields_set
        for piece in delta.tool_calls or ():
            self._add_call(piece)

    def _add_call(self, piece: _CallPiece) -> None:
        """Some servers number no calls, or all alike, and tell them apart by id alone."""
        name, arguments = piece.function.name, piece.function.arguments
        call = self._call_at.get(piece.index)
        is_another = piece.id != call.id if call and piece.id else piece.index is None
        if call is None or (name and call.name and is_another):
            call = self._call_at[piece.index] = _GrowingCall()
            self._calls.append(call)
        call.id, call.name = call.id or piece.id or "", call.name or name or ""
        call.other_fields |= {k: v for k, v in (piece.model_extra or {}).items() if v is not None}
        self._count(len(name or "") + 1)
        written = json.dumps(arguments) if isinstance(arguments, dict) else arguments
        self._append(call.arguments, written)

    def _append(self, pieces: list[str], text: str | None) -> None:
        if text:
            self._count(len(text))
            pieces.append(text)

    def _count(self, characters: int) -> None:
        if self._first_token_seconds is None:
            self._first_token_seconds = monotonic() - self._started
        self._grew_at = monotonic()
        self._size += characters
        if self._size > _MAX_WITH_REASONING:
            raise too_long()


def too_long() -> Fault:
    limit = f"{MAX_ANSWER_CHARACTERS:,} characters"
    return Fault("app_error", f"the answer is longer than the limit of {limit}", bad_answer=True)


def _joined(pieces: list[str]) -> str:
    """An emoji can arrive as two surrogates in two chunks."""
    return "".join(pieces).encode("utf-16-le", "surrogatepass").decode("utf-16-le", "replace")
