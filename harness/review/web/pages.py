"""The pages that only read."""

import json
from functools import partial
from typing import Any

from fastapi import APIRouter, HTTPException
from fastapi.responses import HTMLResponse

from harness.records.results import NEEDS_REVIEW, Run, Status
from harness.report.comparison import compare
from harness.report.comparison_views import comparison_page
from harness.report.figures import Figures
from harness.report.last_green import last_green
from harness.report.overview import Overview
from harness.report.pairing import stored_side
from harness.report.run_page import run_page
from harness.report.suggestions import Suggestions
from harness.report.translation import _
from harness.review.due import due_cases
from harness.review.inspection import facts_in, golden_text_from, unfit_as_golden
from harness.review.musts import offered_musts
from harness.review.web.visit import Visit, Visiting, state_of
from harness.store.attempts import shown_attempt, shown_turn

router = APIRouter()

_RUNS_IN_A_TREND = 40


@router.get("/items/{number}")
def item(visit: Visiting, number: int) -> HTMLResponse:
    return item_page(visit, number)


def item_page(visit: Visit, number: int, status: int = 200, **outcome: Any) -> HTMLResponse:
    history = visit.history
    item = history.items.get(number)
    result = history.result(item.run_id, item.key)
    attempt = shown_attempt(result) if result else None
    turn, unfit = shown_turn(attempt), unfit_as_golden(attempt)
    return visit.show(
        "item.html",
        status,
        item=item,
        result=result,
        turn=turn,
        unfit=unfit,
        facts=facts_in(turn),
        musts=offered_musts(attempt),
        offered_text=golden_text_from(turn.evidence) if turn and not (unfit or turn.masked) else "",
        suggestion=Suggestions(history).for_result(result) if result else None,
        green=last_green(history, item.run_id, result) if result else None,
        case=history.queries.case_of(item.key),
        decisions=history.decisions.on_case(item.key, limit=5),
        following=history.items.next_open(number),
        **visit.form_defaults() | {"problem": "", "obstacles": ()} | outcome,
    )


@router.get("/runs")
def runs(visit: Visiting, scope: str = "") -> HTMLResponse:
    """`scope` is a chain and a target, as JSON. Without it, the trend is for the latest."""
    history, queries = visit.history, visit.history.queries
    scopes = queries.scopes()
    chosen = next((each for each in scopes if json.dumps(each, ensure_ascii=False) == scope), None)
    charted = chosen or next(iter(scopes), None)

    def read(limit: int, offset: int) -> list[tuple[Run, dict[Status, int]]]:
        if chosen:
            points = queries.runs_of(chosen, limit, offset)
            return [(history.run(point.run_id), point.counts) for point in points]
        return [(run, queries.counts(run.id)) for run in history.runs(limit, offset)]

    return visit.show(
        "runs.html",
        scopes=scopes,
        scope=charted,
        is_narrowed=bool(chosen),
        trend=queries.runs_of(charted, _RUNS_IN_A_TREND) if charted else [],
        pass_rate=_pass_rate,
        **visit.paged(read),
    )


@router.get("/runs/{ref}")
def run(visit: Visiting, ref: str) -> HTMLResponse:
    run, queries = visit.history.run(ref), visit.history.queries
    traces = visit.history.trace_folder(run.id)
    return visit.show(
        "run.html",
        run=run,
        counts=queries.counts(run.id),
        before=next((each.name for each in queries.runs_before(run.id, 1)), None),
        traces=traces if any(traces.glob("*")) else None,
        **visit.paged(partial(queries.results_of_run, run.id)),
    )


@router.get("/runs/{ref}/report")
def report(visit: Visiting, ref: str) -> HTMLResponse:
    """Made afresh, in the reader's language, as the run's own may have gone to `--out`."""
    history = visit.history
    overview = Overview.of(history, ref)
    figures = Figures(history, overview.run.id)
    for result in history.results(overview.run.id):
        figures.add(result)
    return HTMLResponse("".join(run_page(history, overview, figures, served=True)))


@router.get("/runs/{ref}/compare/{earlier}")
def comparison(visit: Visiting, ref: str, earlier: str) -> HTMLResponse:
    sides = (stored_side(visit.history, each) for each in (earlier, ref))
    return HTMLResponse(comparison_page(compare(*sides), served=True))


@router.get("/runs/{ref}/cases/{number}")
def result(visit: Visiting, ref: str, number: int) -> HTMLResponse:
    run, case = visit.history.run(ref), visit.history.queries.case(number)
    if (result := visit.history.result(run.id, case.key)) is None:
        raise HTTPException(404, _("That run has no result for this case."))
    green = last_green(visit.history, run.id, result) if result.status in NEEDS_REVIEW else None
    return visit.show("result.html", run=run, case=case, result=result, green=green)


@router.get("/cases")
def cases(visit: Visiting, search: str = "") -> HTMLResponse:
    found = visit.paged(partial(visit.history.queries.cases, search.strip()))
    return visit.show("cases.html", search=search, **found)


@router.get("/cases/{number}")
def case(visit: Visiting, number: int) -> HTMLResponse:
    queries = visit.history.queries
    case = queries.case(number)
    results = visit.paged(partial(queries.results_of_case, number))
    decisions = visit.history.decisions.on_case(case.key, limit=10)
    return visit.show("case_history.html", case=case, decisions=decisions, **results)


@router.get("/due")
def due(visit: Visiting) -> HTMLResponse:
    days = state_of(visit.request).due_days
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
