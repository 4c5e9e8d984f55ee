import os
from pathlib import Path

import gradio as gr

from tests.targets.browser.documents.samples import RETURNS, SHIPPING, markdown_for


def answer(question, history):
    said = markdown_for(question)
    if question == "sources":
        listed = f"1. Returns policy: {RETURNS}\n2. Shipping: {SHIPPING}"
        folded = {"title": "📚 Citations", "status": "done"}
        return [gr.ChatMessage(said), gr.ChatMessage(listed, metadata=folded)]
    if question == "controls":
        Path("orders.csv").write_text("A1001")
        options = [{"value": "Yes, cancel it"}]
        return [gr.ChatMessage({"path": "orders.csv"}), gr.ChatMessage(said, options=options)]
    return said


gr.ChatInterface(answer).launch(server_name="127.0.0.1", server_port=int(os.environ["CHAT_PORT"]))
