"""A bot that passes the conversation to an OpenAI-compatible endpoint and runs its tool calls."""

import os
from collections.abc import AsyncIterator
from typing import Any

import httpx

from harness.demo.bot import Attachment, Memory, Words
from harness.demo.tools import OFFERED, ToolUse
from harness.endpoints.client import ModelClient
from harness.endpoints.reply import GrowingReply
from harness.endpoints.request import assistant_message, bearer, data_url, endpoint_url
from harness.records.errors import Fault

_TOOLS: Any = OFFERED
TOOL_ROUNDS = 6
OUT_OF_ROUNDS = f"I stopped after {TOOL_ROUNDS} rounds of tool calls, without finishing the task."


def first_model(url: str) -> str:
    response = httpx.get(endpoint_url(url, "models"), headers=bearer(_key()), timeout=20)
    return str(response.raise_for_status().json()["data"][0]["id"])


class ModelBot:
    def __init__(self, url: str, model: str) -> None:
        self._client = ModelClient(url, model, _key())
        self.greeting = f"Answers here come from the model `{model}`."

    async def reply(
        self, question: str, attachments: list[Attachment], memory: Memory
    ) -> AsyncIterator[Words | ToolUse]:
        parts = [*map(_as_part, attachments), {"type": "text", "text": question}]
        memory.messages.append({"role": "user", "content": parts if attachments else question})
        for _ in range(TOOL_ROUNDS):
            growing = GrowingReply()
            pieces = self._client.stream(memory.messages, growing, tools=_TOOLS, stream=True)
            try:
                async for piece in pieces:
                    if piece:
                        yield Words(piece)
            except Fault as fault:
                raise RuntimeError(f"The model endpoint failed: {fault}") from None
            reply = growing.so_far()
            memory.messages.append(assistant_message(reply.content, reply, offers_tools=True))
            if not reply.calls:
                return
            for call in reply.calls:
                use = memory.tools.call(call.name, call.arguments)
                result = {"role": "tool", "tool_call_id": call.id, "content": use.result}
                memory.messages.append(result)
                yield use
        memory.messages.append({"role": "assistant", "content": OUT_OF_ROUNDS})
        yield Words(OUT_OF_ROUNDS)


def _key() -> str:
    return os.environ.get("OPENAI_API_KEY", "").strip()


def _as_part(attachment: Attachment) -> dict[str, Any]:
    data = attachment.path.read_bytes()
    if attachment.media_type.startswith("image/"):
        url = data_url(attachment.media_type, data)
        return {"type": "image_url", "image_url": {"url": url}}
    return {"type": "text", "text": f"{attachment.name}:\n{data.decode(errors='replace')}"}
