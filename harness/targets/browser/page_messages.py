"""What the page scripts tell Python. The typedefs in `scripts/` describe the other side."""

import logging
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict
from pydantic.alias_generators import to_camel

_log = logging.getLogger(__name__)

PageState = Literal["ready", "starting", "closed", "login", "asleep", "loading", "idle"]
"""`closed` is a widget with only its launcher showing; `idle` is a loaded page with no chat."""


class PageMessage(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", alias_generator=to_camel)


class LoggedMessage(PageMessage):
    decisions: tuple[str, ...] = ()
    """The choices that the page scripts made since their last message."""

    def model_post_init(self, _: object) -> None:
        for decision in self.decisions:
            _log.debug("%s", decision)


class Sighting(LoggedMessage):
    """What one frame has become."""

    state: PageState = "idle"
    score: float = 0
    """How much its input looks like a chat's."""
    preset: str | None = None
    """The preset that was recognised just now."""
    misfit: str | None = None
    """A key of the preset that does not fit the page."""


class PageDescription(PageMessage):
    """A page on which no chat was found, with the likeliest selectors."""

    text: str = ""
    """Empty if the page says too much to quote."""
    wake_up: str | None = None
    input: str | None = None
    launcher: str | None = None


class Composing(PageMessage):
    selected: bool
    """Whether typing now would replace the input's text."""
    foreign_message: str | None


class ClickPoint(PageMessage):
    x: float
    y: float


class Armed(PageMessage):
    """The turn's clock has started."""

    pressed: bool
    """Whether the page script has pressed the send button itself."""
    button: bool
    covered: bool
    point: ClickPoint | None
    summary: dict[str, Any]
    """Given back to the page if sending loads a new document."""


class PageProblem(PageMessage):
    kind: Literal["status", "dropped", "unreachable", "shown", "reported", "refusedFile", "tooLong"]
    text: str = ""
    overload: bool = False
    """Whether the text tells of a rate limit or a busy server."""
    address: str = ""
    status: int = 0


class UploadOutcome(PageMessage):
    problem: PageProblem | None = None


class TurnReport(LoggedMessage):
    content: dict[str, Any]
    """What the turn shows, for `read_content`."""
    ended_by: str | None = None
    confirmed: bool = False
    seconds: float | None = None
    first_token_seconds: float | None
    longest_pause_seconds: float
    problem: PageProblem | None
    stopped: bool
    """Whether the answer was stopped on purpose."""
    stopped_at_tool_limit: bool = False
    hold: str | None
    """What still showed that the chat was working."""
    still_growing: bool
    dropped: tuple[str, ...]
    foreign_message: str | None
    likeliest_answer: str | None = None
    """A selector for the message that came, where `ui.answer` matched nothing."""
    guessed_answer: bool
    """Whether the general search found the answer that the preset's selector missed."""
    addresses: tuple[str, ...]
    opened_files: tuple[str, ...] | None
    """None where a page load has hidden what became of the files."""
    asks_for_login: bool
    may_hold_greeting: bool
    page_age_seconds: float
