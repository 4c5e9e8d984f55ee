"""One request to the endpoint."""

import asyncio
import json
from collections.abc import AsyncIterator
from contextlib import suppress

import httpx
from pydantic import JsonValue

from harness.records.errors import Fault
from harness.targets.api.cache import AnswerCache
from harness.targets.api.events import MAX_BODY_BYTES, events_in
from harness.targets.api.faults import fault_of_error, fault_of_response
from harness.targets.api.reply import GrowingReply, Reply, too_long

_JSON = {"content-type": "application/json"}
_WHOLE = {"stop", "tool_calls", "function_call", "eos", "eos_token", "end_turn", "stop_sequence"}
_DRAIN_SECONDS = 0.1


class Endpoint:
    def __init__(self, client: httpx.AsyncClient, url: str, cache: AnswerCache | None) -> None:
        self._client = client
        self._url = url
        self._cache = cache

    async def complete(self, request: dict[str, JsonValue], growing: GrowingReply) -> Reply:
        """The finished reply. On a fault or a timeout, `growing` holds what had arrived."""
        body = json.dumps(request).encode()
        if self._cache and (cached := self._cache.take(body)):
            return cached
        try:
            async with self._client.stream("POST", self._url, content=body, headers=_JSON) as got:
                reply = await _read(got, growing)
        except httpx.HTTPError as error:
            raise fault_of_error(error) from error
        reason = (reply.finish_reason or "stop").lower()
        if reason not in _WHOLE:
            advice = " Raise max_tokens in api.parameters." if reason == "length" else ""
            raise Fault(
                "app_error", f'the answer was cut off: finish_reason is "{reason}".{advice}'
            )
        if self._cache:
            self._cache.keep(body, reply)
        return reply


async def _read(response: httpx.Response, growing: GrowingReply) -> Reply:
    if not response.is_success:
        raise fault_of_response(response, await _whole(response))
    kind = response.headers.get("content-type", "").lower()
    if "text/event-stream" in kind:
        return await _read_events(events_in(response.aiter_bytes()), growing)
    if "html" in kind:
        raise Fault("setup", "the address gave a web page. An API's url usually ends in /v1.")
    growing.add(await _whole(response))
    if not growing.has_choice:
        raise Fault("app_error", 'the reply is not a chat completion: it has no "choices"')
    return growing.so_far()


async def _read_events(events: AsyncIterator[bytes], growing: GrowingReply) -> Reply:
    async for event in events:
        if event == b"[DONE]":
            reply = growing.so_far()
            await _drain(events)
            return reply
        growing.add(event)
    if growing.finish_reason is None:
        raise Fault("app_error", "the stream was cut short: it ended with no finish_reason")
    return growing.so_far()


async def _drain(events: AsyncIterator[bytes]) -> None:
    """A connection is reused only if its response was read to the end."""
    with suppress(TimeoutError, httpx.HTTPError):
        async with asyncio.timeout(_DRAIN_SECONDS):
            async for _ in events:
                pass


async def _whole(response: httpx.Response) -> bytes:
    body = bytearray()
    async for received in response.aiter_bytes():
        body += received
        if len(body) > MAX_BODY_BYTES:
            raise too_long()
    return bytes(body)
