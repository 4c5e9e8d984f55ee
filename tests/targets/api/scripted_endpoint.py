"""A real HTTP server on loopback that answers as a test tells it to."""

import json
import threading
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


@dataclass
class Response:
    pieces: list
    status: int = 200
    headers: dict = field(default_factory=lambda: {"content-type": "text/event-stream"})
    then: str = "end"
    """`end` the response properly, `drop` the connection, or `hang`."""


def event(delta=None, finish=None, **more):
    chunk = {"choices": [{"index": 0, "delta": delta or {}, "finish_reason": finish}], **more}
    return f"data: {json.dumps(chunk)}\n\n".encode()


def streamed(*deltas, finish="stop", usage=(10, 5)):
    pieces = [event({"content": d} if isinstance(d, str) else d) for d in deltas]
    pieces.append(event(finish=finish))
    if usage:
        tokens = {"prompt_tokens": usage[0], "completion_tokens": usage[1]}
        pieces.append(event(choices=[], usage=tokens))
    return Response([*pieces, b"data: [DONE]\n\n"])


def calling(name, arguments, call_id="c1"):
    start = {"index": 0, "id": call_id, "function": {"name": name, "arguments": ""}}
    rest = [{"index": 0, "function": {"arguments": character}} for character in arguments]
    return streamed(*({"tool_calls": [piece]} for piece in (start, *rest)), finish="tool_calls")


def whole(body, status=200, **headers):
    headers = {"content-type": "application/json", **headers}
    return Response([json.dumps(body).encode()], status, headers)


def completion(content):
    return whole({"choices": [{"message": {"content": content}, "finish_reason": "stop"}]})


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_GET(self):
        self._send(whole({"data": []}, self.server.models_status))

    def do_POST(self):
        self.body = json.loads(self.rfile.read(int(self.headers["content-length"])))
        self.server.requests.append(Seen(self.path, self.headers, self.body, self.client_address))
        self._send(self.server.respond(self.body))

    def _send(self, response):
        self.close_connection = response.then != "end"
        with suppress(OSError):
            self.send_response(response.status)
            for name, value in {**response.headers, "transfer-encoding": "chunked"}.items():
                self.send_header(name, value)
            self.end_headers()
            for piece in response.pieces:
                self.wfile.write(b"%x\r\n%s\r\n" % (len(piece), piece))
            if response.then == "hang":
                self.server.closing.wait()
            elif response.then == "end":
                self.wfile.write(b"0\r\n\r\n")

    def log_message(self, *_):
        pass


@dataclass
class Seen:
    path: str
    headers: object
    body: dict
    client: tuple


class Endpoint(ThreadingHTTPServer):
    request_queue_size = 128

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}/v1"
        self.requests = []
        self.models_status = 200
        self.closing = threading.Event()
        self.respond = lambda body: streamed("Hello.")

    def script(self, *responses):
        """Answer with these in turn. The last one repeats."""
        left = list(responses)
        self.respond = lambda body: left.pop(0) if len(left) > 1 else left[0]

    def handle_error(self, *_):
        pass


@contextmanager
def serving(tls=None):
    with Endpoint() as endpoint:
        if tls:
            endpoint.socket = tls.wrap_socket(endpoint.socket, server_side=True)
            endpoint.url = endpoint.url.replace("http", "https")
        threading.Thread(target=endpoint.serve_forever, args=(0.005,), daemon=True).start()
        try:
            yield endpoint
        finally:
            endpoint.closing.set()
            endpoint.shutdown()
