"""Reading the HTTP response to a Chat Completions request, streamed or whole."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import suppress

import httpx

from harness.endpoints.events import MAX_BODY_BYTES, events_in
from harness.endpoints.faults import fault_of_error, fault_of_response
from harness.endpoints.reply import GrowingReply, too_long
from harness.records.errors import Fault

_JSON = {"content-type": "application/json"}
_DRAIN_SECONDS = 0.1


async def request_reply(
    client: httpx.AsyncClient, url: str, body: bytes, growing: GrowingReply
) -> AsyncIterator[str]:
    """Add the response to `growing`, and yield its text as it comes. Raises `Fault`."""
    try:
        async with client.stream("POST", url, content=body, headers=_JSON) as response:
            growing.headers = response.headers
            async for text in _read(response, growing):
                yield text
    except httpx.HTTPError as error:
        raise fault_of_error(error) from error


async def _read(response: httpx.Response, growing: GrowingReply) -> AsyncIterator[str]:
    if not response.is_success:
        raise fault_of_response(response, await _whole(response))
    kind = response.headers.get("content-type", "").lower()
    if "html" in kind:
        raise Fault("setup", "the address gave a web page. An API's url usually ends in /v1.")
    if "text/event-stream" not in kind:
        yield growing.add(await _whole(response))
        if not growing.has_choice:
            raise Fault("app_error", 'the reply is not a chat completion: it has no "choices"')
        return
    events = events_in(response.aiter_bytes())
    async for event in events:
        if event == b"[DONE]":
            growing.finish()
            await _drain(events)
            return
        yield growing.add(event)
    if growing.finish_reason is None:
        raise Fault("app_error", "the stream was cut short: it ended with no finish_reason")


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
