"""`max_seconds`, `max_first_token_seconds` and `max_tokens`."""

from typing import Annotated

from pydantic import Field, PositiveInt

from harness.records.checks import Check, Finding, Subject

_Seconds = Annotated[float, Field(gt=0, allow_inf_nan=False)]


def _within(seconds: float | None, limit: float, what: str) -> Finding:
    if seconds is None:
        return Finding(outcome="cannot_run", detail=f"{what} was not timed")
    return Finding.of(seconds <= limit, f"{what} took {seconds:.2f} s; the limit is {limit:g} s")


def _seconds(limit: float, subject: Subject) -> Finding:
    return _within(subject.evidence.seconds, limit, "the answer")


def _first_token_seconds(limit: float, subject: Subject) -> Finding:
    return _within(subject.evidence.first_token_seconds, limit, "the first token")


def _tokens(limit: int, subject: Subject) -> Finding:
    usage = subject.evidence.usage
    if usage is None:
        detail = "this target reports no token counts. Use an API target that does, or `should`."
        return Finding(outcome="cannot_run", detail=detail)
    detail = f"the answer used {usage.output_tokens} tokens; the limit is {limit}"
    return Finding.of(usage.output_tokens <= limit, detail)


max_seconds = Check(_Seconds, _seconds, negative=True)
max_first_token_seconds = Check(_Seconds, _first_token_seconds, negative=True)
max_tokens = Check(PositiveInt, _tokens, negative=True)
