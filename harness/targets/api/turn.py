"""The replies and tool calls of one turn, and the evidence that they make."""

from dataclasses import dataclass, field

from harness.endpoints.reply import Call, GrowingReply, ModelReply
from harness.records.api import Prices
from harness.records.conversation import Question
from harness.records.evidence import Evidence, Message, ToolCall, Usage
from harness.records.limits import MAX_ANSWER_CHARACTERS
from harness.targets.api.toolbox import arguments_of
from harness.text.markdown import read_markdown
from harness.text.reasoning import split_reasoning


@dataclass
class GrowingTurn:
    question: Question
    prices: Prices | None
    keep_headers: tuple[str, ...]
    latest: GrowingReply = field(default_factory=GrowingReply)
    calls: list[ToolCall] = field(default_factory=list)
    _replies: list[ModelReply] = field(default_factory=list)
    _shown_thoughts: list[str] = field(default_factory=list)
    """Reasoning that came inside the content, which any client of the API would display."""
    _messages: list[Message] = field(default_factory=list)

    def add_reply(self, reply: ModelReply) -> str:
        """Returns what it says to the user."""
        thought, said = split_reasoning(reply.content)
        self._replies.append(reply)
        if thought:
            self._shown_thoughts.append(thought)
        if reasoning := f"{reply.reasoning}\n{thought}".strip():
            self._messages.append(Message(kind="reasoning", text=reasoning))
        if said := said.strip():
            self._messages.append(Message(kind="answer", text=said))
        return said

    def add_call(self, call: Call, result: str | None) -> None:
        self.calls.append(ToolCall(name=call.name, args=arguments_of(call), result=result))
        self._messages.append(Message(kind="tool", text=f"{call.name}({call.arguments})"))

    @property
    def answer(self) -> str:
        return "\n\n".join(said.text for said in self._messages if said.kind == "answer")

    def evidence(self, ended_by: str | None, *, at_tool_limit: bool = False) -> Evidence:
        cached = any(reply.cached for reply in self._replies)
        document = read_markdown(self.answer[:MAX_ANSWER_CHARACTERS])
        beside = (*document.shown_beside, *self._shown_thoughts)
        document = document.model_copy(update={"shown_beside": beside})
        headers = self.latest.headers
        kept = [name.lower() for name in self.keep_headers if name.lower() in headers]
        return Evidence(
            source="api",
            prompt=self.question.text,
            uploads=self.question.uploads,
            answer=document.words,
            document=document,
            response_headers={name: headers[name] for name in kept},
            messages=tuple(
                Message(kind=message.kind, text=message.text[:MAX_ANSWER_CHARACTERS])
                for message in self._messages
            ),
            tool_calls=tuple(self.calls),
            ended_by=ended_by,
            cached=cached,
            end_confirmed=ended_by is not None and not at_tool_limit,
            stopped_at_tool_limit=at_tool_limit,
            first_token_seconds=self._replies[0].first_token_seconds if self._replies else None,
            seconds=sum(reply.seconds for reply in self._replies),
            usage=self._usage(),
        )

    def _usage(self) -> Usage | None:
        """None unless every reply was counted: a part of the total would pass `max_tokens`."""
        sent = received = 0
        for tokens in (reply.tokens for reply in self._replies):
            if tokens.prompt_tokens is None or not tokens.completion_tokens:
                return None
            sent, received = sent + tokens.prompt_tokens, received + tokens.output_tokens
        prices = self.prices
        cost = (sent * prices.input + received * prices.output) / 1e6 if prices else None
        return Usage(input_tokens=sent, output_tokens=received, cost=cost)
