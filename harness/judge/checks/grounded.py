"""`grounded`: each factual sentence of the answer follows from the sources that it shows."""

from harness.judge.checks.arguments import On
from harness.judge.checks.contains import listed
from harness.records.checks import Check, Finding, Subject
from harness.records.errors import HarnessError
from harness.text.statements import statements_of


def _grounded(_: bool, subject: Subject) -> Finding:
    sources = [source.text for source in subject.document.sources if source.text.strip()]
    if not sources:
        raise HarnessError("the answer shows no source text to compare it with.")
    unsupported = [
        one.text
        for one in statements_of(subject.document)
        if one.role == "claim" and not one.text.endswith(("?", "？"))
        if all(subject.entailment(source, one.text) < 0.5 for source in sources)
    ]
    if unsupported:
        return Finding.of(False, f"the sources do not support {listed(unsupported)}")
    return Finding.of(True, "the sources support each sentence")


grounded = Check(On, _grounded, needs=("entailment",))
