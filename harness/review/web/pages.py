"""The pages that only read."""

from datetime import datetime, timedelta
from functools import partial
from typing import Any

from fastapi import APIRouter, HTTPException
from fastapi.responses import HTMLResponse

from harness.records.results import NEEDS_REVIEW, Status
from harness.records.review import ItemState
from harness.report.attempts import telling_attempt, telling_turn
from harness.report.suggestions import Suggestions
from harness.review.due import due_cases
from harness.review.inspection import unfit_as_golden
from harness.review.musts import offered_musts
from harness.review.web.site import Visit, Visiting, site_of

router = APIRouter()

_USUAL_QUARANTINE = timedelta(days=7)


@router.get("/")
def queue(visit: Visiting, state: ItemState = "open") -> HTMLResponse:
    items = visit.paged(partial(visit.history.items.in_state, state))
    return visit.show("queue.html", state=state, **items)


@router.get("/items/{number}")
def item(visit: Visiting, number: int) -> HTMLResponse:
    return item_page(visit, number)


def item_page(visit: Visit, number: int, status: int = 200, **outcome: Any) -> HTMLResponse:
    history = visit.history
    item = history.items.get(number)
    result = history.result(item.run_id, item.key)
    attempt = telling_attempt(result) if result else None
    today = datetime.now().astimezone().date()
    return visit.show(
        "item.html",
        status,
        item=item,
        result=result,
        attempt=attempt,
        turn=telling_turn(attempt),
        unfit=unfit_as_golden(attempt),
        musts=offered_musts(attempt),
        suggestion=Suggestions(history).for_result(result) if result else None,
        case=history.overview.case_of(item.key),
        decisions=history.decisions.on_case(item.key, limit=5),
        following=history.items.next_open(number),
        who=visit.reviewer,
        today=today,
        usual_until=today + _USUAL_QUARANTINE,
        **{"problem": "", "obstacles": (), "typed": {}} | outcome,
    )


@router.get("/runs")
def runs(visit: Visiting) -> HTMLResponse:
    listed = visit.paged(visit.history.runs)
    counts = {run.id: visit.history.overview.counts(run.id) for run in listed["rows"]}
    rates = {run_id: _pass_rate(of_run) for run_id, of_run in counts.items()}
    return visit.show("runs.html", counts=counts, rates=rates, **listed)


@router.get("/runs/{ref}")
def run(visit: Visiting, ref: str) -> HTMLResponse:
    run, overview = visit.history.run(ref), visit.history.overview
    results = visit.paged(partial(overview.results_of_run, run.id))
    return visit.show("run.html", run=run, counts=overview.counts(run.id), **results)


@router.get("/runs/{ref}/cases/{number}")
def result(visit: Visiting, ref: str, number: int) -> HTMLResponse:
    run, case = visit.history.run(ref), visit.history.overview.case(number)
    if (result := visit.history.result(run.id, case.key)) is None:
        raise HTTPException(404, "That run has no result for this case.")
    return visit.show("result.html", run=run, case=case, result=result)


@router.get("/cases")
def cases(visit: Visiting, search: str = "") -> HTMLResponse:
    found = visit.paged(partial(visit.history.overview.cases, search.strip()))
    return visit.show("cases.html", search=search, **found)


@router.get("/cases/{number}")
def case(visit: Visiting, number: int) -> HTMLResponse:
    overview = visit.history.overview
    case = overview.case(number)
    results = visit.paged(partial(overview.results_of_case, number))
    decisions = visit.history.decisions.on_case(case.key, limit=10)
    return visit.show("case_history.html", case=case, decisions=decisions, **results)


@router.get("/due")
def due(visit: Visiting) -> HTMLResponse:
    days = site_of(visit.request).due_days
    cases = due_cases(visit.history, days)
    listed = visit.paged(lambda limit, offset: cases[offset : offset + limit])
    return visit.show("due.html", days=days, total=len(cases), **listed)


@router.get("/log")
def log(visit: Visiting) -> HTMLResponse:
    return visit.show("log.html", **visit.paged(visit.history.decisions.newest))


def _pass_rate(counts: dict[Status, int]) -> float | None:
    ran = {status: count for status, count in counts.items() if status != "skipped"}
    green = sum(count for status, count in ran.items() if status not in NEEDS_REVIEW)
    return green / sum(ran.values()) if ran else None
