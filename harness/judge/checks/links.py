"""`links`: the answer links to these addresses, and the links work."""

from typing import Annotated

from harness.judge.checks.arguments import Texts, short_for
from harness.judge.wording import counted, one_line
from harness.records.base import Record
from harness.records.checks import Check, Finding, Subject
from harness.records.document import Document
from harness.records.evidence import LinkResult
from harness.text.wildcards import address_matches

_TOO_MANY_REQUESTS = 429


class ExpectedLinks(Record):
    include: Texts
    """Each must match the address of a link. A `*` stands for any text."""
    resolve: bool = False
    """Whether to fetch the links that match."""


def addresses_in(document: Document) -> list[str]:
    """Where the links in the bot's words and in its sources lead."""
    addresses = (*(link.url for link in document.links), *(one.url for one in document.sources))
    return list(dict.fromkeys(filter(None, addresses)))


def _links(expected: ExpectedLinks, subject: Subject) -> Finding:
    addresses = addresses_in(subject.document)
    matching: list[str] = []
    for pattern in expected.include:
        found = [url for url in addresses if address_matches(url, pattern)]
        if not found:
            has = f"it links to {', '.join(addresses)}" if addresses else "it has no links"
            return Finding.of(False, f"the answer has no link to {pattern}; {one_line(has, 200)}")
        matching += found
    matching = list(dict.fromkeys(matching))
    if not expected.resolve:
        return Finding.of(True, one_line(f"the answer links to {', '.join(matching)}"))
    results = {result.url: result for result in subject.evidence.link_results}
    web_links = [url for url in matching if not url.lower().startswith(("mailto:", "tel:"))]
    findings = [_fetched(url, results.get(url)) for url in web_links]
    for outcome in ("fail", "cannot_run", "unsure"):
        if details := [finding.detail for finding in findings if finding.outcome == outcome]:
            return Finding(outcome=outcome, detail="; ".join(details))
    return Finding.of(True, f"{counted(len(web_links), 'link')} fetched, and none is dead")


def _fetched(url: str, result: LinkResult | None) -> Finding:
    if result is None:
        detail = f"{url} was not fetched. If `resolve` was added after the run, run the case again."
        return Finding(outcome="cannot_run", detail=detail)
    if result.problem.startswith("not fetched"):
        return Finding(outcome="cannot_run", detail=f"{url} was {result.problem}")
    if result.status is None:
        return Finding.of(False, f"the link {url} is dead: {result.problem}")
    if result.status == _TOO_MANY_REQUESTS:
        return Finding(outcome="unsure", detail=f"{url} answered HTTP 429, so it may still work")
    works = 200 <= result.status < 300
    return Finding.of(
        works, f"the link {url} {'works' if works else 'is dead'}: HTTP {result.status}"
    )


links = Check(Annotated[ExpectedLinks, short_for("include")], _links)
