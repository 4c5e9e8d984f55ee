"""The assistant on a plain page. `/?bugs=a,b&via=socket` plants bugs and picks a transport.

`/?widget` is a second page for it, with other markup.
"""

import json
from pathlib import Path
from uuid import uuid4

from fastapi import Request, Response, WebSocket
from fastapi.responses import HTMLResponse, JSONResponse, StreamingResponse

from tests.chats.support.assistant import ARTICLES, ORDERS_CSV, Assistant
from tests.chats.support.shop import BUGS, create_site

app = create_site()
assistants = {}


async def events(asked, cookies):
    bugs, role = frozenset(asked["bugs"]), cookies.get("role", "customer")
    reply = assistants.setdefault(asked["chat"], Assistant(role, bugs)).reply(asked["text"])
    async for word in reply.words():
        yield {"token": word}
    sources = [(ARTICLES[name][0], f"/help/{name}", ARTICLES[name][1]) for name in reply.sources]
    file = None if reply.file is None else f"/files/orders.csv?rows={int(bool(reply.file))}"
    yield {"type": "done", "sources": sources, "buttons": reply.buttons, "file": file}


def streamed(asked, request):
    lines = (f"data: {json.dumps(event)}\n\n" async for event in events(asked, request.cookies))
    headers = {"X-Request-Id": f"answer-{uuid4().hex[:8]}"}
    return StreamingResponse(lines, media_type="text/event-stream", headers=headers)


@app.get("/")
def page(widget: str | None = None):
    file = Path(__file__).with_name("plain.html" if widget is None else "widget.html")
    return HTMLResponse(file.read_text("utf-8").replace("PLANTED", json.dumps(sorted(BUGS))))


@app.post("/api/stream")
async def stream(request: Request):
    return streamed(await request.json(), request)


@app.get("/api/events")
def event_source(asked: str, request: Request):
    return streamed(json.loads(asked), request)


@app.post("/api/whole")
async def whole(request: Request):
    *tokens, last = [event async for event in events(await request.json(), request.cookies)]
    return [{"token": "".join(event["token"] for event in tokens)}, last]


@app.websocket("/api/socket")
async def socket(connection: WebSocket):
    await connection.accept()
    async for asked in connection.iter_json():
        async for event in events(asked, connection.cookies):
            await connection.send_json(event)


@app.post("/api/feedback")
async def feedback(request: Request):
    fails = "feedback_500" in (await request.json())["bugs"]
    return JSONResponse({}, 500 if fails else 200, {"X-Request-Id": "feedback"})


@app.get("/files/orders.csv")
def orders(rows: bool):
    return Response(ORDERS_CSV if rows else "", media_type="text/csv")
