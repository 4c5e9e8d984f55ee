"""Listening on an address, which is loopback unless there is a token."""

import socket
from collections.abc import Callable
from ipaddress import ip_address
from pathlib import Path

import uvicorn

from harness.records.errors import HarnessError
from harness.review.web.app import review_app
from harness.store import History
from harness.system.text_files import shown

SHORTEST_TOKEN = 16


def serve_history(
    home: Path,
    host: str,
    port: int,
    token: str | None,
    due_days: int,
    announce: Callable[[str], None],
) -> None:
    if token and len(token) < SHORTEST_TOKEN:
        raise HarnessError(f"The token must have at least {SHORTEST_TOKEN} characters.")
    History.open(home).close()
    with _listen(host, port, loopback_only=not token) as listener:
        address, port = listener.getsockname()[:2]
        url = f"http://[{address}]:{port}/" if ":" in address else f"http://{address}:{port}/"
        app = review_app(home, token, due_days)
        announce(f"Serving {shown(home)} at {url} (Ctrl-C to stop)")
        config = uvicorn.Config(app, log_level="warning", server_header=False, ws="none")
        uvicorn.Server(config).run(sockets=[listener])


def _listen(host: str, port: int, loopback_only: bool) -> socket.socket:
    try:
        family, *_, address = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)[0]
        if loopback_only and not ip_address(address[0]).is_loopback:
            raise HarnessError(
                f"Anyone who can reach {host} could read the history and edit your cases. "
                f"Set HARNESS_TOKEN to a secret of {SHORTEST_TOKEN} or more characters."
            )
        return socket.create_server(address, family=family)
    except (OSError, UnicodeError) as error:
        raise HarnessError(
            f"Cannot listen on {host}:{port}: {error}. Choose another --host or --port."
        ) from error
