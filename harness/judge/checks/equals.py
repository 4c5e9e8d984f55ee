"""The check for an answer that must be one exact text."""

from harness.judge.language.spelling import excerpt, wording
from harness.records.base import Text
from harness.records.checks import Check, Finding, Subject
from harness.text.markdown import read_markdown


def _equals(expected: str, subject: Subject) -> Finding:
    """The whole answer is this text.

    Case, character width, spacing, Markdown and a closing full stop do not count. Numbers are
    compared as text, so "1.10" is not "1.1" and "1,200" is not "1200".
    """
    if wording(subject.text) in (wording(expected), wording(read_markdown(expected).words)):
        return Finding.of(True, f"the answer is {excerpt(expected)}")
    return Finding.of(False, f"expected {excerpt(expected)}; the answer is {excerpt(subject.text)}")


equals = Check(Text, _equals)
