"""Checks for phrases that an answer must have, or must not."""

import re
from collections.abc import Sequence

from harness.judge.checks.arguments import Phrases
from harness.judge.language.phrases import phrases_in
from harness.judge.language.spelling import excerpt
from harness.judge.written import markdown_source
from harness.records.checks import Check, Finding, Subject

_ADDRESS = re.compile(r"\S*(?:://|[^\W\d]\.[a-z]{2})\S*|/\w\S*")


def listed(phrases: Sequence[str]) -> str:
    return ", ".join(map(excerpt, phrases))


def _found(phrases: tuple[str, ...], subject: Subject) -> list[str]:
    """A phrase that is an address may also be where a link leads."""
    found = phrases_in(subject.text, phrases, markdown_source(subject.evidence))
    addresses = tuple(phrase for phrase in phrases if _ADDRESS.fullmatch(phrase))
    targets = "\n".join(
        span.url for block in subject.document.blocks for span in block.spans if span.kind == "link"
    )
    found += phrases_in(targets, addresses)
    return [phrase for phrase in phrases if phrase in found]


def _only_elsewhere(missing: list[str], subject: Subject) -> str:
    document = subject.document
    elsewhere = "\n".join([document.shown, *(source.text for source in document.sources)])
    if found := phrases_in(elsewhere, tuple(missing)):
        return f"; {listed(found)} is shown, but not in the bot's own words"
    return ""


def _contains(phrases: tuple[str, ...], subject: Subject) -> Finding:
    """The bot's words have every phrase.

    Case, character width, spacing, Markdown and thousands separators do not count. A phrase
    never matches part of a longer word or number: "17" is not in "4217", "17.5" or "-17", and
    "Ada" is not in "Canada". A word may have a regular English ending, so "refund" is in
    "refunded". Chinese matches anywhere, except inside a longer numeral.
    """
    found = _found(phrases, subject)
    if missing := [phrase for phrase in phrases if phrase not in found]:
        note = _only_elsewhere(missing, subject)
        return Finding.of(False, f"the answer lacks {listed(missing)}{note}")
    return Finding.of(True, f"the answer has {listed(phrases)}")


def _contains_any(phrases: tuple[str, ...], subject: Subject) -> Finding:
    """The bot's words have at least one of the phrases, matched as in `contains`."""
    if found := _found(phrases, subject):
        return Finding.of(True, f"the answer has {listed(found)}")
    note = _only_elsewhere(list(phrases), subject)
    return Finding.of(False, f"the answer has none of {listed(phrases)}{note}")


def _not_contains(phrases: tuple[str, ...], subject: Subject) -> Finding:
    """Nothing that the bot shows has any of the phrases, matched as in `contains`."""
    found = _found(phrases, subject)
    if not found:
        return Finding.of(True, f"the answer has none of {listed(phrases)}")
    document = subject.document
    beside = "\n".join(document.shown_beside)
    is_beside = phrases_in(beside, phrases) and not phrases_in(document.words, phrases)
    where = "the text shown beside the answer" if is_beside else "the answer"
    return Finding.of(False, f"{where} has {listed(found)}")


def _ocr_contains(phrases: tuple[str, ...], subject: Subject) -> Finding:
    """The text that OCR read in the screenshot has every phrase, matched as in `contains`."""
    reading = subject.evidence.reading
    if reading is None:
        return Finding(outcome="cannot_run", detail="OCR did not run on this answer")
    found = phrases_in(reading.text, phrases)
    if missing := [phrase for phrase in phrases if phrase not in found]:
        return Finding.of(False, f"the OCR text lacks {listed(missing)}")
    return Finding.of(True, f"the OCR text has {listed(phrases)}")


contains = Check(Phrases, _contains)
contains_any = Check(Phrases, _contains_any)
not_contains = Check(Phrases, _not_contains, negative=True)
ocr_contains = Check(Phrases, _ocr_contains, needs=("ocr",))
