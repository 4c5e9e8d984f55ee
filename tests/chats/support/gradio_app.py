"""The assistant's words in Gradio, with its own edit and feedback controls."""

import gradio as gr

from tests.chats.support.assistant import Assistant
from tests.chats.support.shop import BUGS, create_site


async def answer(question, _history):
    text = ""
    async for word in Assistant(bugs=BUGS).reply(question).words():
        text += word
        yield text


def take_feedback(_: gr.LikeData):
    if "feedback_500" in BUGS:
        raise RuntimeError("The feedback table is missing.")


with gr.Blocks() as page:
    chat = gr.ChatInterface(answer, editable=True, concurrency_limit=None)
    chat.chatbot.like(take_feedback)

app = gr.mount_gradio_app(create_site(), page, "/")
