"""What every route needs: the history, the templates, and lists cut into pages."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from datetime import datetime, timedelta
from pathlib import Path
from typing import Annotated, Any
from urllib.parse import unquote

from fastapi import Depends, Query, Request
from fastapi.responses import HTMLResponse
from jinja2 import Environment

from harness.review.applying import reviewer
from harness.review.web.guard import Guard
from harness.store import History

ROWS_A_PAGE = 50
REVIEWER_COOKIE = "harness_reviewer"
_USUAL_QUARANTINE = timedelta(days=7)


@dataclass(frozen=True)
class AppState:
    home: Path
    guard: Guard
    templates: Environment
    due_days: int


def state_of(request: Request) -> AppState:
    state: AppState = request.app.state.review
    return state


def render(request: Request, template: str, status: int = 200, **values: Any) -> HTMLResponse:
    page = state_of(request).templates.get_template(template)
    return HTMLResponse(page.render(request=request, **values), status)


@dataclass(frozen=True)
class Visit:
    """One request for a page."""

    request: Request
    history: History
    page_number: int
    decided: int | None
    """The decision that was just made or undone."""

    @property
    def reviewer(self) -> str:
        return reviewer(unquote(self.request.cookies.get(REVIEWER_COOKIE, "")))

    def show(self, template: str, status: int = 200, **values: Any) -> HTMLResponse:
        counts = self.history.items.counts()
        just = self.history.decisions.get(self.decided) if self.decided else None
        return render(self.request, template, status, item_counts=counts, just=just, **values)

    def form_defaults(self) -> dict[str, Any]:
        today = datetime.now().astimezone().date()
        until = today + _USUAL_QUARANTINE
        return {"who": self.reviewer, "today": today, "usual_until": until, "typed": {}}

    def paged(self, read: Callable[[int, int], list[Any]]) -> dict[str, Any]:
        """`read` takes a limit and an offset."""
        rows = read(ROWS_A_PAGE + 1, (self.page_number - 1) * ROWS_A_PAGE)
        more = len(rows) > ROWS_A_PAGE
        return {"rows": rows[:ROWS_A_PAGE], "page": self.page_number, "has_more": more}


def _visit(
    request: Request, page: Annotated[int, Query(ge=1)] = 1, decided: int | None = None
) -> Iterator[Visit]:
    with History.open(state_of(request).home) as history:
        yield Visit(request, history, page, decided)


Visiting = Annotated[Visit, Depends(_visit)]
