"""Which models an expectation calls for, known without loading any."""

from harness.records.checks import CHECKS, Need
from harness.records.expectation import Expectation
from harness.records.settings import Settings


def needs_of(expectation: Expectation, settings: Settings) -> frozenset[Need]:
    needs = {need for _, name, _ in expectation.checks() for need in CHECKS[name].needs}
    if expectation.golden_texts:
        needs.add("embedding")
        if settings.scoring.text == "entailment":
            needs.add("entailment")
            if settings.llm_judge:
                needs.add("llm")
    return frozenset(needs)
