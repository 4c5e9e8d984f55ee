import os
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

HERE = Path(__file__).parent
COMMANDS = {
    "chainlit": "-m chainlit run {here}/chainlit_app.py --headless --host 127.0.0.1 --port {port}",
    "gradio": "{here}/gradio_app.py",
    "streamlit": "-m streamlit run {here}/streamlit_app.py --server.headless true"
    " --server.address 127.0.0.1 --server.port {port} --browser.gatherUsageStats false"
    " --server.fileWatcherType none",
    "pages": "-m uvicorn tests.chats.pages_app:app --port {port} --log-level critical",
}


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


@contextmanager
def serve(name, port=None, flags=(), **environment):
    """Yields the URL of a chat named in COMMANDS. Its app reads the CHAT_* variables."""
    port = port or free_port()
    arguments = [part.format(here=HERE, port=port) for part in COMMANDS[name].split()]
    with running([sys.executable, *arguments, *flags], port, environment) as url:
        yield url


@contextmanager
def running(command, port, environment, seconds=180):
    """Runs a server in an empty folder until the block ends."""
    shared = {
        "PYTHONPATH": str(HERE.parent.parent),
        "CHAT_PORT": str(port),
        "GRADIO_ANALYTICS_ENABLED": "False",
        "CHAINLIT_AUTH_SECRET": "a secret for tests, long enough to sign with",
    }
    with tempfile.TemporaryDirectory() as folder, tempfile.TemporaryFile() as log:
        server = subprocess.Popen(
            command, cwd=folder, env=os.environ | shared | environment, stdout=log, stderr=log
        )
        try:
            deadline = time.monotonic() + seconds
            while not _listens(port):
                if server.poll() is not None or time.monotonic() > deadline:
                    log.seek(0)
                    raise RuntimeError(f"{command} did not start:\n{log.read().decode()}")
                time.sleep(0.05)
            yield f"http://127.0.0.1:{port}"
        finally:
            server.kill()
            server.wait()


def _listens(port):
    with socket.socket() as client:
        return client.connect_ex(("127.0.0.1", port)) == 0
