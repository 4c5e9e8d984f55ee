import asyncio
import os
from pathlib import Path

import chainlit as cl

from tests.chats import bot

if password := os.environ.get("CHAT_PASSWORD"):

    @cl.password_auth_callback
    def log_in(username, given):
        return cl.User(identifier=username) if given == password else None


if delay := os.environ.get("CHAT_WELCOME_AFTER"):

    @cl.on_chat_start
    async def welcome():
        await asyncio.sleep(float(delay))
        await cl.Message("Welcome! Ask me anything.").send()


@cl.on_message
async def answer(question):
    files = [(element.name, Path(element.path).read_bytes()) for element in question.elements]
    if question.content == "show an error":
        return await cl.ErrorMessage("Rate limit reached.").send()
    if question.content == "ask me":
        reply = await cl.AskUserMessage("Which order?", timeout=300).send()
        return await cl.Message(f"Order {reply['output']} is on its way.").send()
    if question.content == "offer me":
        actions = [cl.Action(name="yes", payload={}, label="Yes, cancel it")]
        return await cl.AskActionMessage("Cancel the order?", actions, timeout=300).send()
    history = cl.user_session.get("history", [])
    cl.user_session.set("history", [*history, question.content])
    message = None
    async for kind, value in bot.reply_async(question.content, files, history):
        if kind == "token":
            message = message or cl.Message("")
            await message.stream_token(value)
            continue
        if message:
            await message.send()
            message = None
        await show(kind, value)
    return message and await message.send()


async def show(kind, value):
    if kind == "tool":
        async with cl.Step(name=value[0], type="tool") as step:
            step.input, step.output = value[1], "done"
    elif kind == "think":
        async with cl.Step(name="Thinking") as step:
            step.output = value
    elif kind == "image":
        await cl.Message("", elements=[cl.Image(path=str(bot.PICTURE), name="picture")]).send()
