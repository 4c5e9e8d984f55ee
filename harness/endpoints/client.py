"""A model that helps with a test: it judges an answer, plays the user, or runs the demo."""

import json
from asyncio import sleep, timeout
from collections.abc import AsyncIterator, Mapping, Sequence
from functools import cache
from ssl import SSLContext
from time import monotonic

import httpx
from pydantic import JsonValue

from harness.endpoints.reply import GrowingReply
from harness.endpoints.request import bearer, endpoint_url, with_parameters
from harness.endpoints.responses import request_reply
from harness.records.errors import Fault
from harness.records.secrets import Secrets
from harness.text.reasoning import split_reasoning

_PAUSES = (1, 4)
_TIMEOUT = httpx.Timeout(600, connect=10)


class ModelClient:
    """It sends no sampling parameters of its own, as several providers refuse them."""

    def __init__(
        self,
        url: str,
        model: str,
        key: str | None = None,
        parameters: Mapping[str, JsonValue] | None = None,
    ) -> None:
        self._url = url
        self._model = model
        self._key = key
        self._parameters = dict(parameters or {})

    async def complete(self, messages: Sequence[JsonValue], seconds: float) -> str:
        """What the model says, without its reasoning. A busy model is asked again.

        Raises `TimeoutError` after `seconds`, or `Fault`, whose text never holds the key.
        """
        deadline, pauses = monotonic() + seconds, iter(_PAUSES)
        async with timeout(seconds):
            while True:
                try:
                    pieces = [text async for text in self.stream(messages, GrowingReply())]
                    return split_reasoning("".join(pieces))[1]
                except Fault as fault:
                    pause = next(pauses, None)
                    if pause is None or fault.cause == "setup":
                        raise
                    wait = max(pause, fault.retry_after or 0)
                    if monotonic() + wait >= deadline:
                        raise
                    await sleep(wait)

    async def stream(
        self, messages: Sequence[JsonValue], growing: GrowingReply, **fields: JsonValue
    ) -> AsyncIterator[str]:
        """The reply's text as it comes. `fields` are more fields of the request."""
        request = {"model": self._model, "messages": list(messages), **fields}
        body = json.dumps(with_parameters(request, self._parameters)).encode()
        http = httpx.AsyncClient(headers=bearer(self._key), timeout=_TIMEOUT, verify=_trust())
        try:
            async with http:
                async for text in request_reply(http, endpoint_url(self._url), body, growing):
                    yield text
        except (httpx.InvalidURL, ValueError) as error:
            raise Fault("setup", f"the address cannot be used: {error}") from error
        except Fault as fault:
            detail = Secrets({self._key or "": "***"}).mask(fault.detail)
            raise Fault(fault.cause, detail, retry_after=fault.retry_after) from None


@cache
def _trust() -> SSLContext:
    """Loading the certificate authorities costs more than a request does."""
    return httpx.create_ssl_context()
