"""What the signs of damage look at, and what a sign is."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from harness.records.document import Block, Document

_ADDRESS = re.compile(r"(?:https?://|www\.)[!-~]+|(?<![\w.+-])[\w.+-]++@[\w.-]+", re.ASCII)
_QUOTED = re.compile(
    r"“[^“”\n]{1,40}”|「[^「」\n]{1,40}」|(?<![\w\\=:])([\"'])\S{1,40}?\1(?![\w:])"
)
GAP = "\ufffc"
"""Stands where code, a formula or an address was taken out of the prose."""


@dataclass(frozen=True)
class Sample:
    document: Document
    questions: Sequence[str]
    expected: Sequence[str]
    is_rendered: bool
    """False for Markdown that no page has drawn yet."""

    @cached_property
    def context(self) -> str:
        """What the user asked and what the case expects."""
        return "\n".join([*self.questions, *self.expected])

    @cached_property
    def prose(self) -> str:
        """A line for each block, without code, formulas and addresses."""
        return "\n".join(map(_prose, self.document.blocks))

    @cached_property
    def has_code(self) -> bool:
        """Whether there is code among the prose."""
        blocks = self.document.blocks
        kinds = {block.kind for block in blocks} | {s.kind for one in blocks for s in one.spans}
        return "code" in kinds and len(kinds) > 1

    @cached_property
    def running_text(self) -> str:
        """The prose outside tables, in which cells repeat for good reasons."""
        return "\n".join(_prose(one) for one in self.document.blocks if one.kind != "table_row")

    @cached_property
    def unquoted(self) -> str:
        """The prose without short quotations, which mention a thing and do not use it."""
        return _QUOTED.sub(GAP, self.prose)


def _prose(block: Block) -> str:
    if block.kind in ("code", "formula"):
        return GAP
    text = list(block.text)
    for span in block.spans:
        if span.kind in ("code", "formula", "citation") and span.start < span.end <= len(text):
            text[span.start : span.end] = [""] * (span.end - span.start)
            text[span.start] = "" if span.kind == "citation" else GAP
    return _ADDRESS.sub(GAP, "".join(text))


@dataclass(frozen=True)
class Sign:
    """One way in which an answer can be damaged."""

    name: str
    find: Callable[[Sample], Iterable[str]]
    """Gives each damaged passage."""
    asked_about: str = "(?!)"
    """A question or an expectation that matches this calls for such passages."""
    explained_by: str = "(?!)"
    """An answer that matches this is about such passages."""
    is_technical: bool = False
    """Whether any talk about software may have such passages in its prose."""


def matching(pattern: str, flags: int = 0) -> Callable[[Sample], Iterator[str]]:
    """Finds a verbose pattern in the prose, outside quotations."""
    compiled = re.compile(pattern, re.VERBOSE | re.MULTILINE | re.ASCII | flags)
    return lambda sample: (found[0] for found in compiled.finditer(sample.unquoted))
