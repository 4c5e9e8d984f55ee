"""`cites`: the answer names these sources."""

import re
from typing import Annotated, Self

from pydantic import Field, model_validator

from harness.judge.checks.arguments import short_for
from harness.judge.language.phrases import phrases_in
from harness.judge.language.spelling import excerpt
from harness.records.base import Many, Record, Text
from harness.records.checks import Check, Finding, Subject
from harness.records.document import Document, Source
from harness.text.wildcards import address_matches

_MOST_LISTED = 5


class ExpectedSource(Record):
    title: Text | None = None
    """A phrase in the source's title."""
    url: Text | None = None
    """The source's address. A `*` stands for any text."""

    @model_validator(mode="after")
    def _names_something(self) -> Self:
        if self.title is None and self.url is None:
            raise ValueError("give the title or the url of a source")
        return self

    def is_met_by(self, source: Source) -> bool:
        if self.url and not (source.url and address_matches(source.url, self.url)):
            return False
        # A title is often a file's name, such as returns_policy.md.
        titles = f"{source.title}\0{re.sub('[-_]', ' ', source.title)}"
        return not self.title or bool(phrases_in(titles, (self.title,)))


def _described(source: Source | ExpectedSource) -> str:
    parts = (source.title and excerpt(source.title), source.url and f"<{source.url}>")
    return " ".join(filter(None, parts)) or "a source with no title"


def _sources(document: Document) -> list[Source]:
    """The listed sources, and the addresses that citation marks lead to."""
    listed = {source.url for source in document.sources}
    marked = dict.fromkeys(
        span.url
        for block in document.blocks
        for span in block.spans
        if span.kind == "citation" and span.url and span.url not in listed
    )
    return [*document.sources, *(Source(url=url) for url in marked)]


def _cites(expected: tuple[ExpectedSource, ...], subject: Subject) -> Finding:
    """Each entry matches one of the answer's sources. Other sources may be there too."""
    sources = _sources(subject.document)
    missing = [entry for entry in expected if not any(map(entry.is_met_by, sources))]
    if not missing:
        return Finding.of(True, f"the answer cites {', '.join(map(_described, expected))}")
    cited = ", ".join(map(_described, sources[:_MOST_LISTED]))
    found = f"its sources are {cited}" if sources else "it shows no sources"
    more = ", …" if len(sources) > _MOST_LISTED else ""
    wanted = ", ".join(map(_described, missing))
    return Finding.of(False, f"the answer does not cite {wanted}; {found}{more}")


_Entry = Annotated[ExpectedSource, short_for("title")]
cites = Check(Annotated[Many[_Entry], Field(min_length=1)], _cites)
