"""The assistant's words in Streamlit, with buttons, a file, feedback and New chat."""

import streamlit as st

from tests.chats.support.assistant import Assistant
from tests.chats.support.shop import BUGS

state = st.session_state
if st.sidebar.button("New chat") or "turns" not in state:
    state.turns, state.assistant = [], Assistant(bugs=BUGS)


def take_feedback():
    if "feedback_500" in BUGS:
        raise RuntimeError("The feedback table is missing.")


def show_controls(number, reply):
    for label in reply.buttons:
        st.button(label, f"{number} {label}", on_click=state.update, kwargs={"chosen": label})
    if reply.file is not None:
        st.download_button("Download", reply.file, "orders.csv", key=f"{number} file")
    st.feedback(key=f"{number} feedback", on_change=take_feedback)


for number, (question, reply) in enumerate(state.turns):
    st.chat_message("user").markdown(question)
    with st.chat_message("assistant"):
        st.markdown(reply.text)
        show_controls(number, reply)

if question := st.chat_input("Ask") or state.pop("chosen", None):
    st.chat_message("user").markdown(question)
    with st.chat_message("assistant"):
        reply = state.assistant.reply(question)
        st.write_stream(reply.words())
        show_controls(len(state.turns), reply)
    state.turns.append((question, reply))
