"""Plain chat pages of several designs, and a server that speaks each one's protocol.

A page's query string names the quirks that it should have, as in /bubbles?welcome&faded.
A question that starts with "status 429" gets that HTTP status.
"""

import asyncio
import base64
import html
import json
import os
import secrets
from pathlib import Path

from fastapi import FastAPI, Request, WebSocket
from fastapi.responses import (
    FileResponse,
    HTMLResponse,
    JSONResponse,
    RedirectResponse,
    StreamingResponse,
)

from tests.chats import bot

PAGES = Path(__file__).with_name("pages")
PASSWORD = os.environ.get("CHAT_PASSWORD")
HEADER = os.environ.get("CHAT_HEADER")
BASIC = os.environ.get("CHAT_BASIC")

app = FastAPI()
uploads, jobs, sessions, visits = {}, {}, set(), []


def refusal(connection):
    if HEADER and connection.headers.get("x-key") != HEADER:
        return JSONResponse({}, 403)
    basic = BASIC and f"Basic {base64.b64encode(BASIC.encode()).decode()}"
    if basic and connection.headers.get("authorization") != basic:
        return JSONResponse({}, 401, {"WWW-Authenticate": 'Basic realm="chat"'})
    if PASSWORD and connection.cookies.get("session") not in sessions:
        api = connection.url.path.startswith("/api")
        return JSONResponse({}, 401) if api else RedirectResponse("/open/login")
    return None


def guarded(inner):
    async def guard(scope, receive, send):
        refused = None
        if scope["type"] != "lifespan":
            connection = Request({**scope, "type": "http"})
            visits.append({"path": scope["path"], **connection.headers})
            refused = not scope["path"].startswith("/open") and refusal(connection)
        await (refused or inner)(scope, receive, send)

    return guard


app.add_middleware(lambda app: guarded(app))


async def frames(question, files=(), history=()):
    async for kind, value in bot.reply_async(question, files, history):
        yield (value if kind == "send" else json.dumps({"kind": kind, "value": value})) + "\n"


async def whole(question):
    return "".join([value async for kind, value in bot.reply_async(question) if kind == "token"])


@app.get("/open/login")
def login_page():
    return FileResponse(PAGES / "login.html")


@app.post("/open/login")
async def log_in(request: Request):
    form = await request.form()
    await asyncio.sleep(0.3)
    if form["password"] != PASSWORD:
        return FileResponse(PAGES / "login.html")
    sessions.add(session := secrets.token_hex())
    response = RedirectResponse("/bubbles", 303)
    response.set_cookie("session", session, httponly=True)
    return response


@app.post("/open/expire")
def expire_logins():
    sessions.clear()


@app.get("/open/visits")
def list_visits():
    return visits


@app.get("/styled")
def page_with_style_sheet(href: str):
    page = (PAGES / "bubbles.html").read_text("utf-8")
    return HTMLResponse(page.replace("<style>", f'<link rel="stylesheet" href="{href}"><style>'))


@app.get("/redirect")
def redirect(to: str):
    return RedirectResponse(to)


@app.get("/api/wait")
async def wait(seconds: float):
    await asyncio.sleep(seconds)
    return {"unread": 0}


@app.post("/api/upload")
async def upload(request: Request, name: str, status: int = 200):
    data = await request.body()
    await asyncio.sleep(1)
    uploads[key := secrets.token_hex()] = (name, data)
    return JSONResponse(key, status)


@app.post("/api/stream")
async def stream(request: Request):
    asked = await request.json()
    if asked["question"].startswith("status"):
        return JSONResponse({}, int(asked["question"].split()[1]), {"Retry-After": "7"})
    files = [uploads[key] for key in asked["files"]]
    return StreamingResponse(frames(asked["question"], files, asked["history"]))


@app.websocket("/api/socket")
async def socket(connection: WebSocket):
    await connection.accept()
    async for question in connection.iter_text():
        async for frame in frames(question):
            await connection.send_text(frame)
        if "done" in connection.query_params:
            await connection.send_json({"type": "done"})


@app.post("/api/jobs")
async def begin_job(request: Request):
    job = jobs[key := secrets.token_hex()] = {"question": (await request.body()).decode()}
    job["text"] = ""

    async def work():
        async for _, token in bot.reply_async(job["question"]):
            job["text"] += token

    job["task"] = asyncio.create_task(work())
    return key


@app.get("/api/jobs/{key}")
def poll_job(key: str):
    return {"text": jobs[key]["text"], "more": not jobs[key]["task"].done()}


@app.get("/api/jobs/{key}/events")
def follow_job(key: str):
    events = (f"data: {frame}\n" async for frame in frames(jobs[key]["question"]))
    return StreamingResponse(events, media_type="text/event-stream")


@app.get("/v1/models")
def models():
    return {"data": [{"id": "scripted", "object": "model"}]}


@app.post("/v1/chat/completions")
async def complete(request: Request):
    """The bot as an OpenAI-compatible model, for front-ends that need one."""
    asked = await request.json()
    *earlier, last = [parts_of(turn) for turn in asked["messages"] if turn["role"] == "user"]
    if not asked.get("stream"):
        return {"choices": [{"message": {"role": "assistant", "content": "A title"}}]}

    async def chunks():
        async for kind, value in bot.reply_async(*last, [text for text, _ in earlier]):
            delta = {"reasoning_content" if kind == "think" else "content": value}
            yield f"data: {json.dumps({'choices': [{'index': 0, 'delta': delta}]})}\n\n"
        yield 'data: {"choices": [{"index": 0, "delta": {}, "finish_reason": "stop"}]}\n\n'
        yield "data: [DONE]\n\n"

    return StreamingResponse(chunks(), media_type="text/event-stream")


def parts_of(turn):
    if isinstance(turn["content"], str):
        return turn["content"], []
    text = " ".join(part["text"] for part in turn["content"] if "text" in part)
    urls = [part["image_url"]["url"] for part in turn["content"] if "image_url" in part]
    return text.split("</attached_files>")[-1].strip(), [
        ("image", base64.b64decode(url.partition(",")[2])) for url in urls
    ]


@app.api_route("/form", methods=["GET", "POST"])
async def form(request: Request):
    posted = await request.form()
    rows = json.loads(posted.get("rows", "[]"))
    if question := posted.get("q"):
        rows += [["You", question], ["Oracle", await whole(question)]]
    cells = "".join(f"<dt>{who}</dt><dd>{html.escape(text)}</dd>" for who, text in rows)
    page = (PAGES / "form.html").read_text("utf-8")
    return HTMLResponse(page.format(cells=cells, rows=html.escape(json.dumps(rows))))


@app.get("/picture.png")
def picture():
    return FileResponse(bot.PICTURE)


@app.get("/{name}")
def page(name: str):
    file = PAGES / f"{name}.html"
    return FileResponse(file) if file.exists() else HTMLResponse("<h1>Not found</h1>", 404)
