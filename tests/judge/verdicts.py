"""Short ways to have an answer judged."""

from pathlib import Path

from harness.judge.judge import Judge
from harness.records.checks import CHECKS
from harness.records.evidence import Evidence
from harness.records.expectation import Expectation
from harness.records.settings import Settings


def answered(answer="Done.", **fields):
    finished = {"source": "api", "prompt": "Well?", "ended_by": "stop", "end_confirmed": True}
    return Evidence(answer=answer, **finished | fields)


def judged(evidence, **expect):
    return Judge(Settings(), Path("unused")).judge(evidence, Expectation(**expect), {})


def checked(name, written, answer="Done.", **fields):
    """The verdict under one `must`, whose argument is stored and read again as in a run."""
    stored = CHECKS[name].to_json(written)
    assert CHECKS[name].to_json(stored) == stored
    return judged(answered(answer, **fields), must={name: stored})
