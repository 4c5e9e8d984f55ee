"""What a page logs, what it requests, and which of its requests fail."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from time import monotonic

from playwright.async_api import ConsoleMessage, Error, Page, Request, Response

from harness.endpoints.retry_after import seconds_to_wait
from harness.targets.browser.addresses import bare, origin_of

_MOST_ENTRIES = 50
_MOST_REQUESTS = 500
_LONGEST_ENTRY = 500
_QUERY = re.compile(r"((?:https?|wss?)://[^\s?#'\"]*)[?#][^\s'\"]*")
DATA_REQUESTS = ("fetch", "xhr", "eventsource", "ping", "document")
"""Playwright's types of the requests that can carry a question or an answer."""


@dataclass
class LoggedRequest:
    request: Request
    response: Response | None = None
    failure: str = ""
    """Such as `HTTP 500`. A request that the page cancelled has not failed."""
    is_cancelled: bool = False

    @property
    def is_waiting(self) -> bool:
        return not (self.response or self.failure or self.is_cancelled)

    def __str__(self) -> str:
        return f"{self.request.method} {bare(self.request.url)}: {self.failure}"


class PageLog:
    def __init__(self, page: Page, url: str) -> None:
        self.origins = {origin_of(url)}
        """The chat's own: that of its address, and that of the frame in which it was found."""
        self.console_errors: list[str] = []
        self.exceptions: list[str] = []
        self.failed_requests: list[str] = []
        self.alerts: list[str] = []
        self.broken: set[str] = set()
        """Addresses whose connection failed."""
        self.failed_addresses: set[str] = set()
        """All that have failed in any way since the tab was opened."""
        self.retry_after: float | None = None
        self.requests: dict[Request, LoggedRequest] = {}
        """The data requests since the turn began, oldest first."""
        self.script_seen_at = monotonic()
        """When a script was last asked for or delivered. An app that loads them is starting."""
        self._failures_by_origin: dict[str, list[str]] = {}
        self._styles_asked_at: dict[Request, float] = {}
        page.on("console", self._note_console)
        page.on("pageerror", self._note_exception)
        page.on("request", self._note_request)
        page.on("response", self._note_response)
        page.on("requestfailed", self._note_failure)

    def clear(self) -> None:
        self.console_errors, self.exceptions, self.failed_requests, self.alerts = [], [], [], []
        self.broken, self.retry_after = set(), None
        self.requests, self._failures_by_origin = {}, {}

    @property
    def page_errors(self) -> tuple[str, ...]:
        """Uncaught exceptions, and failed requests to the chat's own origins."""
        failures = self._failures_by_origin.items()
        own = (entry for origin, entries in failures if origin in self.origins for entry in entries)
        return (*self.exceptions, *own)

    def response_headers(self, names: Sequence[str], addresses: Sequence[str]) -> dict[str, str]:
        """Each header from the response that is likeliest to be the answer's, and has it.

        `addresses` are those that are known to have carried the question or the answer.
        """
        if not names:
            return {}
        found: dict[str, str] = {}
        for logged in sorted(self.requests.values(), key=lambda each: _rank(each, addresses)):
            headers = logged.response.headers if logged.response else {}
            found |= {name: headers[name.lower()] for name in names if name.lower() in headers}
        return found

    def stalled_styles(self, seconds: float) -> list[str]:
        """The addresses of style sheets and fonts that have had no reply for so long."""
        waiting = self._styles_asked_at.items()
        return [request.url for request, since in waiting if monotonic() - since > seconds]

    def note_alert(self, message: str) -> None:
        _add(self.alerts, message)

    def _note_console(self, message: ConsoleMessage) -> None:
        if message.type == "error" and not message.text.startswith("Failed to load resource"):
            _add(self.console_errors, message.text)

    def _note_exception(self, error: Error) -> None:
        text = f"{error.name}: {error.message}" if error.name else error.message
        _add(self.console_errors, text)
        _add(self.exceptions, text)

    def _note_request(self, request: Request) -> None:
        if request.resource_type in ("stylesheet", "font"):
            self._styles_asked_at[request] = monotonic()
        elif request.resource_type == "script":
            self.script_seen_at = monotonic()
        elif request.resource_type in DATA_REQUESTS and len(self.requests) < _MOST_REQUESTS:
            self.requests[request] = LoggedRequest(request)

    def _note_response(self, response: Response) -> None:
        request = response.request
        self._styles_asked_at.pop(request, None)
        if request.resource_type == "script":
            self.script_seen_at = monotonic()
        logged = self.requests.get(request, LoggedRequest(request))
        logged.response = response
        if response.status >= 400:
            self._fail(logged, f"HTTP {response.status}")
            if header := response.headers.get("retry-after"):
                self.retry_after = seconds_to_wait(header)

    def _note_failure(self, request: Request) -> None:
        self._styles_asked_at.pop(request, None)
        logged = self.requests.get(request, LoggedRequest(request))
        if re.search("abort|cancel", request.failure or "", re.IGNORECASE):
            logged.is_cancelled = True
        else:
            self.broken.add(bare(request.url))
            self._fail(logged, request.failure or "failed")

    def _fail(self, logged: LoggedRequest, failure: str) -> None:
        logged.failure = failure
        self.failed_addresses.add(bare(logged.request.url))
        _add(self.failed_requests, str(logged))
        # A browser with a window asks for this icon by itself.
        if not logged.request.url.endswith("/favicon.ico"):
            _add(
                self._failures_by_origin.setdefault(origin_of(logged.request.url), []), str(logged)
            )


def _rank(logged: LoggedRequest, addresses: Sequence[str]) -> tuple[bool, ...]:
    """Higher for a request that is likelier to have brought the answer."""
    content_type = logged.response.headers.get("content-type", "") if logged.response else ""
    return (
        bare(logged.request.url) in addresses,
        bool(logged.failure or re.search("event-stream|ndjson", content_type)),
        logged.request.method != "GET",
    )


def _add(entries: list[str], text: str) -> None:
    """The ellipsis lets the masking find a secret that the clipping has cut in two."""
    entry = _QUERY.sub(r"\1", text[: 4 * _LONGEST_ENTRY])
    if len(entry) > _LONGEST_ENTRY or len(text) > 4 * _LONGEST_ENTRY:
        entry = f"{entry[:_LONGEST_ENTRY]}…"
    if entry not in entries and len(entries) < _MOST_ENTRIES:
        entries.append(entry)
