detect: "[data-testid=stApp] [data-testid=stChatInput]"
# The attribute was named data-teststate in older versions.
ready: "[data-testid=stApp]:is([data-test-script-state=notRunning], [data-teststate=notRunning])"
input: "[data-testid=stChatInputTextArea]"
submit: "[data-testid=stChatInputSubmitButton]"
upload: "[data-testid=stChatInput] input[type=file]"
uploading: "[data-testid=stFileChipIconSpinner]"
uploaded: "[data-testid=stFileChip]"
answer: >-
  [data-testid=stChatMessageContent]:not([aria-label$=" user" i], [aria-label$=" human" i])
ignore: "[data-stale=true], [data-testid=stSpinner], [data-testid=stElementToolbar]"
busy: >-
  [data-testid=stApp][data-test-script-state]:not([data-test-script-state=notRunning]),
  [data-testid=stApp][data-teststate]:not([data-teststate=notRunning]),
  [data-testid=stChatMessage] [data-testid=stSkeleton]
settle_seconds: 0.1
error: >-
  [data-testid=stExceptionMessage], [data-testid=stException] .message,
  [data-testid=stAlertContentError], [data-testid=stNotificationContentError],
  [data-testid=stFileChipError]
tool: "[data-testid=stChatMessage] [data-testid=stExpander]"
tool_name: "summary [data-testid=stMarkdownContainer]"
reset:
  harmless: "^(_streamlit_xsrf|stActiveTheme.*|stMetricsConfig|ajs_anonymous_id)$"
