"""Fetching the addresses in an answer.

A bot chooses these addresses. So a private one is reached only if it is the chat's own, or the
case names its host, and the login goes to the chat's origin alone. Both rules hold for each
redirect too.
"""

import asyncio
import ipaddress
import logging
import re
import socket
import ssl
from collections.abc import AsyncIterator, Awaitable, Callable, Collection, Sequence
from contextlib import asynccontextmanager, suppress
from email.message import EmailMessage
from fnmatch import fnmatch
from functools import cached_property
from pathlib import PurePosixPath
from urllib.parse import urljoin

import httpx

from harness.records.blob import Blob, Upload
from harness.records.evidence import LinkResult
from harness.records.limits import MAX_ATTACHMENT_BYTES
from harness.records.target import TargetSpec
from harness.targets.browser.addresses import credentials_of, origin_of, proxy_for, without_login
from harness.targets.browser.probe import trust_of

_log = logging.getLogger(__name__)

Cookies = Callable[[str], Awaitable[str]]
"""The `Cookie` header for an address."""

_MOST_LINKS = 50
_AT_ONCE = 6
_MOST_REDIRECTS = 10
_LINK_SECONDS = 20
_FILE_SECONDS = 120
_NAT64 = ipaddress.ip_network("64:ff9b::/96")
_HOST_OF_PATTERN = re.compile(
    r"(?:[\w*]*://|\*(?![./]))?(?:[^/@]*@)?(?P<host>\[[^\]]+\]|[^/:?#]*)(?::(?P<port>\d+)(?![\d*]))?"
)
_PAGE_START = 65_536
_HEADING = re.compile(r"<(?:title|h1)\b[^<>]*>([^<]{1,120})<", re.IGNORECASE)
_NOT_FOUND = re.compile(
    r"(?:(?:oops|sorry|error|404|抱歉)\W+)*"
    r"(?:404|(?:(?:this |the )?(?:page|article) )?(?:not found|does ?n.t exist|could not be found)"
    r"|(?:您访问的|该)?(?:页面|文章)(?:不存在|未找到|找不到了?)|找不到(?:该)?页面)"
    r"(?:\W*| ?[|·–—_-] ?[^:]*)",
    re.IGNORECASE,
)
_HEADERS = {
    # Many sites refuse a client that does not look like a browser.
    "user-agent": "Mozilla/5.0 (X11; Linux x86_64) AppleWebKit/537.36 (KHTML, like Gecko) "
    "Chrome/140.0.0.0 Safari/537.36 chat-harness",
    "accept": "text/html,*/*;q=0.8",
}


class _NotFetched(Exception):
    """We chose not to fetch an address. That says nothing of whether it works."""


def is_public(address: str) -> bool:
    """Whether an IP address is on the public internet, also where IPv6 wraps an IPv4 address."""
    ip = ipaddress.ip_address(address.partition("%")[0])
    if isinstance(ip, ipaddress.IPv6Address):
        nat64 = ipaddress.IPv4Address(int(ip) & 0xFFFFFFFF) if ip in _NAT64 else None
        if wrapped := ip.ipv4_mapped or ip.sixtofour or nat64:
            return is_public(str(wrapped))
        if ip.is_site_local:
            return False
    return ip.is_global and not (ip.is_multicast or ip.is_reserved)


def names_host(pattern: str, url: httpx.URL) -> bool:
    """Whether a pattern writes out this host, or its domain as in `*.corp.example`, and port."""
    found = _HOST_OF_PATTERN.match(pattern.strip().lower())
    assert found
    host = found["host"].strip("[]")
    if found["port"] and int(found["port"]) != (url.port or {"https": 443}.get(url.scheme, 80)):
        return False
    if re.fullmatch(r"\*(\.[^*.]+)*\.[a-z][^*.]*\*?", host):
        return fnmatch(url.host, host.rstrip("*"))
    return url.host == host.rstrip("*")


