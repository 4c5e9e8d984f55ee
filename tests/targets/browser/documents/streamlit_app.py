import streamlit as st

from tests.targets.browser.documents.samples import RETURNS, SHIPPING, markdown_for

if question := st.chat_input("Ask"):
    st.chat_message("user").markdown(question)
    message = st.chat_message("assistant")
    message.markdown(markdown_for(question))
    if question == "sources":
        folded = message.expander("Sources")
        for title, text in (("Returns policy", RETURNS), ("Shipping", SHIPPING)):
            folded.markdown(f"**{title}**")
            folded.caption(text)
    if question == "code":
        message.code("first = 1\nsecond = 2", line_numbers=True)
    if question == "controls":
        message.download_button("Get the orders", "A1001", file_name="orders.csv")
        message.button("Yes, cancel it")
        message.link_button("Help", "https://shop.example/help")
