"""Only servers that these tests start on loopback are ever connected to."""

import asyncio
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qs, urlsplit

import httpx
import pytest

from harness.records.target import TargetSpec
from harness.targets import links
from harness.targets.links import LinkFetcher, is_public, names_host
from tests.chats.serving import free_port


class Site(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.seen.append((self.path, self.headers))
        url = urlsplit(self.path)
        (onward,) = parse_qs(url.query).get("to", ["/loop" if url.path == "/loop" else ""])
        self.send_response(302 if onward else 404 if url.path == "/gone" else 200)
        self.send_header("Location", onward)
        self.send_header(
            "Content-Disposition", "attachment; filename*=UTF-8''%E8%AE%A2%E5%8D%95.csv"
        )
        (page,) = parse_qs(url.query).get("page", [""])
        self.send_header("Content-Type", "text/html; charset=utf-8" if page else "text/csv")
        self.end_headers()
        self.wfile.write(page.encode() or b"order\nA1001\n")

    def log_message(self, *_):
        pass


@contextmanager
def site():
    with ThreadingHTTPServer(("127.0.0.1", 0), Site) as server:
        server.seen, server.url = [], f"http://127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.shutdown()


@pytest.fixture
def chat():
    with site() as server:
        yield server


@pytest.fixture
def other():
    with site() as server:
        yield server


def fetcher(chat, *include):
    async def cookies(_):
        return "session=abc"

    spec = TargetSpec(url=chat.url, headers={"X-Key": "hush"}, basic_auth="ada:pw")
    return LinkFetcher(spec, include or ("*",), cookies=cookies)


def check(fetcher, *urls):
    return asyncio.run(fetcher.check(urls))


def login_in(headers):
    return [headers[name] for name in ("X-Key", "Cookie", "Authorization")]


def test_the_chats_own_links_are_fetched_once_with_the_login(chat):
    urls = (f"{chat.url}/help", "/gone", "/old?to=/help", "/gone")
    results = check(fetcher(chat), *urls)
    assert [(each.url, each.status) for each in results] == [
        *zip(urls, (200, 404, 200), strict=False)
    ]
    for _, headers in chat.seen:
        assert login_in(headers) == ["hush", "session=abc", "Basic YWRhOnB3"]


def test_another_private_address_is_not_fetched_however_it_is_reached(chat, other):
    port = other.server_port
    urls = (other.url, f"http://localhost:{port}/", f"{chat.url}/out?to={other.url}/")
    for result in check(fetcher(chat, "*", f"{chat.url}/*"), *urls):
        assert result.problem.startswith("not fetched:")
    assert not other.seen


def test_a_named_host_is_fetched_but_never_gets_the_login(chat, other):
    urls = (f"{other.url}/help", f"{chat.url}/out?to={other.url}/help")
    assert [each.status for each in check(fetcher(chat, f"{other.url}/*"), *urls)] == [200, 200]
    assert [login_in(headers) for _, headers in other.seen] == [[None] * 3] * 2


def test_a_public_name_is_reached_at_the_address_that_was_checked(chat, other, monkeypatch):
    async def checked(url, through_proxy):
        return ["127.0.0.1"]

    monkeypatch.setattr(links, "_public_addresses", checked)
    monkeypatch.setattr(links, "proxy_for", lambda *_: None)
    host = f"shop.invalid:{other.server_port}"
    assert check(fetcher(chat), f"http://{host}/help")[0].status == 200
    assert other.seen[0][1]["Host"] == host


def test_a_link_that_cannot_be_followed_says_why(chat):
    closed = f"http://127.0.0.1:{free_port()}/"
    urls = ("/loop", closed, "mailto:jo@example.com", "/out?to=ftp://127.0.0.1/", "http://[bad")
    loop, refused, mail, ftp, bad = check(fetcher(chat, closed), *urls)
    assert "redirects more than" in loop.problem
    assert all(each.problem and "not fetched" not in each.problem for each in (refused, bad))
    assert mail.problem == ftp.problem == "not fetched: it is not a web address"


def test_a_file_has_the_servers_name_and_a_limit(chat, monkeypatch):
    file = asyncio.run(fetcher(chat).download("/file", "orders.csv"))
    assert (file.name, file.content.data) == ("订单.csv", b"order\nA1001\n")
    assert asyncio.run(fetcher(chat).download("/gone", "orders.csv")).status == 404
    monkeypatch.setattr(links, "MAX_ATTACHMENT_BYTES", 5)
    assert "larger than" in asyncio.run(fetcher(chat).download("/file", "")).problem


NOT_PUBLIC = """
127.0.0.1 127.8.9.1 10.1.2.3 172.16.0.1 192.168.1.1 169.254.1.1 100.64.0.1 0.0.0.0 224.0.0.1
::1 :: fe80::1%eth0 fd00::1 fec0::1 ff02::1 ::ffff:10.0.0.1 ::10.0.0.1 64:ff9b::a00:1 2002:7f00:1::
"""


@pytest.mark.parametrize("address", NOT_PUBLIC.split())
def test_addresses_that_are_not_public(address):
    assert not is_public(address)


@pytest.mark.parametrize("address", ["93.184.216.34", "2606:2800::1", "64:ff9b::5db8:d822"])
def test_public_addresses(address):
    assert is_public(address)


@pytest.mark.parametrize(
    "pattern, url, is_named",
    [
        ("http://wiki.corp/*", "http://wiki.corp:8080/a", True),
        ("*://Wiki.Corp/help/*", "https://wiki.corp/a", True),
        ("*wiki.corp*", "https://wiki.corp/a", True),
        ("https://*.corp.example/*", "https://wiki.corp.example/", True),
        ("*.corp.example/*", "https://wiki.corp.example/", True),
        ("http://[::1]:81/*", "http://[::1]:81/", True),
        ("http://10.0.0.5:*/*", "http://10.0.0.5:9000/", True),
        ("http://10.0.0.5:8000/*", "http://10.0.0.5:9000/", False),
        ("*", "http://10.0.0.5/", False),
        ("http*", "http://10.0.0.5/", False),
        ("http://*/*", "http://10.0.0.5/", False),
        ("http://10.*", "http://10.0.0.5/", False),
        ("*.5", "http://10.0.0.5/", False),
        ("*/wiki.corp/*", "http://wiki.corp/", False),
        ("https://wiki.corp/*", "https://wiki.corp.example/", False),
    ],
)
def test_whether_a_pattern_names_a_host(pattern, url, is_named):
    assert names_host(pattern, httpx.URL(url)) == is_named


@pytest.mark.parametrize(
    ("page", "is_dead"),
    [
        ("<title>Page not found | Lumi</title>", True),
        ("<title>Lumi</title><h1 class=big>\n 404: Not Found</h1>", True),
        ("<h1>抱歉，您访问的页面不存在！</h1>", True),
        ("<title>Order not found? Try this</title>", False),
        ("<h1>How to fix error 404</h1><p>Page not found</p>", False),
    ],
)
def test_a_page_that_says_it_was_not_found_is_dead_whatever_its_status(chat, page, is_dead):
    (result,) = check(fetcher(chat), str(httpx.URL(chat.url, params={"page": page})))
    assert (result.status, "its page says" in result.problem) == (None if is_dead else 200, is_dead)
