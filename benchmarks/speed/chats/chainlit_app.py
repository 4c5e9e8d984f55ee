import asyncio

import chainlit as cl
from answers import paced


@cl.on_message
async def reply(message: cl.Message) -> None:
    answer = cl.Message(content="")
    for pause, word in paced(message.content):
        await asyncio.sleep(pause)
        await answer.stream_token(word)
    await answer.send()
