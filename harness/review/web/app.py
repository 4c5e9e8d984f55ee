"""The app's parts, put together."""

from pathlib import Path

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException

from harness.records.errors import HarnessError
from harness.report.pages import environment
from harness.review.web import files, forms, pages
from harness.review.web.guard import Guard
from harness.review.web.site import Site, render
from harness.system.text_files import shown


def review_app(home: Path, token: str | None, due_days: int) -> FastAPI:
    guard = Guard(token)
    templates = environment(Path(__file__).with_name("templates"))
    templates.globals.update(form_key=guard.form_key, image_url=files.blob_url)
    templates.filters["shown"] = lambda path: shown(Path(path))
    app = FastAPI(openapi_url=None, redirect_slashes=False)
    app.state.site = Site(home, guard, templates, due_days)
    app.middleware("http")(guard)
    for routes in (pages, forms, files):
        app.include_router(routes.router)
    for problem in (HarnessError, HTTPException, RequestValidationError):
        app.add_exception_handler(problem, _explain)
    return app


def _explain(request: Request, error: Exception) -> Response:
    if isinstance(error, HTTPException):
        status, message = error.status_code, error.detail
    elif isinstance(error, RequestValidationError):
        first = error.errors()[0]
        status, message = 400, f"{first['loc'][-1]}: {first['msg']}."
    else:
        status, message = 404 if request.method == "GET" else 409, str(error)
    return render(request, "problem.html", status, problem=message)
