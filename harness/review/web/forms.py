"""The routes that change something."""

import re
from dataclasses import replace
from datetime import date
from typing import Annotated, Any, Literal
from urllib.parse import quote

from fastapi import APIRouter, Depends, Form, HTTPException, Request, Response
from fastapi.responses import RedirectResponse
from pydantic import BaseModel

from harness.records.errors import HarnessError
from harness.report.translation import _
from harness.review import applying, due
from harness.review.deciding import DecisionRequest, decide, decide_all
from harness.review.groups import grouped
from harness.review.web.guard import COOKIE
from harness.review.web.pages import item_page
from harness.review.web.queue import Filtering, query_of, queue_page
from harness.review.web.visit import REVIEWER_COOKIE, Visiting, render, state_of

_COOKIE_SECONDS = 30 * 86_400
_SELECTED = re.compile(r"\b([0-9]{1,18})@(\S+)")


async def _from_our_page(request: Request) -> None:
    if request.method == "POST":
        given = (await request.form()).get("form_key")
        if not state_of(request).guard.is_form_key(str(given)):
            raise HTTPException(403, _("This form has expired. Load its page again."))


router = APIRouter(dependencies=[Depends(_from_our_page)])


class DecisionForm(BaseModel):
    """The page sends every field, whichever decision is chosen."""

    kind: Literal["accept", "text", "fact", "image", "must", "bug", "dismiss", "quarantine"]
    who: str = ""
    note: str = ""
    link: str = ""
    until: date | Literal[""] = ""
    text: str = ""
    fact: str = ""
    wording: str = ""
    must_turn: list[int] = []
    must: list[str] = []

    def request(self, seen_runs: dict[int, str]) -> DecisionRequest:
        edited = zip(self.must_turn, self.must, strict=False)
        edits_checks = self.kind in ("accept", "text", "fact", "must")
        texts = {"text": _typed(self.text), "fact": _typed(self.wording).strip() or None}
        return DecisionRequest(
            self.kind,
            self.who,
            note=_typed(self.note),
            link=self.link if self.kind == "bug" else "",
            until=self.until or None if self.kind == "quarantine" else None,
            text=texts.get(self.kind),
            fact=self.fact if self.kind == "fact" else None,
            musts={turn: _typed(text) for turn, text in edited if edits_checks and text.strip()},
            seen_runs=seen_runs,
        )


class ItemForm(DecisionForm):
    run: str


class SelectionForm(DecisionForm):
    items: list[str] = []
    """Each has one or more `ID@RUN`."""

    def seen_runs(self) -> dict[int, str]:
        return {int(item): run for item, run in _SELECTED.findall(" ".join(self.items))}


@router.post("/items/{number}")
def decide_item(visit: Visiting, number: int, form: Annotated[ItemForm, Form()]) -> Response:
    try:
        decided = decide(visit.history, number, form.request({number: form.run}))
    except HarnessError as error:
        return item_page(visit, number, 409, problem=str(error), typed=dict(form))
    if decided.obstacles or decided.decision is None:
        visit = replace(visit, decided=decided.decision.id if decided.decision else None)
        return item_page(visit, number, obstacles=decided.obstacles, typed=dict(form))
    following = visit.history.items.next_open(number)
    place = f"/items/{following.id}" if following else "/"
    return _go_on(f"{place}?decided={decided.decision.id}", form.who)


@router.post("/items")
def decide_selection(
    visit: Visiting, wanted: Filtering, form: Annotated[SelectionForm, Form()], group: str = ""
) -> Response:
    seen_runs = form.seen_runs()
    try:
        decided = decide_all(visit.history, list(seen_runs), form.request(seen_runs))
    except HarnessError as error:
        refused: dict[str, Any] = {
            "problem": str(error),
            "typed": dict(form),
            "selected": seen_runs,
        }
        return queue_page(visit, wanted, group, 409, **refused)
    if decided.still_open or decided.decision is None:
        visit = replace(visit, decided=decided.decision.id if decided.decision else None)
        return queue_page(visit, wanted, group, still_open=decided.still_open)
    left = grouped(visit.history.items.matching(wanted)) if group else []
    group = group if any(each.likeness.id == group for each in left) else ""
    return _go_on(f"/?{query_of(wanted, group=group, decided=decided.decision.id)}", form.who)


def _go_on(url: str, who: str) -> Response:
    response = RedirectResponse(url, 303)
    response.set_cookie(REVIEWER_COOKIE, quote(who), _COOKIE_SECONDS, httponly=True)
    return response


@router.post("/decisions/{number}/undo")
def undo(visit: Visiting, number: int) -> Response:
    items = applying.undo(visit.history, number, visit.reviewer).closed_items
    place = "/" if items[1:] else f"/items/{items[0]}" if items else "/log"
    return RedirectResponse(f"{place}?decided={number}", 303)


@router.post("/cases/{number}/confirm")
def confirm(visit: Visiting, number: int) -> Response:
    key = visit.history.queries.case(number).key
    decision = due.confirm(visit.history, [key.case], key.chain, visit.reviewer)
    return RedirectResponse(f"/due?decided={decision.id}", 303)


@router.get("/sign-in")
def sign_in_page(request: Request) -> Response:
    return render(request, "sign_in.html", problem="")


@router.post("/sign-in")
def sign_in(request: Request, token: Annotated[str, Form()] = "") -> Response:
    guard = state_of(request).guard
    if not guard.is_token(token):
        return render(request, "sign_in.html", 401, problem=_("That is not the token."))
    response = RedirectResponse("/", 303)
    secure = request.headers.get("origin", "").startswith("https:")
    response.set_cookie(COOKIE, guard.session, _COOKIE_SECONDS, httponly=True, secure=secure)
    return response


def _typed(text: str) -> str:
    """Browsers send every line break as CRLF."""
    return text.replace("\r\n", "\n")
