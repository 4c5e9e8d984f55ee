"""`grounded`: each factual sentence of the answer follows from the sources that it shows."""

from harness.judge.checks.arguments import On
from harness.judge.checks.contains import listed
from harness.records.checks import Check, Finding, Subject
from harness.records.errors import HarnessError


def _grounded(_: bool, subject: Subject) -> Finding:
    sources = "\n".join(source.text for source in subject.document.sources).strip()
    if not sources:
        raise HarnessError("the answer shows no source text to compare it with.")
    claims = [block.words for block in subject.document.blocks]
    if unsupported := [claim for claim in claims if subject.entailment(sources, claim) < 0.5]:
        return Finding.of(False, f"the sources do not support {listed(unsupported)}")
    return Finding.of(True, "the sources support each sentence")


grounded = Check(On, _grounded, needs=("entailment",))
