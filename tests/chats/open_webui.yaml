name: open-webui
target: {url: "http://127.0.0.1:8080"}
setup:
  - open
  - fill: {selector: "#email", text: "${WEBUI_ADMIN_EMAIL}"}
  - fill: {selector: "input[type=password]", text: "${WEBUI_ADMIN_PASSWORD}"}
  - click: "button[type=submit]"
cases:
  - id: pause
    question: say One two; pause 4; say three.
    expect: {must: {equals: One two three.}}
  - id: reasoning
    question: think Maybe Rome; say Paris
    expect: {must: {equals: Paris, max_tool_calls: 0}}
  - id: chinese
    question: 发票总额是多少？
    expect: {must: {contains: [发票总额是多少]}}
  - id: upload
    question: files
    attach: [picture.png]
    expect: {must: {contains: ["Files: image"]}}
  - id: conversation
    turns:
      - {question: history, expect: {must: {equals: "Earlier: nothing"}}}
      - {question: history, expect: {must: {equals: "Earlier: history"}}}
