"""A plain chat that draws, for each question, the HTML that a test gives it."""

# ruff: noqa: E501

import json
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

PAGE = """<!doctype html><meta charset=utf-8>
<style>
  body { margin: 0; font: 15px/1.5 sans-serif; display: flex; flex-direction: column; height: 100vh }
  #log { flex: 1; overflow-y: auto; padding: 16px 200px }
  .msg { margin: 8px 0; padding: 10px; background: #f4f4f5; color: #222 }
  .small { font-size: 12px; color: #777 }
  .typed { white-space: pre-wrap }
  .pill { display: inline-block; padding: 0 5px; border-radius: 8px; background: #cbd5e1; font-size: 11px }
  .clamped { width: 90px; white-space: nowrap; overflow: hidden; text-overflow: ellipsis }
  .row { display: flex; gap: 8px }
</style>
<nav>Staff code PAGE-1</nav><div id=log></div>
<form><textarea placeholder=Message></textarea><button id=send>Send</button>
<button id=halt type=button hidden>Stop</button></form>
<script>
  const box = document.querySelector("textarea");
  const add = (html) => { log.insertAdjacentHTML("beforeend", html); log.scrollTop = 1e9 };
  document.forms[0].onsubmit = async (event) => {
    event.preventDefault();
    const question = box.value;
    box.value = "";
    add(`<div class="msg user">${question}</div>`);
    halt.hidden = false;
    const { html, later } = await (await fetch("chat", { method: "POST", body: question })).json();
    const [inside, beside = ""] = html.split("<hr beside>");
    add(`<div class="msg assistant">${inside}</div>${beside}`);
    halt.hidden = true;
    if (later) setTimeout(() => ([...log.querySelectorAll(".skeleton")].at(-1).outerHTML = later), 900);
  };
</script>"""


@contextmanager
def serve_plain(replies):
    """In a reply, what follows `<hr beside>` is drawn beside the bubble, and what follows
    `<hr later>` takes the place of a skeleton after the answer has ended."""

    class Handler(BaseHTTPRequestHandler):
        def log_message(self, *_):
            pass

        def reply(self, kind, body):
            self.send_response(200)
            self.send_header("content-type", f"{kind}; charset=utf-8")
            self.end_headers()
            self.wfile.write(body.encode())

        def do_GET(self):
            self.reply("text/html", PAGE)

        def do_POST(self):
            question = self.rfile.read(int(self.headers["content-length"])).decode()
            html, _, later = replies[question].partition("<hr later>")
            self.reply("application/json", json.dumps({"html": html, "later": later}))

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.shutdown()
