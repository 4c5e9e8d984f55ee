"""What must be loaded or fetched before an expectation can be judged."""

from harness.judge.checks.links import addresses_in
from harness.records.checks import CHECKS, Need
from harness.records.conversation import FetchRequest
from harness.records.evidence import Evidence
from harness.records.expectation import Expectation
from harness.records.settings import Settings
from harness.text.markdown import document_of
from harness.text.wildcards import address_matches


def needs_of(expectation: Expectation, settings: Settings) -> frozenset[Need]:
    needs = {need for _, name, _ in expectation.checks() for need in CHECKS[name].needs}
    if expectation.golden_texts:
        needs.add("embedding")
        if settings.scoring.text == "entailment":
            needs.add("entailment")
            if settings.llm_judge:
                needs.add("llm")
    return frozenset(needs)


def fetch_request(expectation: Expectation, evidence: Evidence) -> FetchRequest | None:
    """The links and files that the checks of this turn need. None if they need none."""
    include: list[str] = []
    downloads: list[str] = []
    for _, name, written in expectation.checks():
        if name == "links" and (wanted := CHECKS[name].parse(written)).resolve:
            include += wanted.include
        if name == "download":
            downloads += (file.name for file in CHECKS[name].parse(written))
    addresses = addresses_in(document_of(evidence)) if include else []
    links = [url for url in addresses if any(address_matches(url, each) for each in include)]
    if not links and not downloads:
        return None
    return FetchRequest(links=tuple(links), include=tuple(include), downloads=tuple(downloads))
