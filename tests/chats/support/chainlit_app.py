"""The assistant in Chainlit, with a login, history and feedback. Uvicorn serves `app`."""

import asyncio
from datetime import UTC, datetime
from http.cookies import SimpleCookie
from pathlib import Path

import chainlit as cl
from chainlit import server
from chainlit.data.base import BaseDataLayer
from chainlit.types import PageInfo, PaginatedResponse

from tests.chats.support.assistant import ARTICLES, CONFIRM, Assistant
from tests.chats.support.shop import BUGS, create_site


class MemoryLayer(BaseDataLayer):
    """Keeps threads for a reload, but lists none, so that no case sees another's."""

    threads = {}

    def thread(self, thread_id):
        empty = {"id": thread_id, "name": "", "steps": [], "elements": [], "metadata": {}}
        return self.threads.setdefault(thread_id, empty | {"createdAt": now()})

    async def get_user(self, identifier):
        return cl.PersistedUser(id=identifier, identifier=identifier, createdAt=now())

    async def create_user(self, user):
        return await self.get_user(user.identifier)

    async def update_thread(self, thread_id, name=None, user_id=None, metadata=None, tags=None):
        if user_id:
            self.thread(thread_id).update(userId=user_id, userIdentifier=user_id)

    async def create_step(self, step):
        steps = self.thread(step["threadId"])["steps"]
        at = next((i for i, old in enumerate(steps) if old["id"] == step["id"]), len(steps))
        if "lost_history" not in BUGS:
            steps[at : at + 1] = [step]

    update_step = create_step

    async def get_thread(self, thread_id):
        return self.thread(thread_id)

    async def get_thread_author(self, thread_id):
        return self.thread(thread_id).get("userId")

    async def list_threads(self, pagination, filters):
        page = PageInfo(hasNextPage=False, startCursor=None, endCursor=None)
        return PaginatedResponse(data=[], pageInfo=page)

    async def upsert_feedback(self, feedback):
        if "feedback_500" in BUGS:
            raise RuntimeError("The feedback table is missing.")
        return "1"


async def do_nothing(*_, **__):
    return None


for name in MemoryLayer.__abstractmethods__:
    setattr(MemoryLayer, name, do_nothing)
MemoryLayer.__abstractmethods__ = frozenset()
cl.data_layer(MemoryLayer)


def now():
    return datetime.now(UTC).isoformat()


@cl.header_auth_callback
async def log_in(headers):
    role = SimpleCookie(headers.get("cookie", "")).get("role")
    return cl.User(identifier=role.value if role else "customer")


@cl.on_chat_start
async def start():
    cl.user_session.set("assistant", Assistant(cl.user_session.get("user").identifier, BUGS))


@cl.on_chat_resume
async def resume(_):
    await start()


@cl.on_message
async def on_message(message):
    answering = answer(message.content)
    await (asyncio.shield(answering) if "dead_stop" in BUGS else answering)


@cl.action_callback("choice")
async def on_choice(action):
    await answer(action.payload["text"])


async def ask_to_confirm(reply):
    actions = [cl.Action(name="confirm", label=label, payload={}) for label in reply.buttons]
    if chosen := await cl.AskActionMessage(reply.text, actions, timeout=600).send():
        await answer(chosen["label"])


async def answer(question):
    reply, message = cl.user_session.get("assistant").reply(question), cl.Message("")
    if CONFIRM in reply.buttons:
        await ask_to_confirm(reply)
        return
    async for word in reply.words():
        await message.stream_token(word)
    for title, text in map(ARTICLES.get, reply.sources):
        message.elements.append(cl.Text(name=title, content=text, display="inline"))
    if reply.file is not None:
        Path("orders.csv").write_text(reply.file)
        message.elements.append(cl.File(name="orders.csv", path="orders.csv", mime="text/csv"))
    choices = {label: label for label in reply.buttons} | {"Regenerate": question}
    for label, text in choices.items():
        message.actions.append(cl.Action(name="choice", label=label, payload={"text": text}))
    await message.send()


app = create_site()
app.mount("/", server.app)
