"""The routes that change something."""

from dataclasses import replace
from datetime import date
from typing import Annotated, Literal
from urllib.parse import quote

from fastapi import APIRouter, Depends, Form, HTTPException, Request, Response
from fastapi.responses import RedirectResponse
from pydantic import BaseModel

from harness.records.errors import HarnessError
from harness.review import applying, due
from harness.review.deciding import Choice, decide
from harness.review.web.guard import COOKIE
from harness.review.web.pages import item_page
from harness.review.web.site import REVIEWER_COOKIE, Visiting, render, site_of

_COOKIE_SECONDS = 30 * 86_400


async def _from_our_page(request: Request) -> None:
    if request.method == "POST":
        given = (await request.form()).get("form_key")
        if not site_of(request).guard.is_form_key(str(given)):
            raise HTTPException(403, "This form has expired. Load its page again.")


router = APIRouter(dependencies=[Depends(_from_our_page)])


class DecisionForm(BaseModel):
    """The page sends every field, whichever decision is chosen."""

    kind: Literal["accept", "text", "image", "must", "bug", "dismiss", "quarantine"]
    run: str
    who: str = ""
    note: str = ""
    link: str = ""
    until: date | Literal[""] = ""
    text: str = ""
    must_turn: list[int] = []
    must: list[str] = []

    def choice(self) -> Choice:
        edited = zip(self.must_turn, self.must, strict=False)
        edits_checks = self.kind in ("accept", "text", "must")
        return Choice(
            self.kind,
            self.who,
            note=_typed(self.note),
            link=self.link if self.kind == "bug" else "",
            until=self.until or None if self.kind == "quarantine" else None,
            text=_typed(self.text) if self.kind == "text" else None,
            musts={turn: _typed(text) for turn, text in edited if edits_checks and text.strip()},
            seen_run=self.run,
        )


@router.post("/items/{number}")
def decide_item(visit: Visiting, number: int, form: Annotated[DecisionForm, Form()]) -> Response:
    try:
        decided = decide(visit.history, number, form.choice())
    except HarnessError as error:
        return item_page(visit, number, 409, problem=str(error), typed=dict(form))
    if decided.obstacles or decided.decision is None:
        visit = replace(visit, decided=decided.decision.id if decided.decision else None)
        return item_page(visit, number, obstacles=decided.obstacles, typed=dict(form))
    following = visit.history.items.next_open(number)
    place = f"/items/{following.id}" if following else "/"
    response = RedirectResponse(f"{place}?decided={decided.decision.id}", 303)
    response.set_cookie(REVIEWER_COOKIE, quote(form.who), _COOKIE_SECONDS, httponly=True)
    return response


@router.post("/decisions/{number}/undo")
def undo(visit: Visiting, number: int) -> Response:
    undone = applying.undo(visit.history, number, visit.reviewer)
    place = f"/items/{undone.closed_items[0]}" if undone.closed_items else "/log"
    return RedirectResponse(f"{place}?decided={number}", 303)


@router.post("/cases/{number}/confirm")
def confirm(visit: Visiting, number: int) -> Response:
    key = visit.history.overview.case(number).key
    decision = due.confirm(visit.history, [key.case], key.chain, visit.reviewer)
    return RedirectResponse(f"/due?decided={decision.id}", 303)


@router.get("/sign-in")
def sign_in_page(request: Request) -> Response:
    return render(request, "sign_in.html", problem="")


@router.post("/sign-in")
def sign_in(request: Request, token: Annotated[str, Form()] = "") -> Response:
    guard = site_of(request).guard
    if not guard.is_token(token):
        return render(request, "sign_in.html", 401, problem="That is not the token.")
    response = RedirectResponse("/", 303)
    secure = request.headers.get("origin", "").startswith("https:")
    response.set_cookie(COOKIE, guard.session, _COOKIE_SECONDS, httponly=True, secure=secure)
    return response


def _typed(text: str) -> str:
    """Browsers send every line break as CRLF."""
    return text.replace("\r\n", "\n")
