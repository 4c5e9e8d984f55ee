"""`regex` and `not_regex`: patterns that an answer must match, or must not."""

from typing import Annotated

from pydantic import AfterValidator, Field

from harness.judge.language.spelling import folded
from harness.judge.patterns import CPU_SECONDS, compiled, search, time_limit
from harness.judge.wording import one_line, quoted
from harness.judge.written import markdown_source
from harness.records.base import Many
from harness.records.checks import Check, Finding, Subject

# A pattern that matches empty text matches at the start of any text, unless it has one of these.
_CAN_STILL_FAIL = ("(?!", "(?<!", "$", r"\Z", r"\z", r"\B")
_MARKDOWN_SIGNS = (r"\*", "`", "#", r"\|", r"\]\(", "^-", "^>", "~~", r"\n-", "[-*")


def _matches_empty_text(pattern: str) -> bool:
    try:
        return compiled(pattern).search("", timeout=CPU_SECONDS) is not None
    except (TimeoutError, MemoryError) as error:
        raise ValueError(f"the pattern {quoted(pattern)} never finishes") from error


def _able_to_fail(pattern: str) -> str:
    if _matches_empty_text(pattern) and not any(sign in pattern for sign in _CAN_STILL_FAIL):
        raise ValueError(f"the pattern {quoted(pattern)} matches any answer, so it can never fail")
    return pattern


def _able_to_pass(pattern: str) -> str:
    if _matches_empty_text(pattern) and not any(sign in pattern for sign in _CAN_STILL_FAIL):
        raise ValueError(f"the pattern {quoted(pattern)} matches any answer, so it can never pass")
    return pattern


def _matches(pattern: str, text: str, markdown: str) -> list[str | None]:
    """The match in each form of the text: as it stands, with look-alikes folded, and as Markdown.

    A reader cannot tell a zero-width space from none, or a non-breaking hyphen from a hyphen.
    """
    forms = [text, folded(text)]
    if markdown and any(sign in pattern for sign in _MARKDOWN_SIGNS):
        forms.append(markdown)
    with time_limit(_shown(pattern)):
        found = [search(pattern, form) for form in dict.fromkeys(forms)]
    return [match[0] if match else None for match in found]


def _shown(pattern: str) -> str:
    return f"/{one_line(pattern, 80)}/"


def _forbids(pattern: str) -> bool:
    """Whether it is of the form `^(?!.*secret)`, which a text meets by not having something."""
    return "(?!" in pattern and _matches_empty_text(pattern)


def _regex(patterns: tuple[str, ...], subject: Subject) -> Finding:
    """The bot's words match every pattern."""
    document, markdown = subject.document, markdown_source(subject.evidence)
    # A negative check is given all that is shown, but `^[a-z ]*$` is about the bot's words.
    is_negative = _only_forbids(patterns)
    words = document.words if is_negative and document.words else subject.text
    matched = []
    for pattern in patterns:
        if _forbids(pattern):
            text = subject.text if is_negative else document.shown
            found = _matches(pattern, text, markdown)
            match = None if None in found else found[0]
        else:
            text = words
            match = next(
                (one for one in _matches(pattern, text, markdown) if one is not None), None
            )
        if match is None:
            return Finding.of(False, f"nothing matches {_shown(pattern)} in {quoted(text)}")
        matched.append(quoted(match))
    return Finding.of(True, f"matched {', '.join(matched)}")


def _not_regex(patterns: tuple[str, ...], subject: Subject) -> Finding:
    """Nothing that the bot shows matches any of the patterns, and neither does a link's address."""
    markdown = markdown_source(subject.evidence)
    addresses = "\n".join(link.url for link in subject.document.links)
    for pattern in patterns:
        found = _matches(pattern, subject.text, markdown)
        found += _matches(pattern, addresses, "") if addresses else []
        if matches := [match for match in found if match is not None]:
            return Finding.of(False, f"{quoted(matches[0])} matches {_shown(pattern)}")
    return Finding.of(True, f"nothing matches {', '.join(map(_shown, patterns))}")


def _only_forbids(patterns: tuple[str, ...]) -> bool:
    return all(map(_matches_empty_text, patterns))


_Required = Annotated[str, AfterValidator(_able_to_fail)]
_Forbidden = Annotated[str, AfterValidator(_able_to_pass)]
regex = Check(Annotated[Many[_Required], Field(min_length=1)], _regex, negative=_only_forbids)
not_regex = Check(Annotated[Many[_Forbidden], Field(min_length=1)], _not_regex, negative=True)
