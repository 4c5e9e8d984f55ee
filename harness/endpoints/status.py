"""What an HTTP status means for an attempt."""

from typing import Literal, NamedTuple

from harness.records.verdict import Cause

RequestKind = Literal["api", "page", "question"]


class _Causes(NamedTuple):
    api: Cause
    """A request to an API target."""
    page: Cause
    """The loading of a chat's page."""
    question: Cause
    """The request with which a chat's page sends a question."""


_BY_STATUS = {
    401: _Causes("setup", "setup", "setup"),
    408: _Causes("timeout", "timeout", "app_error"),
    409: _Causes("app_error", "setup", "app_error"),
    429: _Causes("overload", "overload", "overload"),
    502: _Causes("network", "network", "app_error"),
    503: _Causes("overload", "overload", "overload"),
    504: _Causes("timeout", "network", "app_error"),
    529: _Causes("overload", "overload", "overload"),
}
_OTHER_REFUSAL = _Causes("setup", "setup", "app_error")
_OTHER_SERVER_ERROR = _Causes("app_error", "app_error", "app_error")


def cause_of_status(status: int, kind: RequestKind) -> Cause:
    """`status` must be one that the caller takes for a failure."""
    causes = _BY_STATUS.get(status, _OTHER_SERVER_ERROR if status >= 500 else _OTHER_REFUSAL)
    return {"api": causes.api, "page": causes.page, "question": causes.question}[kind]


def means_down(status: int, kind: Literal["api", "page"]) -> bool:
    """Whether a probe that gets this status finds no server behind the gateway.

    A model server answers 503 while it loads its model, but a chat that does so is only busy.
    """
    return status in (502, 504) or (status == 503 and kind == "api")
