"""Who may ask for a page, and who may send a form."""

import hmac
import secrets
from collections.abc import Awaitable, Callable
from contextlib import suppress
from ipaddress import ip_address
from urllib.parse import urlsplit

from fastapi import Request, Response
from fastapi.responses import PlainTextResponse, RedirectResponse

COOKIE = "harness_session"
_LARGEST_FORM = 2**21
_HEADERS = {
    "Content-Security-Policy": "default-src 'none'; script-src 'self'; style-src 'self'; "
    "img-src 'self' data:; form-action 'self'; frame-ancestors 'none'; base-uri 'none'",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
}


class Guard:
    def __init__(self, token: str | None) -> None:
        self._token = token
        self.form_key = secrets.token_urlsafe()
        """Every form carries it. Another site can send a form here, but cannot read one."""
        self.session = hmac.new((token or "").encode(), b"session", "sha256").hexdigest()

    def is_token(self, given: str) -> bool:
        return bool(self._token) and _same(given, self._token or "")

    def is_form_key(self, given: str) -> bool:
        return _same(given, self.form_key)

    async def __call__(
        self, request: Request, answer: Callable[[Request], Awaitable[Response]]
    ) -> Response:
        response = self._refusal(request) or await answer(request)
        response.headers.update(_HEADERS)
        response.headers.setdefault("Cache-Control", "private, no-cache")
        return response

    def _refusal(self, request: Request) -> Response | None:
        host = request.headers.get("host", "")
        # A name that an outsider points at this machine gains nothing where a token is needed.
        if not self._token and not _is_loopback(host):
            return PlainTextResponse("Open this app as localhost or 127.0.0.1.", 400)
        if request.method not in ("GET", "HEAD"):
            origin = request.headers.get("origin")
            if origin is not None and origin not in (f"http://{host}", f"https://{host}"):
                return PlainTextResponse("This form was sent from another site.", 403)
            length = request.headers.get("content-length", "")
            if not length.isdecimal() or int(length) > _LARGEST_FORM:
                return PlainTextResponse("A form must state its length, of 2 MB at most.", 413)
        return None if self._may_enter(request) else RedirectResponse("/sign-in", 303)

    def _may_enter(self, request: Request) -> bool:
        path = request.scope["path"]
        is_public = path == "/sign-in" or path.startswith("/static/")
        return not self._token or is_public or _same(request.cookies.get(COOKIE, ""), self.session)


def _same(given: str, secret: str) -> bool:
    return hmac.compare_digest(given.encode(errors="replace"), secret.encode())


def _is_loopback(host: str) -> bool:
    with suppress(ValueError):
        name = urlsplit(f"//{host}").hostname or ""
        return "@" not in host and (name == "localhost" or ip_address(name).is_loopback)
    return False