class LinkFetcher:
    """`origins` are the chat's own, beside that of its `url`. Only they are sent `cookies`."""

    def __init__(
        self,
        spec: TargetSpec,
        include: Sequence[str],
        origins: Collection[str] = (),
        cookies: Cookies | None = None,
    ) -> None:
        self._spec = spec
        self._include = include
        self._origins = {origin_of(spec.url), *origins}
        self._cookies = cookies

    async def check(self, urls: Sequence[str]) -> tuple[LinkResult, ...]:
        """The final status of each address. Only the start of a web page is read."""
        slots = asyncio.Semaphore(_AT_ONCE)

        async def result(index: int, url: str) -> LinkResult:
            if index >= _MOST_LINKS:
                problem = f"not fetched: only {_MOST_LINKS} links of an answer are"
                return LinkResult(url=url, problem=problem)
            async with slots:
                return (await self._fetch(url, None))[0]

        distinct = dict.fromkeys(urls)
        return tuple(await asyncio.gather(*(result(*each) for each in enumerate(distinct))))

    async def download(self, url: str, name: str) -> Upload | LinkResult:
        """The file, or why there is none. `name` is the one that the page gives it, if any."""
        result, file = await self._fetch(url, name)
        return file or result

    async def _fetch(self, url: str, file_name: str | None) -> tuple[LinkResult, Upload | None]:
        seconds = _LINK_SECONDS if file_name is None else _FILE_SECONDS
        try:
            async with asyncio.timeout(seconds), self._get(url) as response:
                wanted = file_name is not None and response.is_success
                if file_name is None and (notice := await _not_found_notice(response)):
                    return LinkResult(url=url, problem=f'its page says "{notice}"'), None
                file = await _file_in(response, file_name or "") if wanted else None
                return LinkResult(url=url, status=response.status_code), file
        except _NotFetched as refusal:
            problem = f"not fetched: {refusal}"
        except TimeoutError:
            problem = f"no response in {seconds} s"
        except socket.gaierror:
            problem = "its host does not exist"
        except (httpx.HTTPError, httpx.InvalidURL, ValueError) as error:
            problem = str(error) or type(error).__name__
        _log.debug("link %s: %s", url, problem)
        return LinkResult(url=url, problem=problem), None

    @asynccontextmanager
    async def _get(self, url: str) -> AsyncIterator[httpx.Response]:
        transport = _GuardedTransport(self._send)
        async with httpx.AsyncClient(
            transport=transport, headers=_HEADERS, timeout=None, trust_env=False
        ) as client:
            request = client.build_request("GET", without_login(urljoin(self._spec.url, url)))
            for _ in range(_MOST_REDIRECTS + 1):
                response = await client.send(request, stream=True)
                try:
                    if not response.next_request:
                        yield response
                        return
                finally:
                    await response.aclose()
                request = response.next_request
            raise httpx.TooManyRedirects(f"it redirects more than {_MOST_REDIRECTS} times")

    async def _send(self, request: httpx.Request) -> httpx.Response:
        """The login is added to a copy of the request, so that no redirect can carry it along."""
        url, headers = request.url, request.headers.copy()
        if url.scheme not in ("http", "https") or not url.host:
            raise _NotFetched("it is not a web address")
        proxy = proxy_for(self._spec, str(url))
        is_own = origin_of(str(url)) in self._origins
        if is_own:
            headers.update(await self._login_for(str(url)))
        hosts = [url.host]
        if not (is_own or any(names_host(pattern, url) for pattern in self._include)):
            hosts = await _public_addresses(url, through_proxy=bool(proxy))
        # With no idle connections, each one closes with its response.
        limits = httpx.Limits(max_keepalive_connections=0)
        transport = httpx.AsyncHTTPTransport(verify=self._trust, proxy=proxy, limits=limits)
        named = {"sni_hostname": url.raw_host.decode(), "timeout": {"connect": 8}}
        for host in hosts:
            pinned = httpx.Request(
                "GET", url.copy_with(host=host), headers=headers, extensions=named
            )
            try:
                return await transport.handle_async_request(pinned)
            except (httpx.ConnectError, httpx.ConnectTimeout) as error:
                failure = error
        raise failure

    async def _login_for(self, url: str) -> dict[str, str]:
        login = {}
        if self._cookies and (cookies := await self._cookies(url)):
            login["cookie"] = cookies
        if origin_of(url) != origin_of(self._spec.url):
            return login
        if basic := credentials_of(self._spec):
            flow = httpx.BasicAuth(basic.username, basic.password).auth_flow
            login["authorization"] = next(flow(httpx.Request("GET", url))).headers["authorization"]
        return login | {name.lower(): value for name, value in self._spec.headers.items()}

    @cached_property
    def _trust(self) -> ssl.SSLContext:
        return trust_of(self._spec)


async def fetch_links(
    urls: Sequence[str], include: Sequence[str], spec: TargetSpec
) -> tuple[LinkResult, ...]:
    """For a target that has no browser, and so no cookies."""
    return await LinkFetcher(spec, include).check(urls)


class _GuardedTransport(httpx.AsyncBaseTransport):
    def __init__(self, send: Callable[[httpx.Request], Awaitable[httpx.Response]]) -> None:
        self._send = send

    async def handle_async_request(self, request: httpx.Request) -> httpx.Response:
        return await self._send(request)


async def _public_addresses(url: httpx.URL, *, through_proxy: bool) -> list[str]:
    """We connect to the very addresses that were checked, as a second look-up could give others."""
    try:
        found = await asyncio.get_running_loop().getaddrinfo(
            url.raw_host.decode(), None, type=socket.SOCK_STREAM
        )
    except socket.gaierror:
        # Behind a proxy, this machine may know no public names at all.
        if not through_proxy or not re.search(r"\.(?!(local|localhost|internal)$)[^.]+$", url.host):
            raise
        return [url.host]
    addresses = list(dict.fromkeys(str(entry[4][0]) for entry in found))
    if not all(map(is_public, addresses)):
        raise _NotFetched(
            f"{url.netloc.decode()} is a private address. If you trust it, name it in links.include"
        )
    return [url.host] if through_proxy else addresses


async def _not_found_notice(response: httpx.Response) -> str | None:
    """Many sites answer a dead address with HTTP 200, and say so in the title or the heading."""
    if not (response.is_success and "html" in response.headers.get("content-type", "")):
        return None
    page = ""
    with suppress(httpx.HTTPError):  # The status stands, however the page ends.
        async for text in response.aiter_text():
            if len(page := page + text) > _PAGE_START:
                break
    headings = (" ".join(found[1].split()) for found in _HEADING.finditer(page, 0, _PAGE_START))
    return next(filter(_NOT_FOUND.fullmatch, headings), None)


async def _file_in(response: httpx.Response, name: str) -> Upload:
    """As in a browser, the server's name for a file comes before the page's."""
    data = bytearray()
    async for chunk in response.aiter_bytes():
        data += chunk
        if len(data) > MAX_ATTACHMENT_BYTES:
            raise _NotFetched(f"the file is larger than {MAX_ATTACHMENT_BYTES // 2**20} MB")
    header = EmailMessage()
    header["content-disposition"] = response.headers.get("content-disposition", "inline")
    file = PurePosixPath(header.get_filename() or name or response.url.path)
    return Upload(name=file.name, content=Blob.of(bytes(data), file.suffix))
