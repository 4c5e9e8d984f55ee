import streamlit as st

from tests.chats import bot

turns = st.session_state.setdefault("turns", [])
for role, text in turns:
    st.chat_message(role).markdown(text)

if question := st.chat_input("Ask", accept_file="multiple"):
    files = [(file.name, file.getvalue()) for file in question.files]
    history = [text for role, text in turns if role == "user"]
    turns.append(("user", question.text))
    st.chat_message("user").markdown(question.text)
    message, slot, text = st.chat_message("assistant"), None, ""
    for kind, value in bot.reply(question.text, files, history):
        if kind == "token":
            slot, text = slot or message.empty(), text + value
            slot.markdown(text)
        elif kind == "next":
            turns.append(("assistant", text))
            message, slot, text = st.chat_message("assistant"), None, ""
        elif kind == "tool":
            message.status(value[0], state="complete").json(value[1])
        elif kind == "think":
            message.expander("Thinking").write(value)
        else:
            message.image(str(bot.PICTURE))
    turns.append(("assistant", text))
