detect: "#chat-container #chat-input.tiptap, #chat-container #chat-input.ProseMirror"
input: "#chat-input"
submit: "#send-message-button"
upload: "#chat-container input[type=file][multiple]"
answer: "#response-content-container"
# Stop is known by its icon too, as its label is translated, and older versions give it none.
busy: >-
  form:has(#chat-input) button[aria-label=Stop],
  form:has(#chat-input) button:has(path[d*="1.313-1.312h4.874"]),
  #response-content-container .animate-pulse
settle_seconds: 0.2
error: "[data-sonner-toast][data-type=error], [role=listitem] [class*='bg-red-600/10']"
source_link: "button[id^=source-]"
source_panel: ".modal"
source_close: ".modal button[aria-label^=Close], .modal .justify-between > button"
tool: "#response-content-container .space-y-2:has(> [aria-expanded]), #response-content-container .space-y-1:has(> [aria-expanded])"
tool_name: "[aria-expanded]"
