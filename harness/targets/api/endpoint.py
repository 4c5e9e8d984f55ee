"""One request to the endpoint."""

import json

import httpx
from pydantic import JsonValue

from harness.endpoints.reply import GrowingReply, ModelReply
from harness.endpoints.responses import request_reply
from harness.records.errors import Fault
from harness.targets.api.cache import AnswerCache

_WHOLE = {"stop", "tool_calls", "function_call", "eos", "eos_token", "end_turn", "stop_sequence"}
_SERVER_FAULTS = {"error", "abort", "insufficient_system_resource"}


class Endpoint:
    def __init__(self, client: httpx.AsyncClient, url: str, cache: AnswerCache | None) -> None:
        self._client = client
        self._url = url
        self._cache = cache

    async def complete(self, request: dict[str, JsonValue], growing: GrowingReply) -> ModelReply:
        """The finished reply. On a fault or a timeout, `growing` holds what had arrived."""
        body = json.dumps(request).encode()
        if self._cache and (cached := self._cache.take(body)):
            return cached
        async for _ in request_reply(self._client, self._url, body, growing):
            pass
        reply = growing.so_far()
        reason = (reply.finish_reason or "stop").lower()
        if reason not in _WHOLE:
            advice = " Raise max_tokens in api.parameters." if reason == "length" else ""
            detail = f'the answer was cut off: finish_reason is "{reason}".{advice}'
            raise Fault("app_error", detail, bad_answer=reason not in _SERVER_FAULTS)
        if self._cache:
            self._cache.keep(body, reply)
        return reply
