"""What a page logs, and which of its requests fail."""

import re
from contextlib import suppress
from time import monotonic

from playwright.async_api import ConsoleMessage, Dialog, Error, Page, Request, Response

from harness.endpoints.retry_after import seconds_to_wait
from harness.targets.browser.addresses import bare

_MOST_ENTRIES = 50
_QUERY = re.compile(r"((?:https?|wss?)://[^\s?#'\"]*)[?#][^\s'\"]*")


class PageLog:
    def __init__(self, page: Page) -> None:
        self.console_errors: list[str] = []
        self.failed_requests: list[str] = []
        self.alerts: list[str] = []
        self.broken: set[str] = set()
        """Addresses whose connection failed."""
        self.retry_after: float | None = None
        self.script_seen_at = monotonic()
        """When a script was last asked for or delivered. An app that loads them is starting."""
        self._styles_asked_at: dict[Request, float] = {}
        page.on("console", self._note_console)
        page.on("pageerror", lambda error: self._note_error(f"{error.name}: {error.message}"))
        page.on("request", self._note_request)
        page.on("response", self._note_response)
        page.on("requestfailed", self._note_failure)
        page.on("dialog", self._answer_dialog)

    def clear(self) -> None:
        self.console_errors, self.failed_requests, self.alerts = [], [], []
        self.broken, self.retry_after = set(), None

    def stalled_styles(self, seconds: float) -> list[str]:
        """The addresses of style sheets and fonts that have had no reply for so long."""
        waiting = self._styles_asked_at.items()
        return [request.url for request, since in waiting if monotonic() - since > seconds]

    def _note_console(self, message: ConsoleMessage) -> None:
        if message.type == "error" and not message.text.startswith("Failed to load resource"):
            self._note_error(message.text)

    def _note_error(self, text: str) -> None:
        _add(self.console_errors, _QUERY.sub(r"\1", text[:2000])[:500])

    def _note_request(self, request: Request) -> None:
        if request.resource_type in ("stylesheet", "font"):
            self._styles_asked_at[request] = monotonic()
        elif request.resource_type == "script":
            self.script_seen_at = monotonic()

    def _note_response(self, response: Response) -> None:
        self._styles_asked_at.pop(response.request, None)
        if response.request.resource_type == "script":
            self.script_seen_at = monotonic()
        if response.status >= 400:
            method = response.request.method
            _add(self.failed_requests, f"{method} {bare(response.url)}: HTTP {response.status}")
            if header := response.headers.get("retry-after"):
                self.retry_after = seconds_to_wait(header)

    def _note_failure(self, request: Request) -> None:
        self._styles_asked_at.pop(request, None)
        if not re.search("abort|cancel", request.failure or "", re.IGNORECASE):
            self.broken.add(bare(request.url))
            _add(self.failed_requests, f"{request.method} {bare(request.url)}: {request.failure}")

    async def _answer_dialog(self, dialog: Dialog) -> None:
        if dialog.type == "alert":
            _add(self.alerts, dialog.message[:500])
        with suppress(Error):
            await dialog.accept()


def _add(entries: list[str], entry: str) -> None:
    if entry not in entries and len(entries) < _MOST_ENTRIES:
        entries.append(entry)
