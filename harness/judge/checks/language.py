"""The check for the language of an answer."""

import re
from typing import Annotated

from pydantic import AfterValidator

from harness.judge.language.detection import LANGUAGES, UNKNOWN, language_of
from harness.records.checks import Check, Finding, Subject

_NAMES = {"english": "en", "英文": "en", "英语": "en", "chinese": "zh", "中文": "zh", "汉语": "zh"}


def _code(written: str) -> str:
    name = re.split("[-_]", written.strip().lower())[0]
    code = _NAMES.get(name, name)
    if code not in LANGUAGES:
        raise ValueError(f'unknown language "{written}". Use one of: {", ".join(LANGUAGES)}')
    return code


def _language(expected: str, subject: Subject) -> Finding:
    """The answer is mainly in this language, given as a code such as `en`, `zh` or `zh-CN`.

    Code, addresses and borrowed terms do not count, and neither does the region in a code. An
    answer with no words, such as "42", is unsure.
    """
    found = language_of(subject.text)
    if found == UNKNOWN:
        return Finding(outcome="unsure", detail="the answer has no words to tell its language by")
    if found == expected:
        return Finding.of(True, f"the answer is in {found}")
    return Finding.of(False, f"expected {expected}; the answer is in {found}")


language = Check(Annotated[str, AfterValidator(_code)], _language)
