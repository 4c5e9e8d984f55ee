import chainlit as cl

from tests.targets.browser.documents.samples import RETURNS, SHIPPING, markdown_for


@cl.on_message
async def answer(question):
    message = cl.Message(markdown_for(question.content))
    if question.content == "sources":
        message.elements = [
            cl.Text(name="Returns policy", content=RETURNS, display="inline"),
            cl.Text(name="Shipping", content=SHIPPING, display="side"),
        ]
    if question.content == "inline":
        message.elements = [cl.Text(name="Returns policy", content=RETURNS, display="inline")]
    if question.content == "controls":
        message.elements = [cl.File(name="orders.csv", content=b"A1001", display="inline")]
        message.actions = [cl.Action(name="yes", payload={}, label="Yes, cancel it")]
    await message.send()
