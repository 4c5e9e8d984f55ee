"""One reply of the model, put together from the chunks of the Chat Completions format."""

import json
from dataclasses import dataclass, field
from time import monotonic

from pydantic import BaseModel, NonNegativeInt

from harness.records.base import Record
from harness.records.errors import Fault
from harness.records.limits import MAX_ANSWER_CHARACTERS
from harness.targets.api.faults import fault_of_event

_MAX_WITH_REASONING = 10 * MAX_ANSWER_CHARACTERS


class Call(Record):
    id: str
    name: str
    arguments: str


class Tokens(BaseModel, frozen=True):
    prompt_tokens: NonNegativeInt | None = None
    completion_tokens: NonNegativeInt | None = None


class Reply(Record):
    content: str
    reasoning: str
    calls: tuple[Call, ...]
    tokens: Tokens
    finish_reason: str | None
    first_token_seconds: float | None
    seconds: float
    cached: bool = False


class _Function(BaseModel):
    name: str | None = None
    arguments: str | dict[str, object] | None = None


class _CallPiece(BaseModel):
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


class GrowingReply:
    def __init__(self) -> None:
        self.finish_reason: str | None = None
        self.has_choice = False
        self._started = monotonic()
        self._first_token_seconds: float | None = None
        self._content: list[str] = []
        self._reasoning: list[str] = []
        self._calls: list[_GrowingCall] = []
        self._call_at: dict[int | None, _GrowingCall] = {}
        self._tokens = Tokens()
        self._size = 0

    def add(self, data: bytes) -> None:
        """Take an event of a stream, or a whole completion."""
        try:
            chunk = _Chunk.model_validate(json.loads(data))
        except (ValueError, RecursionError) as error:
            start = " ".join(data[:200].decode(errors="replace").split())
            raise Fault("app_error", f"the reply is not a chat completion: {start}") from error
        if chunk.error:
            raise fault_of_event(chunk.error)
        self._tokens = chunk.usage or self._tokens
        for choice in chunk.choices or ():
            if not choice.index:
                self.has_choice = True
                self._add_delta(choice.delta or choice.message or _Delta())
                self.finish_reason = choice.finish_reason or self.finish_reason

    def so_far(self) -> Reply:
        return Reply(
            content=_joined(self._content),
            reasoning=_joined(self._reasoning),
            calls=tuple(
                Call(
                    id=_joined([call.id or f"call_{number}"]),
                    name=_joined([call.name]),
                    arguments=_joined(call.arguments),
                )
                for number, call in enumerate(self._calls)
            ),
            tokens=self._tokens,
            finish_reason=self.finish_reason,
            first_token_seconds=self._first_token_seconds,
            seconds=monotonic() - self._started,
        )

    def _add_delta(self, delta: _Delta) -> None:
        content = delta.content
        if isinstance(content, list):
            content = "".join(part.text for part in content)
        self._append(self._content, content or delta.refusal)
        self._append(self._reasoning, delta.reasoning_content or delta.reasoning)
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
        self._size += characters
        if self._size > _MAX_WITH_REASONING:
            raise too_long()


def too_long() -> Fault:
    limit = f"{MAX_ANSWER_CHARACTERS:,} characters"
    return Fault("app_error", f"the answer is longer than the limit of {limit}")


def _joined(pieces: list[str]) -> str:
    """An emoji can arrive as two surrogates in two chunks."""
    return "".join(pieces).encode("utf-16-le", "surrogatepass").decode("utf-16-le", "replace")
