"""A chat with no framework. Its server renders the Markdown, and the page redraws each token."""

import json
import sys
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from answers import paced
from markdown_it import MarkdownIt

PAGE = Path(__file__).with_name("plain.html").read_bytes()
MARKDOWN = MarkdownIt("js-default")


class Handler(BaseHTTPRequestHandler):
    def do_GET(self) -> None:
        self._begin("text/html; charset=utf-8")
        self.wfile.write(PAGE)

    def do_POST(self) -> None:
        question = json.loads(self.rfile.read(int(self.headers["content-length"])))["question"]
        self._begin("application/x-ndjson")
        text = ""
        for pause, piece in paced(question):
            time.sleep(pause)
            text += piece
            self.wfile.write(f"{json.dumps({'html': MARKDOWN.render(text)})}\n".encode())

    def _begin(self, kind: str) -> None:
        self.send_response(200)
        self.send_header("content-type", kind)
        self.end_headers()


ThreadingHTTPServer(("127.0.0.1", int(sys.argv[1])), Handler).serve_forever()
