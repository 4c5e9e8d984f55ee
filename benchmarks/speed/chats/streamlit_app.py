import time
from collections.abc import Iterator

import streamlit as st
from answers import paced


def words(asked: str) -> Iterator[str]:
    for pause, word in paced(asked):
        time.sleep(pause)
        yield word


if question := st.chat_input():
    st.chat_message("user").write(question)
    st.chat_message("assistant").write_stream(words(question))
