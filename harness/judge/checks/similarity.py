"""`similarity`: the least cosine between the answer and its nearest golden text."""

from typing import Annotated

from pydantic import Field

from harness.records.checks import Check, Finding, Subject

_ROUNDING = 1e-6


def _run(least: float, subject: Subject) -> Finding:
    cosine = subject.cosine()
    if cosine is None:
        detail = "there is no golden text to compare with. Add `text` to the expectation."
        return Finding(outcome="cannot_run", detail=detail)
    detail = f"the cosine is {cosine:.3f}; at least {least:g} is required"
    return Finding.of(cosine >= least - _ROUNDING, detail)


similarity = Check(Annotated[float, Field(gt=0, le=1)], _run, needs=("embedding",))
