"""Start and stop the demo chat in a process of its own."""

import os
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.util import find_spec
from pathlib import Path

from harness.system.worker import WorkerProcess

SITE = Path(__file__).with_name("site")

# Chainlit would take these as orders to store chats in the user's database, or to join their Slack.
CHAINLIT_VARIABLES = (
    "CHAINLIT_",
    "DATABASE_URL",
    "DISCORD_",
    "LITERAL_",
    "OAUTH_",
    "SLACK_",
    "TEAMS_",
)


class DemoError(Exception):
    """The demo chat could not start. The message says why."""


@contextmanager
def serve(
    model_url: str | None = None, model: str | None = None, port: int | None = None
) -> Iterator[str]:
    """Run the chat on loopback and yield its URL. With no `model_url`, its bot is scripted."""
    if find_spec("chainlit") is None:
        raise DemoError('The demo needs Chainlit. Install it: pip install "chat-harness[demo]"')
    if model and not model_url:
        raise DemoError(f'The model "{model}" needs the URL of an OpenAI-compatible endpoint too.')
    settings = (str(port or 0), model_url or "", model or "")
    with tempfile.TemporaryDirectory(prefix="harness-demo-", ignore_cleanup_errors=True) as name:
        folder = Path(name)
        _lay_out(folder)
        chat = WorkerProcess(
            ("-X", "utf8", "-m", "harness.demo.server", folder, *settings),
            folder=folder,
            environment={
                k: v for k, v in os.environ.items() if not k.startswith(CHAINLIT_VARIABLES)
            },
        )
        try:
            if not (url := chat.receive_line()):
                raise DemoError(
                    f"The demo chat did not start. {chat.stop() or 'It gave no reason.'}"
                )
            yield url
        finally:
            chat.stop()


def _lay_out(folder: Path) -> None:
    shutil.copytree(SITE / "public", folder / "public")
    (folder / ".chainlit").mkdir()
    shutil.copy(SITE / "config.toml", folder / ".chainlit")
