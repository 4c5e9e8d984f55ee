"""`grounded`: each factual sentence of the answer follows from the sources that it shows."""

from harness.judge.checks.arguments import On
from harness.judge.language.clause_roles import ClauseRoles
from harness.judge.language.spelling import excerpt, folded
from harness.judge.wording import counted
from harness.records.checks import Check, Finding, Subject
from harness.records.errors import HarnessError

_LONGEST_QUOTE = 160


def _grounded(_: bool, subject: Subject) -> Finding:
    # A chain is validated without the text judge, which is slow to import.
    from harness.judge.answer import Answer
    from harness.judge.grounding import supports_in
    from harness.judge.text.pairing import yes_or_no

    document = subject.document
    if not any(any(map(str.isalnum, source.text)) for source in document.sources):
        has = "its sources show no text" if document.sources else "it shows no sources"
        raise HarnessError(f"the answer cannot be compared with anything, as {has}.")
    assert isinstance(subject, Answer)
    models, roles = subject.lazy_models.text.readers, ClauseRoles(subject.embedding)
    supports = list(supports_in(document, subject.evidence.prompt, models, roles))
    if not supports and (yes_or_no(folded(document.words)) or not document.words):
        return Finding(outcome="unsure", detail="the answer has no sentence to compare")
    if not supports:
        return Finding.of(True, "the answer states no fact")
    lacking = [one for one in supports if one.outcome != "pass"]
    if not lacking:
        return Finding.of(True, f"the sources support {counted(len(supports), 'statement')}")
    named = {
        one.sentence: excerpt(one.sentence, _LONGEST_QUOTE)
        + (f" (they say {excerpt(one.note, _LONGEST_QUOTE)})" if one.note else "")
        for one in lacking
    }
    if any(one.outcome == "fail" for one in lacking):
        return Finding.of(False, f"the sources do not support {', '.join(named.values())}")
    detail = f"the sources may not support {', '.join(named.values())}"
    return Finding(outcome="unsure", detail=detail)


grounded = Check(On, _grounded, needs=("embedding", "entailment"))
