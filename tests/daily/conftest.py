import json
import threading
from collections import defaultdict
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl, urlsplit

import pytest

from tests.report.conftest import history

__all__ = ["history"]


class Hooks(ThreadingHTTPServer):
    """Keeps the bodies that it accepts, by path. `replies` maps a path to what it says first."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Hook)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.got = defaultdict(list)
        self.replies = defaultdict(list)
        self.query = {}

    def events(self, path="/hook"):
        return [body["events"] for body in self.got[path]]


class _Hook(BaseHTTPRequestHandler):
    def do_POST(self):
        url = urlsplit(self.path)
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        self.server.query = dict(parse_qsl(url.query))
        if refusals := self.server.replies[url.path]:
            status, reply = refusals.pop(0)
        else:
            status, reply = 200, {"code": 0, "errcode": 0}
            self.server.got[url.path].append(json.loads(body or "{}"))
        self.send_response(status)
        self.end_headers()
        self.wfile.write(json.dumps(reply).encode())

    def do_GET(self):
        self.do_POST()

    def log_message(self, *_):
        pass


@pytest.fixture
def hooks():
    with Hooks() as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.shutdown()
