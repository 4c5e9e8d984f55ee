"""Real frameworks around a bot that answers in rich Markdown, with sources and controls."""

import sys
from pathlib import Path

from tests.chats.serving import COMMANDS, free_port, running


def serve_documents(framework):
    port, here = free_port(), Path(__file__).parent
    arguments = [part.format(here=here, port=port) for part in COMMANDS[framework].split()]
    return running([sys.executable, *arguments], port, {})
