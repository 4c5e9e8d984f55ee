# A chat behind a login form. The setup runs once, and every case starts logged in.
# These selectors are those of Chainlit's password form.
name: login
target:
  url: ${CHAT_URL}
setup:
  - open: /login
  - fill: {selector: "#email", text: "${CHAT_USER}"}
  - fill: {selector: "#password", text: "${CHAT_PASSWORD}"}
  - click: button[type=submit]
  - wait_for: "#chat-input"
cases:
  - id: capital
    question: What is the capital of Australia?
    expect:
      text: The capital is Canberra.
