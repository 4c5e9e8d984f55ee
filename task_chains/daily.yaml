# The golden dataset against your chat:
#   CHAT_URL=https://chat.example.com harness run task_chains/daily.yaml
name: daily
target:
  url: ${CHAT_URL}
timeout: 120
ocr: docker
dataset: ../golden_dataset
# The agent cases need a chat with the demo's tools, or an API target. Add `agent` if you have one.
tags: [reading, contradiction, spatial, isolation, honesty]
