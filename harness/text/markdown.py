"""Markdown as a document."""

from harness.records.document import Block, Document
from harness.records.evidence import Evidence


def read_markdown(text: str) -> Document:
    return Document(blocks=tuple(Block(text=part) for part in text.split("\n\n") if part.strip()))


def document_of(evidence: Evidence) -> Document:
    """The turn's document. Evidence that has only a string is read as Markdown."""
    return evidence.document or read_markdown(evidence.answer)
