"""What a refusal or a broken connection means for an attempt."""

import json
from contextlib import suppress

import httpx

from harness.endpoints.retry_after import seconds_to_wait
from harness.records.errors import Fault
from harness.records.verdict import Cause

_CAUSES: dict[int, Cause] = {
    408: "timeout",
    409: "app_error",
    429: "overload",
    502: "network",
    503: "overload",
    504: "timeout",
    529: "overload",
}
_ADVICE = {
    401: "Check api.key.",
    403: "Check api.key, and that it may use this model.",
    404: "Check url (it usually ends in /v1) and api.model.",
    405: "Check url (it usually ends in /v1).",
    407: "Put the proxy's user and password in its URL.",
}


def fault_of_response(response: httpx.Response, body: bytes) -> Fault:
    status = response.status_code
    said: object = body.decode(errors="replace")
    with suppress(ValueError, RecursionError):
        said = json.loads(body)
    cause = _CAUSES.get(status, "app_error" if status >= 500 else "setup")
    if b"insufficient_quota" in body:  # Sent as 429, but no wait will cure it.
        cause = "setup"
    advice = _ADVICE.get(status, "")
    if response.has_redirect_location:
        advice = f"It redirects to {response.headers['location']}. Give the final address as url."
    detail = f"HTTP {status}: {_message_in(said) or response.reason_phrase}. {advice}".strip()
    wait = seconds_to_wait(response.headers.get("retry-after", ""))
    return Fault(cause, detail, retry_after=wait)


def fault_of_event(error: object) -> Fault:
    """An error that arrives after the endpoint has answered 200."""
    kind = f"{error.get('code')} {error.get('type')}" if isinstance(error, dict) else ""
    busy = any(sign in kind for sign in ("429", "503", "rate_limit", "overloaded"))
    detail = f"the endpoint reported an error: {_message_in(error)}"
    return Fault("overload" if busy else "app_error", detail)


def fault_of_error(error: httpx.HTTPError) -> Fault:
    why = str(error) or type(error).__name__
    if "CERTIFICATE_VERIFY_FAILED" in why:
        return Fault("setup", f"the endpoint's certificate is not trusted. Set ca_file. {why}")
    if isinstance(error, httpx.ConnectError | httpx.ConnectTimeout | httpx.ProxyError):
        return Fault("network", f"no connection to the endpoint: {why}")
    return Fault("network", f"the connection broke before the answer ended: {why}")


def _message_in(said: object) -> str:
    while isinstance(said, dict) and (keys := said.keys() & {"error", "message", "detail"}):
        said = said[max(keys)]
    return " ".join(str(said).split())[:500].rstrip(".")
