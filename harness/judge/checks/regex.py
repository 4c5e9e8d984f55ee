"""`regex`: each pattern is found somewhere in the answer."""

from typing import Annotated

from pydantic import AfterValidator, Field

from harness.judge.patterns import CPU_SECONDS, compiled, search, time_limit
from harness.judge.wording import one_line, quoted
from harness.records.base import Many
from harness.records.checks import Check, Finding, Subject

# A pattern that matches empty text matches at the start of any text, unless it has one of these.
_CAN_STILL_FAIL = ("(?!", "(?<!", "$", r"\Z", r"\z", r"\B")


def _matches_empty_text(pattern: str) -> bool:
    try:
        return compiled(pattern).search("", timeout=CPU_SECONDS) is not None
    except (TimeoutError, MemoryError) as error:
        raise ValueError(f"the pattern {quoted(pattern)} never finishes") from error


def _able_to_fail(pattern: str) -> str:
    if _matches_empty_text(pattern) and not any(sign in pattern for sign in _CAN_STILL_FAIL):
        raise ValueError(f"the pattern {quoted(pattern)} matches any answer, so it can never fail")
    return pattern


def _run(patterns: tuple[str, ...], subject: Subject) -> Finding:
    text, matches = subject.text, []
    for pattern in patterns:
        shown = f"/{one_line(pattern, 80)}/"
        with time_limit(shown):
            match = search(pattern, text)
        if match is None:
            return Finding.of(False, f"nothing matches {shown} in {quoted(text)}")
        matches.append(quoted(match[0]))
    return Finding.of(True, f"matched {', '.join(matches)}")


_Pattern = Annotated[str, AfterValidator(_able_to_fail)]
regex = Check(
    Annotated[Many[_Pattern], Field(min_length=1)],
    _run,
    negative=lambda patterns: all(map(_matches_empty_text, patterns)),
)
