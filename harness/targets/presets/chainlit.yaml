detect: "body > #root:has(#new-chat-button, #upload-button-input, #message-composer) #chat-input"
input: "#chat-input"
submit: "#chat-submit"
upload: "#upload-button-input"
uploading: "#attachments circle[stroke-dashoffset]"
uploaded: "#attachments > *"
# Older versions do not say what type a step is, and only their tool steps have a "step-" button.
answer: >-
  [data-step-type=assistant_message] .message-content,
  .step:not([data-step-type], :has([data-step-type]), :has(.ai-message [id^=step-]))
  .ai-message .message-content
busy: "#stop-button"
settle_seconds: 0
error: "[data-sonner-toast][data-type=error]"
reasoning: "[data-step-type]:not([data-step-type=tool], [data-step-type$=message])"
sources: ".message-content .bg-card:has(.inline-text), .message-content .inline-pdf"
source_link: "a.element-link[href='#']"
source_panel: "#side-view-content"
source_close: "#side-view-title button"
tool: "[data-step-type=tool]"
tool_name: "button[id^=step-], p[id^=step-]"
tool_toggle: "button[id^=step-][aria-expanded=false]"
traffic:
  start: '\["task_start"'
  # A bot that asks the user something waits for the reply inside its task.
  end: '\["(task_end|ask)"'
  # A handler that raises shows nothing on the page.
  error: '_message",(?=[^\x1e]*"isError":true)(?=[^\x1e]*"(?:name":"on|type":"assistant)_message")[^\x1e]*?"output":"((?:\\.|[^"\\])*)"'
  tools_hidden: '"cot": ?"hidden"'
reset:
  click: ["#new-chat-button", "#confirm"]
  harmless: "^(X-Chainlit-Session-id|vite-ui-theme|react-resizable-panels:.*|mcp_storage_key|input_history)$"
