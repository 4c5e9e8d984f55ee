"""Serving one of the benchmark's chats on loopback."""

import os
import shutil
import socket
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import httpx

_COMMANDS = {
    "chainlit": "-m chainlit run chainlit_app.py --headless --host 127.0.0.1 --port",
    "gradio": "gradio_app.py",
    "plain": "plain_app.py",
    "streamlit": "-m streamlit run streamlit_app.py --server.headless true "
    "--browser.gatherUsageStats false --server.fileWatcherType none "
    "--server.address 127.0.0.1 --server.port",
}


@contextmanager
def serving(framework: str, bot_seconds: float, folder: Path) -> Iterator[str]:
    app = shutil.copytree(Path(__file__).with_name("chats"), folder / "app")
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    server = subprocess.Popen(
        [sys.executable, *_COMMANDS[framework].split(), str(port)],
        cwd=app,
        env=os.environ | {"BOT_SECONDS": str(bot_seconds), "GRADIO_ANALYTICS_ENABLED": "False"},
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
    )
    try:
        url = f"http://127.0.0.1:{port}"
        while not _answers(url):
            if server.poll() is not None:
                raise RuntimeError(f"the {framework} app did not start")
            time.sleep(0.2)
        yield url
    finally:
        server.kill()
        server.wait()


def _answers(url: str) -> bool:
    try:
        return httpx.get(url).is_success
    except httpx.TransportError:
        return False
