"""Answering the browser's own dialogs, as the person in the case would."""

import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from math import inf
from time import monotonic

from playwright.async_api import Dialog, Error, Page

_log = logging.getLogger(__name__)
_LATE_SECONDS = 1.5
"""A page may ask its server first, and so open a dialog this long after the click."""


class Dialogs:
    """A `confirm()` is accepted only if one of our clicks opened it. Others are dismissed."""

    def __init__(self, page: Page, on_alert: Callable[[str], None]) -> None:
        self.prompt_answer: str | None = None
        """What to enter in a `prompt()`. With None, it is dismissed."""
        self.prompts = 0
        """How many the page has opened."""
        self._page = page
        self._on_alert = on_alert
        self._accepting_until = 0.0
        page.on("dialog", self._answer)

    @contextmanager
    def accepting(self) -> Iterator[None]:
        """Put around a click or a key press of the case, or around our own reset."""
        self._accepting_until = inf
        try:
            yield
        finally:
            self._accepting_until = monotonic() + _LATE_SECONDS

    def stop_accepting(self) -> None:
        self._accepting_until = 0

    def leave_to_the_person(self) -> None:
        """For a window that a person is using. With no listener, Playwright would dismiss them."""
        self._page.remove_listener("dialog", self._answer)
        self._page.on("dialog", lambda _: None)

    async def _answer(self, dialog: Dialog) -> None:
        accepts = True
        if dialog.type == "alert":
            self._on_alert(dialog.message)
        elif dialog.type == "confirm":
            accepts = monotonic() < self._accepting_until
        elif dialog.type == "prompt":
            self.prompts += 1
            accepts = self.prompt_answer is not None
        _log.debug("%s %s(%r)", "accepted" if accepts else "dismissed", dialog.type, dialog.message)
        with suppress(Error):  # The page may have closed meanwhile.
            await (dialog.accept(self.prompt_answer) if accepts else dialog.dismiss())
