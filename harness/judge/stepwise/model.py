"""Asking the judging model."""

import asyncio
from collections.abc import Sequence
from time import monotonic

from pydantic import JsonValue

from harness.endpoints.client import ModelClient
from harness.judge.wording import one_line
from harness.records.errors import Fault, HarnessError
from harness.records.settings.llm_judge import LlmJudgeSettings


class Model:
    def __init__(self, settings: LlmJudgeSettings) -> None:
        self._client = ModelClient(settings.url, settings.model, settings.key, settings.parameters)

    def ask(
        self, instructions: str, text: str, images: Sequence[JsonValue], count: int, deadline: float
    ) -> list[str]:
        """`count` replies, asked for at once. Raises `TimeoutError` at the deadline."""
        content: JsonValue = [*images, {"type": "text", "text": text}] if images else text
        messages: list[JsonValue] = [
            {"role": "system", "content": instructions},
            {"role": "user", "content": content},
        ]

        async def replies() -> list[str]:
            seconds = deadline - monotonic()
            return await asyncio.gather(
                *(self._client.complete(messages, seconds) for _ in range(count))
            )

        try:
            return asyncio.run(replies())
        except Fault as fault:
            said = one_line(fault.detail, 200).rstrip(".")
            raise HarnessError(
                f"the judging model failed: {said}. Check llm_judge in harness.yaml."
            ) from None
