"""What a refusal or a broken connection means for an attempt."""

import json
import re
from contextlib import suppress

import httpx

from harness.endpoints.retry_after import seconds_to_wait
from harness.endpoints.status import cause_of_status
from harness.records.errors import Fault
from harness.records.verdict import Cause

# The first row whose words are all in the body of a refusal knows better than its status.
_CAUSES_BY_BODY: tuple[tuple[tuple[str, ...], Cause], ...] = (
    # DashScope gives its per-minute throttle the code of a spent quota.
    (("insufficient_quota", "token-limit"), "overload"),
    (("insufficient_quota",), "setup"),
)
_FILTER_CODES = re.compile(
    r'"code"\s*:\s*"(content_filter|content_policy_violation|data_?inspection_?failed)"', re.I
)
_ADVICE = {
    401: "Check api.key.",
    403: "Check api.key, and that it may use this model.",
    404: "Check url (it usually ends in /v1) and api.model.",
    405: "Check url (it usually ends in /v1).",
    407: "Put the proxy's user and password in its URL.",
}


def parsed(body: bytes) -> object:
    """The JSON in a body, or else its text."""
    with suppress(ValueError, RecursionError):
        return json.loads(body)
    return body.decode(errors="replace")


def fault_of_response(response: httpx.Response, body: bytes) -> Fault:
    status, text = response.status_code, body.decode(errors="replace")
    said = f"HTTP {status}: {_message_in(parsed(body)) or response.reason_phrase}."
    if _FILTER_CODES.search(text):
        detail = f"the provider's content filter refused the question. {said}"
        return Fault("app_error", detail, bad_answer=True)
    known = (cause for words, cause in _CAUSES_BY_BODY if all(word in text for word in words))
    cause = next(known, cause_of_status(status, "api"))
    advice = _ADVICE.get(status, "")
    if response.has_redirect_location:
        advice = f"It redirects to {response.headers['location']}. Give the final address as url."
    wait = seconds_to_wait(response.headers.get("retry-after", ""))
    return Fault(cause, f"{said} {advice}".strip(), retry_after=wait)


def fault_of_event(error: object) -> Fault:
    """An error that arrives after the endpoint has answered 200."""
    if isinstance(error, dict) and isinstance(error.get("error"), dict):
        error = error["error"]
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
    if isinstance(said, list) and len(said) == 1:  # Gemini puts its error in a list.
        said = said[0]
    while isinstance(said, dict) and (keys := said.keys() & {"error", "message", "detail"}):
        said = said[max(keys)]
    return " ".join(str(said).split()).rstrip(".")
