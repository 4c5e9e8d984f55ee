"""The endpoint as a `Target`."""

from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager

import httpx

from harness.endpoints.faults import fault_of_error
from harness.endpoints.request import endpoint_url
from harness.endpoints.status import means_down
from harness.records.api import ScriptedTool
from harness.records.conversation import Conversation, TargetOptions, Visitor
from harness.records.target import TargetSpec
from harness.targets.api.cache import AnswerCache
from harness.targets.api.clients import Clients
from harness.targets.api.conversation import ApiConversation
from harness.targets.api.endpoint import Endpoint

_PROBE_SECONDS = 5


class ApiTarget:
    def __init__(self, spec: TargetSpec, options: TargetOptions) -> None:
        assert spec.api is not None
        self._spec, self._options = spec, options
        self._clients = Clients(spec, spec.api.key)
        cache = AnswerCache(options.home / "answers", spec, options.secrets)
        self._cache = cache if spec.api.cache else None

    async def start(self) -> None:
        with self._clients.lease():  # A bad proxy or certificate file shows here.
            pass
        if self._options.setup:
            async with self.conversation("setup", ()) as conversation:
                await self._options.setup(conversation)

    async def probe(self) -> str | None:
        url = endpoint_url(self._spec.url, "models")
        try:
            with self._clients.lease() as client:
                async with client.stream("GET", url, timeout=_PROBE_SECONDS) as response:
                    status = response.status_code
        except httpx.ReadTimeout:
            return None  # It took the connection: a server with one worker is busy, not down.
        except httpx.HTTPError as error:
            return fault_of_error(error).detail
        return f"the endpoint answers HTTP {status}" if means_down(status, "api") else None

    @asynccontextmanager
    async def conversation(
        self, name: str, tools: Sequence[ScriptedTool], visitor: Visitor | None = None
    ) -> AsyncIterator[Conversation]:
        with self._clients.lease() as client:
            endpoint = Endpoint(client, endpoint_url(self._spec.url), self._cache)
            yield ApiConversation(endpoint, self._spec, tools)

    async def close(self) -> None:
        await self._clients.close()
