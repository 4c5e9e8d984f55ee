import asyncio
import sys
from collections.abc import AsyncIterator

import gradio as gr
from answers import paced


async def reply(message: str, _history: list[object]) -> AsyncIterator[str]:
    text = ""
    for pause, word in paced(message):
        await asyncio.sleep(pause)
        text += word
        yield text


chat = gr.ChatInterface(reply, concurrency_limit=None)
chat.launch(server_name="127.0.0.1", server_port=int(sys.argv[1]))
