"""Tokens of a fetched stream, which reach the page in batches."""

import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from tests.targets.browser.talking import talk_once

PAGE = b"""<div id=log></div><textarea id=box></textarea><button id=send>Send</button><script>
send.onclick = async () => {
  const body = box.value;
  box.value = "";
  log.innerHTML = `<p>${body}</p><p class=bot></p>`;
  const reply = await fetch("/answer", { method: "POST", body });
  const show = (text) => log.lastChild.append(text);
  show(reply.url.endsWith("/answer") ? "" : "lost its address ");
  for await (const chunk of reply.body.pipeThrough(new TextDecoderStream()))
    for (const [, word] of chunk.matchAll(/word:(.*)/g)) show(word);
};</script>"""


class Chat(BaseHTTPRequestHandler):
    def do_GET(self):
        self.begin("text/html")
        self.wfile.write(PAGE)

    def do_POST(self):
        self.rfile.read(int(self.headers["content-length"]))
        self.begin("text/event-stream")
        for chunk in ("It is ", "Paris. ", "No, Lyon.\n\ndata: [DONE]"):
            self.wfile.write(f"data: word:{chunk}\n\n".encode())
            time.sleep(1.5)

    def begin(self, kind):
        self.send_response(200)
        self.send_header("content-type", kind)
        self.end_headers()


@pytest.fixture
def chat():
    with ThreadingHTTPServer(("127.0.0.1", 0), Chat) as server:
        threading.Thread(target=server.serve_forever).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.shutdown()


def test_an_answer_does_not_end_while_its_last_tokens_are_held(chat, tmp_path):
    ui = {"input": "#box", "submit": "#send", "answer": ".bot", "traffic": {"token": "word:"}}
    assert talk_once(chat, tmp_path, "Which city?", ui=ui).answer == "It is Paris. No, Lyon."
