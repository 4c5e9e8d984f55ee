"""Judging the JSON of an answer that may hold none, or several."""

import re
from collections.abc import Callable

from pydantic import JsonValue

from harness.judge.structured.finder import Found, find_json
from harness.judge.wording import quoted
from harness.judge.written import markdown_source
from harness.records.checks import Finding, Subject

_CITATION_OR_BOX = re.compile(r"\[\s*+\d{0,3}\s*+\]|\{\s*+\}")


def json_text(subject: Subject) -> str:
    """The text to look for JSON in. Rendering Markdown would change the escapes in its strings."""
    source = markdown_source(subject.evidence).replace("\xa0", " ")
    return source if source and not subject.document.sources else subject.text


def judge_json(text: str, flaw_in: Callable[[JsonValue], str | None], if_right: str) -> Finding:
    """Pass if one value is right and no wrong one competes with it for being the answer."""
    candidates = _candidates(text)
    if not candidates:
        return Finding.of(False, f"there is no JSON in {quoted(text)}")
    flaws = [
        f"the JSON is not valid: {found.error}" if found.error else flaw_in(found.value)
        for found in candidates
    ]
    if all(flaws):
        _, flaw = max(zip(candidates, flaws, strict=True), key=lambda pair: len(pair[0].source))
        return Finding.of(False, str(flaw))
    chosen = flaws.index(None)
    for index, (other, flaw) in enumerate(zip(candidates, flaws, strict=True)):
        is_earlier_sketch = other.error is not None and index < chosen
        if flaw and not is_earlier_sketch and _competes(other, candidates[chosen].value):
            detail = f"the answer gives two versions of the JSON, and in one of them {flaw}"
            return Finding(outcome="unsure", detail=detail)
    return Finding.of(True, if_right)


def _candidates(text: str) -> list[Found]:
    everything = list(find_json(text))
    if weighty := [found for found in everything if not _CITATION_OR_BOX.fullmatch(found.source)]:
        return weighty
    # "[1]" or "[]" is an answer on a line of its own or after a colon, and a mark in a sentence.
    lines = {re.split("[:：]", line)[-1].strip(" `.。") for line in text.splitlines()}
    return [found for found in everything if found.source in lines or "\n" in found.source]


def _competes(other: Found, right: JsonValue) -> bool:
    if not isinstance(right, dict):
        return other.source.startswith("[")
    if other.error:
        return any(key in right for key in re.findall(r'"([^"]*+)"', other.source))
    return isinstance(other.value, dict) and any(key in right for key in other.value)
