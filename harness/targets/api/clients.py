"""HTTP clients, one for each open conversation.

A shared httpx pool looks at every connection for every request, so its cost grows with the square
of the concurrency. A client with one connection has no such cost, and shares no cookies.
"""

import ssl
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property

import httpx

from harness.endpoints.request import bearer
from harness.records.errors import HarnessError
from harness.records.target import TargetSpec
from harness.system.text_files import shown

_TIMEOUT = httpx.Timeout(None, connect=10)
# Servers drop idle connections after as little as 2 s; one reused just then fails for no reason.
_LIMITS = httpx.Limits(max_connections=1, keepalive_expiry=1.5)


class Clients:
    def __init__(self, spec: TargetSpec, key: str | None) -> None:
        self._spec = spec
        self._key = key
        self._all: list[httpx.AsyncClient] = []
        self._idle: list[httpx.AsyncClient] = []

    @contextmanager
    def lease(self) -> Iterator[httpx.AsyncClient]:
        client = self._idle.pop() if self._idle else self._new()
        try:
            yield client
        finally:
            client.cookies.clear()
            self._idle.append(client)

    async def close(self) -> None:
        for client in self._all:
            await client.aclose()

    def _new(self) -> httpx.AsyncClient:
        spec, login = self._spec, self._spec.basic_auth
        try:
            client = httpx.AsyncClient(
                headers=self._headers,
                auth=(login.username, login.password) if login else None,
                proxy=spec.proxy,
                verify=self._trust,
                timeout=_TIMEOUT,
                limits=_LIMITS,
            )
        except ImportError as error:  # A SOCKS proxy needs an extra of httpx, which it names.
            raise HarnessError(f"the API target cannot be used: {error}") from error
        self._all.append(client)
        return client

    @cached_property
    def _headers(self) -> httpx.Headers:
        headers = httpx.Headers(bearer(self._key))
        headers.update(self._spec.headers)
        return headers

    @cached_property
    def _trust(self) -> ssl.SSLContext:
        context = httpx.create_ssl_context()
        if file := self._spec.ca_file:
            try:
                context.load_verify_locations(file)
            except OSError as error:
                raise HarnessError(
                    f"{shown(file)}: cannot be read as certificates. Give ca_file a PEM file."
                ) from error
        return context
