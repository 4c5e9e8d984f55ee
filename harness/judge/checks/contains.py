"""Checks for phrases that an answer must have, or must not."""

from typing import Annotated

from pydantic import AfterValidator

from harness.judge.language.phrases import phrases_in
from harness.judge.language.spelling import excerpt, folded
from harness.records.base import Many, Text
from harness.records.checks import Check, Finding, Subject


def _searchable(phrases: tuple[str, ...]) -> tuple[str, ...]:
    if not phrases or not all(folded(phrase).strip() for phrase in phrases):
        raise ValueError("give at least one phrase, and no blank one")
    return phrases


Phrases = Annotated[Many[Text], AfterValidator(_searchable)]


def _quoted(phrases: list[str] | tuple[str, ...]) -> str:
    return ", ".join(map(excerpt, phrases))


def _has_all(phrases: tuple[str, ...], text: str, where: str) -> Finding:
    found = phrases_in(text, phrases)
    if missing := [phrase for phrase in phrases if phrase not in found]:
        return Finding.of(False, f"{where} lacks {_quoted(missing)}")
    return Finding.of(True, f"{where} has {_quoted(phrases)}")


def _contains(phrases: tuple[str, ...], subject: Subject) -> Finding:
    """The answer has every phrase.

    Case, character width, spacing, Markdown and thousands separators do not count. A phrase
    never matches part of a longer word or number: "17" is not in "4217", "17.5" or "-17", and
    "Ada" is not in "Canada". A word may have a regular English ending, so "refund" is in
    "refunded". Chinese matches anywhere, except inside a longer numeral.
    """
    return _has_all(phrases, subject.text, "the answer")


def _not_contains(phrases: tuple[str, ...], subject: Subject) -> Finding:
    """The answer has none of the phrases, matched as in `contains`."""
    if found := phrases_in(subject.text, phrases):
        return Finding.of(False, f"the answer has {_quoted(found)}")
    return Finding.of(True, f"the answer has none of {_quoted(phrases)}")


def _ocr_contains(phrases: tuple[str, ...], subject: Subject) -> Finding:
    """The text that OCR read in the screenshot has every phrase, matched as in `contains`."""
    reading = subject.evidence.reading
    if reading is None:
        return Finding(outcome="cannot_run", detail="OCR did not run on this answer")
    return _has_all(phrases, reading.text, "the OCR text")


contains = Check(Phrases, _contains)
not_contains = Check(Phrases, _not_contains, negative=True)
ocr_contains = Check(Phrases, _ocr_contains, needs=("ocr",))
