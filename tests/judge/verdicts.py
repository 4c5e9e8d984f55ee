"""Short ways to have an answer judged."""

from pathlib import Path

from harness.judge.answer import Answer
from harness.judge.judge import Judge
from harness.judge.lazy_models import LazyModels
from harness.records.checks import CHECKS, Finding
from harness.records.document import Document
from harness.records.errors import HarnessError
from harness.records.evidence import Evidence
from harness.records.expectation import Expectation
from harness.records.settings import Settings
from harness.text.markdown import read_markdown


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


def with_parts(markdown, **parts):
    """The fields of evidence for an answer with sources, buttons or the like beside it."""
    document = Document(blocks=read_markdown(markdown).blocks, **parts)
    return {"answer": document.words, "document": document}


def finding(name, written, answer="Done.", **fields):
    """What one check finds, for a browser's answer that has no screenshot to judge."""
    subject = Answer(answered(answer, **fields), (), LazyModels(Settings(), Path("unused")))
    try:
        return CHECKS[name].run(CHECKS[name].parse(written), subject)
    except HarnessError as error:
        return Finding(outcome="cannot_run", detail=str(error))
