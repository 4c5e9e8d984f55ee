"""The app's parts, put together."""

from collections.abc import Awaitable, Callable
from pathlib import Path

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException

from harness.records.errors import HarnessError
from harness.report import wording
from harness.report.pages import environment
from harness.report.translation import preferred_language, using_language
from harness.review.web import files, forms, pages, queue
from harness.review.web.guard import Guard
from harness.review.web.visit import AppState, render


def review_app(home: Path, token: str | None, due_days: int) -> FastAPI:
    guard = Guard(token)
    templates = environment(Path(__file__).with_name("templates"))
    templates.globals.update(
        cause_titles=lambda: {cause: wording.cause_title(cause) for cause in wording.CAUSE_TITLES},
        form_key=guard.form_key,
        image_url=files.blob_url,
        status_names=lambda: {each: wording.status_name(each) for each in wording.STATUS_MEANINGS},
    )
    templates.filters.update(
        decision_subject=wording.decision_subject, decision_title=wording.decision_title
    )
    app = FastAPI(openapi_url=None, redirect_slashes=False)
    app.state.review = AppState(home, guard, templates, due_days)
    app.middleware("http")(guard)
    app.middleware("http")(_in_the_browsers_language)
    for routes in (queue, pages, forms, files):
        app.include_router(routes.router)
    for problem in (HarnessError, HTTPException, RequestValidationError):
        app.add_exception_handler(problem, _explain)
    return app


async def _in_the_browsers_language(
    request: Request, answer: Callable[[Request], Awaitable[Response]]
) -> Response:
    with using_language(preferred_language(request.headers.get("accept-language", ""))):
        response = await answer(request)
    response.headers.add_vary_header("Accept-Language")
    return response


def _explain(request: Request, error: Exception) -> Response:
    if isinstance(error, HTTPException):
        status, message = error.status_code, error.detail
    elif isinstance(error, RequestValidationError):
        first = error.errors()[0]
        status, message = 400, f"{first['loc'][-1]}: {first['msg']}."
    else:
        status, message = 404 if request.method == "GET" else 409, str(error)
    return render(request, "problem.html", status, problem=message, not_found=status == 404)
