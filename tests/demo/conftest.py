import asyncio
import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from harness.demo.bot import Attachment, Memory, Words
from harness.demo.tools import ToolUse


class Talk:
    """One conversation with a bot, without the page."""

    def __init__(self, bot, runner):
        self.bot, self.runner, self.memory, self.tool_uses = bot, runner, Memory(), []

    def ask(self, question, *pictures):
        async def listen():
            files = [Attachment(path.name, "image/png", path) for path in pictures]
            return [event async for event in self.bot.reply(question, files, self.memory)]

        events = self.runner.run(listen())
        self.tool_uses += [event for event in events if isinstance(event, ToolUse)]
        return "".join(event.text for event in events if isinstance(event, Words))


@pytest.fixture
def talk_to():
    with asyncio.Runner() as runner:
        yield lambda bot: Talk(bot, runner)


class Endpoint(BaseHTTPRequestHandler):
    def do_GET(self):
        self.reply(200, json.dumps({"data": [{"id": "small-model"}]}), "application/json")

    def do_POST(self):
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.server.requests.append(request | {"authorization": self.headers["Authorization"]})
        chunks = [{"choices": [{"delta": delta}]} for delta in self.server.deltas(request)]
        events = "".join(f"data: {json.dumps(chunk)}\n\n" for chunk in chunks)
        self.reply(self.server.status, events + self.server.ending, "text/event-stream")

    def reply(self, status, body, media_type):
        self.send_response(status)
        self.send_header("Content-Type", media_type)
        self.end_headers()
        self.wfile.write(body.encode())

    def log_message(self, *_):
        pass


@pytest.fixture
def endpoint():
    """An OpenAI-compatible endpoint that streams whatever its `deltas` gives for a request."""
    with ThreadingHTTPServer(("127.0.0.1", 0), Endpoint) as server:
        server.url = f"http://127.0.0.1:{server.server_port}/v1"
        server.requests, server.status, server.ending = [], 200, "data: [DONE]\n\n"
        server.deltas = lambda _: [{"content": "Hello"}, {"content": " there."}]
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.shutdown()
