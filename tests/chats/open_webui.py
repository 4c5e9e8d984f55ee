"""Runs a chain on a real Open WebUI, through its login. It is too large for CI.

    python -m tests.chats.open_webui FOLDER

FOLDER is a virtual environment of its own, which this makes and fills if it must.
"""

import os
import subprocess
import sys
import tempfile
import venv
from contextlib import contextmanager
from pathlib import Path

from tests.chats.serving import HERE, free_port, running, serve

VERSION = "0.12.4"
LOGIN = {"WEBUI_ADMIN_EMAIL": "admin@example.com", "WEBUI_ADMIN_PASSWORD": "a-test-password-1"}


def install(folder):
    programs = folder.resolve() / ("Scripts" if os.name == "nt" else "bin")
    if not any(programs.glob("open-webui*")):
        venv.create(folder, with_pip=True)
        subprocess.run([programs / "pip", "install", f"open-webui=={VERSION}"], check=True)
    return programs / "open-webui"


@contextmanager
def open_webui(program, port):
    with serve("pages") as model, tempfile.TemporaryDirectory() as data:
        settings = {
            "DATA_DIR": data,
            "OPENAI_API_BASE_URL": f"{model}/v1",
            "OPENAI_API_KEY": "none",
            "ENABLE_OLLAMA_API": "false",
            "ENABLE_EVALUATION_ARENA_MODELS": "false",
            "OFFLINE_MODE": "true",
            "RAG_EMBEDDING_ENGINE": "openai",
            "ANONYMIZED_TELEMETRY": "false",
        }
        command = [program, "serve", "--host", "127.0.0.1", "--port", str(port)]
        with running(command, port, settings | LOGIN, seconds=600) as url:
            yield url


def main(folder):
    with open_webui(install(folder), free_port()) as url, tempfile.TemporaryDirectory() as home:
        command = [sys.executable, "-m", "harness", "run", HERE / "open_webui.yaml", "--url", url]
        return subprocess.run(command, env=os.environ | LOGIN | {"HARNESS_HOME": home}).returncode


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1])))
