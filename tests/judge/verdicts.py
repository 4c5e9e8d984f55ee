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


def checked(name, written, answer="Done.", **fields):
    """The verdict under one `must`, whose argument is stored and read again as in a run."""
    stored = CHECKS[name].to_json(written)
    assert CHECKS[name].to_json(stored) == stored
    expectation = Expectation(must={name: stored})
    return Judge(Settings(), Path("unused")).judge(answered(answer, **fields), expectation, {})
