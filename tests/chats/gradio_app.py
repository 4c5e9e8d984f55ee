import json
import os
from pathlib import Path

import gradio as gr

from tests.chats import bot


async def answer(question, history):
    if isinstance(question, str):
        question = {"text": question, "files": []}
    files = [(Path(path).name, Path(path).read_bytes()) for path in question["files"]]
    asked = [part for turn in history if turn["role"] == "user" for part in turn["content"]]
    earlier = [part["text"] for part in asked if "text" in part]
    messages, writing = [], False
    async for kind, value in bot.reply_async(question["text"], files, earlier):
        if kind == "token" and writing:
            messages[-1].content += value
        elif kind != "next":
            messages.append(message_of(kind, value))
        writing = kind == "token"
        yield messages


def message_of(kind, value):
    if kind == "tool":
        metadata = {"title": f"Used tool {value[0]}", "status": "done"}
        return gr.ChatMessage(json.dumps(value[1]), metadata=metadata)
    if kind == "think":
        return gr.ChatMessage(value, metadata={"title": "Thinking", "status": "done"})
    return gr.ChatMessage({"path": str(bot.PICTURE)} if kind == "image" else value)


def blocks():
    """A chat put together by hand, with another text box, its own button and no stop button."""

    def take(question, history):
        return "", [*history, {"role": "user", "content": question}]

    async def respond(history):
        async for messages in answer(history[-1]["content"][0]["text"], history[:-1]):
            yield history + messages

    with gr.Blocks() as page:
        gr.Textbox(label="System prompt")
        chat = gr.Chatbot()
        box = gr.Textbox(label="Your message")
        gr.Button("Send").click(take, [box, chat], [box, chat]).then(respond, chat, chat)
    return page


design = os.environ.get("CHAT_DESIGN", "multimodal")
app = (
    blocks() if design == "blocks" else gr.ChatInterface(answer, multimodal=design == "multimodal")
)
app.queue(default_concurrency_limit=None).launch(
    server_name="127.0.0.1", server_port=int(os.environ["CHAT_PORT"]), allowed_paths=[bot.PICTURE]
)
