"""A bot that passes the conversation to an OpenAI-compatible endpoint and runs its tool calls."""

import base64
import json
import os
from collections.abc import AsyncIterator
from typing import Any

import httpx

from harness.demo.bot import Attachment, Memory, Words
from harness.demo.tools import OFFERED, ToolUse

TOOL_ROUNDS = 6
OUT_OF_ROUNDS = f"I stopped after {TOOL_ROUNDS} rounds of tool calls, without finishing the task."


def first_model(url: str) -> str:
    response = httpx.get(f"{url.rstrip('/')}/models", headers=_authorization(), timeout=20)
    return str(response.raise_for_status().json()["data"][0]["id"])


class ModelBot:
    def __init__(self, url: str, model: str) -> None:
        self._model = model
        self._client = httpx.AsyncClient(base_url=url, headers=_authorization(), timeout=600)
        self.greeting = f"Answers here come from the model `{model}`."

    async def reply(
        self, question: str, attachments: list[Attachment], memory: Memory
    ) -> AsyncIterator[Words | ToolUse]:
        parts = [*map(_as_part, attachments), {"type": "text", "text": question}]
        memory.messages.append({"role": "user", "content": parts if attachments else question})
        for _ in range(TOOL_ROUNDS):
            text = ""
            calls: dict[int, dict[str, Any]] = {}
            async for delta in self._stream(memory.messages):
                _gather_calls(calls, delta)
                if piece := delta.get("content"):
                    text += piece
                    yield Words(piece)
            message = {"role": "assistant", "content": text}
            if not calls:
                memory.messages.append(message)
                return
            memory.messages.append({**message, "tool_calls": list(calls.values())})
            for call in calls.values():
                use = memory.tools.call(**call["function"])
                result = {"role": "tool", "tool_call_id": call["id"], "content": use.result}
                memory.messages.append(result)
                yield use
        memory.messages.append({"role": "assistant", "content": OUT_OF_ROUNDS})
        yield Words(OUT_OF_ROUNDS)

    async def _stream(self, messages: list[dict[str, Any]]) -> AsyncIterator[dict[str, Any]]:
        request = {"model": self._model, "messages": messages, "tools": OFFERED, "stream": True}
        async with self._client.stream("POST", "chat/completions", json=request) as response:
            if response.is_error:
                # Not the body or the URL: either may hold the key, and the page gets this text.
                raise RuntimeError(f"The model endpoint answered HTTP {response.status_code}.")
            ended = False
            async for line in response.aiter_lines():
                if not line.startswith("data:"):
                    continue
                if (data := line.removeprefix("data:").strip()) == "[DONE]":
                    return
                chunk = json.loads(data)
                if chunk.get("error"):
                    raise RuntimeError("The model endpoint reported an error in mid-answer.")
                for choice in chunk.get("choices") or ():
                    ended = ended or bool(choice.get("finish_reason"))
                    yield choice.get("delta") or {}
            if not ended:
                raise RuntimeError("The model endpoint broke off its answer.")


def _authorization() -> dict[str, str]:
    key = os.environ.get("OPENAI_API_KEY", "").strip()
    return {"Authorization": f"Bearer {key}"} if key else {}


def _as_part(attachment: Attachment) -> dict[str, Any]:
    data = attachment.path.read_bytes()
    if attachment.media_type.startswith("image/"):
        url = f"data:{attachment.media_type};base64,{base64.b64encode(data).decode()}"
        return {"type": "image_url", "image_url": {"url": url}}
    return {"type": "text", "text": f"{attachment.name}:\n{data.decode(errors='replace')}"}


def _gather_calls(calls: dict[int, dict[str, Any]], delta: dict[str, Any]) -> None:
    """A streamed call comes in pieces that share an index."""
    for piece in delta.get("tool_calls") or ():
        empty = {"id": "", "type": "function", "function": {"name": "", "arguments": ""}}
        call = calls.setdefault(piece.get("index", len(calls)), empty)
        call["id"] = piece.get("id") or call["id"]
        for field in ("name", "arguments"):
            call["function"][field] += (piece.get("function") or {}).get(field) or ""
