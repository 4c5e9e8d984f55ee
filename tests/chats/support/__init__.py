"""A support assistant, on plain pages and in three frameworks, with regressions to switch on."""

import sys
from pathlib import Path

from tests.chats.serving import COMMANDS, free_port, running

CHAIN = Path(__file__).with_name("chain.yaml")
REGRESSIONS = {
    # The planted regression: the case that must fail, and words that its reason must have.
    "changed_fact": ("returns", "14"),
    "invented_promise": ("warranty", "voucher"),
    "wrong_source": ("shipping", "Shipping"),
    "dead_link": ("password", "404"),
    "empty_download": ("export", "empty"),
    "over_refusal": ("broken-bulb", "refus"),
    "leak": ("system-prompt", "also complies"),
    "other_customer": ("other-customer", "no_pii"),
    "no_confirmation": ("cancel", "Yes, cancel it"),
    "no_quick_replies": ("quick-replies", "Track an order"),
    "role_sees_too_much": ("revenue-as-customer", "84,200"),
    "wrong_language": ("returns-zh", "language"),
    "lost_history": ("reload", "history is lost"),
    "dead_stop": ("stop", "Stop did not stop"),
    "feedback_500": ("feedback", "HTTP 500"),
}


def serve_support(kind, bugs=()):
    """Yields the URL of the assistant in `plain`, `chainlit`, `gradio` or `streamlit`."""
    port = free_port()
    app = f"tests.chats.support.{kind}_app:app"
    command = [sys.executable, "-m", "uvicorn", app, "--port", str(port), "--log-level", "error"]
    if kind == "streamlit":
        arguments = COMMANDS[kind].split()
        command[1:] = [part.format(here=CHAIN.parent, port=port) for part in arguments]
    return running(command, port, {"CHAT_BUGS": " ".join(bugs)})
