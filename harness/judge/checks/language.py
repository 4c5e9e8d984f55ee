"""`language`: the answer is in a given language, or in the same one as the question."""

import re
from typing import Annotated

from pydantic import AfterValidator

from harness.judge.language.detection import LANGUAGES, LATIN_LANGUAGES, detect
from harness.records.checks import Check, Finding, Subject
from harness.records.evidence import Evidence

_SAME = "same"
_NAMES = {
    **dict.fromkeys(("english", "英文", "英语"), "en"),
    **dict.fromkeys(("chinese", "中文", "汉语"), "zh"),
    **dict.fromkeys(("nb", "nn"), "no"),
}


def _code(written: str) -> str:
    name = re.split("[-_]", written.strip().lower())[0]
    code = _NAMES.get(name, name)
    if code not in (*LANGUAGES, _SAME):
        known = ", ".join(LANGUAGES)
        raise ValueError(f'unknown language "{written}". Use one of: {known}, or {_SAME}')
    return code


def _asked_in(evidence: Evidence) -> tuple[str, ...]:
    """The language of the question, or else of the latest message that has one."""
    messages = [*evidence.earlier_prompts]
    if evidence.action is None or evidence.action.name != "click":
        messages.append(evidence.prompt)
    # The first paragraph is the request. Pasted text or a fallback prompt may follow it.
    parts = [part for message in reversed(messages) for part in message.split("\n\n", 1)]
    best = max(map(detect, parts), key=lambda found: found.certainty, default=None)
    if best is None or not best.certainty:
        return ()
    return ("en",) if best.languages[0] == "en" else best.languages


def _prose(subject: Subject) -> str:
    blocks = subject.document.blocks
    prose = "\n".join(
        block.without("citation", "struck", "code", "formula")
        for block in blocks
        if block.kind not in ("code", "formula")
    )
    return prose if any(map(str.isalpha, prose)) else ""


def _language(expected: str, subject: Subject) -> Finding:
    """The answer is mainly in this language, given as a code such as `en` or `zh-CN`, or `same`.

    Code, addresses and borrowed terms do not count, and neither does the region in a code. An
    answer with no words, such as "42", is unsure, but it passes `same`.
    """
    prose = _prose(subject)
    found = detect(prose or subject.text)
    if expected != _SAME:
        if not found.languages:
            return Finding(outcome="unsure", detail="the answer has no words to tell its language")
        if expected in found.languages:
            return Finding.of(True, f"the answer is in {expected}")
        could_be_a_name = not found.certainty and expected in LATIN_LANGUAGES
        detail = f"expected {expected}; the answer is in {found.languages[0]}"
        return Finding(outcome="unsure" if could_be_a_name else "fail", detail=detail)
    asked = _asked_in(subject.evidence)
    if not asked:
        return Finding.of(True, "skipped: the language of the conversation cannot be told")
    if not found.certainty or (not prose and subject.text == subject.document.words):
        return Finding.of(True, "the answer has no words of any one language")
    if shared := [code for code in asked if code in found.languages]:
        return Finding.of(True, f"the question and the answer are in {shared[0]}")
    detail = f"the question is in {asked[0]}, but the answer is in {found.languages[0]}"
    return Finding.of(False, detail)


language = Check(Annotated[str, AfterValidator(_code)], _language)
