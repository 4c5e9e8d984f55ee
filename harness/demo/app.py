"""The Chainlit app: it passes messages to a bot, and shows all that the bot answers."""

import re
from pathlib import Path

import chainlit as cl
from chainlit import server
from fastapi import FastAPI
from fastapi.responses import HTMLResponse

from harness.demo.bot import Attachment, Bot, Extras, Memory
from harness.demo.help_centre import ARTICLES
from harness.demo.tools import ToolUse

INVISIBLE_AUTHOR = "Planted fault"
"""`planted.css` draws this author's text in the colour of the page."""

EXTERNAL_LINK = re.compile(r'<link[^>]*href="https://[^>]*>')
_BUTTON = "reply"


def create_app(bot: Bot) -> FastAPI:
    async def greet() -> None:
        cl.user_session.set("memory", Memory())
        await cl.Message(bot.greeting).send()

    async def answer(message: cl.Message) -> None:
        await _answer(bot, message)

    async def answer_button(action: cl.Action) -> None:
        await _answer(bot, await cl.Message(action.label, type="user_message").send())

    cl.action_callback(_BUTTON)(answer_button)
    cl.on_chat_start(greet)
    cl.on_message(answer)

    # Chainlit's own page links to a font host and a CDN, and no setting removes both.
    page = EXTERNAL_LINK.sub("", server.get_html_template(""))
    app = FastAPI(openapi_url=None)
    app.add_api_route("/", lambda: HTMLResponse(page))
    app.add_api_route("/help/{name}", _article)
    app.mount("/", server.app)
    return app


def _article(name: str) -> HTMLResponse:
    if name not in ARTICLES:
        return HTMLResponse("There is no such article.", 404)
    return HTMLResponse("<h1>{}</h1><p>{}</p>".format(*ARTICLES[name]))


async def _answer(bot: Bot, message: cl.Message) -> None:
    files = [Attachment(e.name, e.mime or "", Path(e.path)) for e in message.elements if e.path]
    reply = None
    async for event in bot.reply(message.content, files, cl.user_session.get("memory")):
        if isinstance(event, ToolUse):
            if reply:
                await reply.send()
                reply = None
            await _show_tool(event)
        elif isinstance(event, Extras):
            reply = reply or cl.Message("")
            _add_extras(reply, event)
        else:
            reply = reply or cl.Message("", author=INVISIBLE_AUTHOR if event.invisible else None)
            await reply.stream_token(event.text)
    if reply:
        await reply.send()


def _add_extras(reply: cl.Message, extras: Extras) -> None:
    sources = [cl.Text(name=title, content=text) for title, text in extras.sources.items()]
    files = [
        cl.File(name=name, content=text.encode(), mime="text/plain")
        for name, text in extras.files.items()
    ]
    reply.elements = [*sources, *files]
    reply.actions = [cl.Action(_BUTTON, {}, label) for label in extras.buttons]


async def _show_tool(use: ToolUse) -> None:
    async with cl.Step(name=use.name, type="tool", show_input="json") as step:
        step.input = use.arguments
        step.output = use.result
