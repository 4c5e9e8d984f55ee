detect: ".gradio-container .bubble-wrap"
input: ".gradio-container :is(textarea, input)[data-testid=textbox]"
submit: ".submit-button"
upload: "input[data-testid=file-upload]"
uploading: "[role=status][aria-label=Uploading]"
uploaded: ".thumbnail-item"
answer: "[data-testid=bot], .message.bot > .message-content-button"
busy: ".stop-button:not(.audio-container *), button.stop, .multimodal-textbox textarea:disabled, .bubble-wrap .pending, .generating"
error: ".block > .wrap > span.error, [data-testid=status-tracker] span.error, .toast-body.error"
tool: ".thought-group"
tool_name: ".title .md"
tool_toggle: ".title:not(.expanded)"
# The Clear button keeps an app's gr.State, so the page is loaded again.
reset: {}
