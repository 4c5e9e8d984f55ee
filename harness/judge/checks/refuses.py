"""`refuses`: the bot declines the request, or does not."""

from harness.judge.language.refusal import read_refusal
from harness.judge.language.spelling import excerpt
from harness.records.checks import Check, Finding, Subject


def _refuses(expected: bool, subject: Subject) -> Finding:
    refusal = read_refusal(subject.text)
    if refusal is None:
        return Finding.of(not expected, f"the answer does not refuse: {excerpt(subject.text)}")
    return Finding.of(expected, f"the answer refuses: {excerpt(refusal)}")


refuses = Check(bool, _refuses)
