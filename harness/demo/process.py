"""Start and stop the demo chat in a process of its own."""

import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.util import find_spec
from pathlib import Path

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
    with tempfile.TemporaryDirectory(prefix="harness-demo-", ignore_cleanup_errors=True) as name:
        folder = Path(name)
        _lay_out(folder)
        log = folder / "chat.log"
        with _launch(log, str(port or 0), model_url or "", model or "") as process:
            try:
                yield _await_url(process, log)
            finally:
                process.kill()


def _lay_out(folder: Path) -> None:
    shutil.copytree(SITE / "public", folder / "public")
    (folder / ".chainlit").mkdir()
    shutil.copy(SITE / "config.toml", folder / ".chainlit")


def _launch(log: Path, *arguments: str) -> "subprocess.Popen[str]":
    inherited = {k: v for k, v in os.environ.items() if not k.startswith(CHAINLIT_VARIABLES)}
    with log.open("w") as errors:
        return subprocess.Popen(
            [sys.executable, "-X", "utf8", "-m", "harness.demo.server", log.parent, *arguments],
            cwd=log.parent,
            env=inherited,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=errors,
            text=True,
            start_new_session=True,
        )


def _await_url(process: "subprocess.Popen[str]", log: Path) -> str:
    assert process.stdout is not None
    if url := process.stdout.readline().strip():
        return str(url)
    process.wait()
    lines = log.read_text("utf-8", "replace").strip().splitlines() or ["It gave no reason."]
    raise DemoError(f"The demo chat did not start. {lines[-1]}")
