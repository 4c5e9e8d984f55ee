"""Adding the chain's headers to requests for the chat's origin, and to no others.

Playwright's own ways send them to every host, or carry them along a redirect to another host.
"""

import asyncio
import re
from contextlib import suppress
from functools import partial
from typing import Any

from playwright.async_api import BrowserContext, Error, Page, WebSocketRoute
from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import WebSocketException
from websockets.headers import build_authorization_basic
from websockets.typing import Subprotocol

from harness.records.target import TargetSpec
from harness.targets.browser.addresses import credentials_of, origin_of, proxy_for
from harness.targets.browser.probe import trust_of

_BROKEN = 1006


async def add_to_requests(page: Page, spec: TargetSpec) -> None:
    session = await page.context.new_cdp_session(page)
    added = {name.lower(): value for name, value in spec.headers.items()}

    async def resume(paused: dict[str, Any]) -> None:
        own = {name.lower(): value for name, value in paused["request"]["headers"].items()}
        headers = [{"name": name, "value": value} for name, value in (own | added).items()]
        with suppress(Error):  # The page may have closed meanwhile.
            await session.send(
                "Fetch.continueRequest", {"requestId": paused["requestId"], "headers": headers}
            )

    session.on("Fetch.requestPaused", resume)
    await session.send("Fetch.enable", {"patterns": [{"urlPattern": f"{origin_of(spec.url)}/*"}]})


async def add_to_sockets(context: BrowserContext, spec: TargetSpec) -> None:
    """A browser cannot add headers to a WebSocket, so those to the origin are relayed."""
    own = re.compile("^" + re.escape(origin_of(spec.url).replace("http", "ws", 1)) + "/")
    await context.route_web_socket(own, partial(_Relay.begin, context, spec))


class _ConnectInPlace(connect):
    def process_redirect(self, exc: Exception) -> Exception:
        return exc


class _Relay:
    def __init__(self, route: WebSocketRoute, server: ClientConnection) -> None:
        self._route = route
        self._server = server
        self._outbox: asyncio.Queue[str | bytes] = asyncio.Queue()
        self._pumps = [asyncio.create_task(self._send()), asyncio.create_task(self._receive())]
        route.on_message(self._outbox.put_nowait)
        route.on_close(self.stop)

    @classmethod
    async def begin(cls, context: BrowserContext, spec: TargetSpec, route: WebSocketRoute) -> None:
        try:
            server = await _ConnectInPlace(
                route.url,
                additional_headers=await _handshake(context, spec, route.url),
                subprotocols=[Subprotocol(name) for name in route.protocols] or None,
                ssl=trust_of(spec) if route.url.startswith("wss") else None,
                proxy=proxy_for(spec),
                max_size=None,
                ping_interval=None,
            )
        except (OSError, WebSocketException):
            await route.close(code=_BROKEN)
        else:
            context.on("close", cls(route, server).stop)

    def stop(self, *_: object) -> None:
        self._server.transport.close()

    async def _send(self) -> None:
        with suppress(WebSocketException):
            while True:
                await self._server.send(await self._outbox.get())

    async def _receive(self) -> None:
        with suppress(WebSocketException):
            async for message in self._server:
                self._route.send(message)
        self._pumps[0].cancel()
        with suppress(Error):
            await self._route.close(code=self._server.close_code or _BROKEN)


async def _handshake(context: BrowserContext, spec: TargetSpec, url: str) -> dict[str, str]:
    cookies = await context.cookies(url.replace("ws", "http", 1))
    login = credentials_of(spec)
    usual = {
        "origin": origin_of(spec.url),
        "cookie": "; ".join(f"{cookie['name']}={cookie['value']}" for cookie in cookies),
        "authorization": login and build_authorization_basic(login.username, login.password),
    }
    added = {name.lower(): value for name, value in spec.headers.items()}
    return {name: value for name, value in (usual | added).items() if value}
