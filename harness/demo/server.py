"""The demo's process. It prints its URL when it is ready, and ends with its parent."""

import shutil
import socket
import sys

import httpx

from harness.demo.bot import Bot
from harness.demo.model import ModelBot, first_model
from harness.demo.scripted import ScriptedBot
from harness.system.worker import exit_with_parent


def main(folder: str, port: str, model_url: str, model: str) -> None:
    exit_with_parent(lambda: shutil.rmtree(folder, ignore_errors=True))
    parent, sys.stdout = sys.stdout, sys.stderr
    listener = _listen(int(port))
    bot = _choose_bot(model_url, model)

    # Importing Chainlit takes seconds and writes into the current folder, so it comes last.
    import uvicorn

    from harness.demo.app import create_app

    config = uvicorn.Config(create_app(bot), log_level="error")
    config.load()
    print(f"http://127.0.0.1:{listener.getsockname()[1]}", file=parent, flush=True)
    uvicorn.Server(config).run([listener])


def _listen(port: int) -> socket.socket:
    try:
        return socket.create_server(("127.0.0.1", port))
    except (OSError, OverflowError) as error:
        sys.exit(f"It cannot listen on port {port}: {error}. Choose another port.")


def _choose_bot(model_url: str, model: str) -> Bot:
    if not model_url:
        return ScriptedBot()
    try:
        return ModelBot(model_url, model or first_model(model_url))
    except (httpx.HTTPError, httpx.InvalidURL, LookupError, TypeError, ValueError) as error:
        sys.exit(
            f"The model endpoint lists no models ({type(error).__name__}). Check that it is up and "
            "that its URL is the one before /chat/completions, or name the model."
        )


if __name__ == "__main__":
    main(*sys.argv[1:])
