"""Whether an answer says what the golden text says."""

from harness.judge.answer import Answer
from harness.judge.echo import without_question
from harness.records.checks import Finding
from harness.records.document import Block, Document
from harness.records.errors import HarnessError
from harness.records.verdict import TextComparison
from harness.text.documents import build_document


def compare_meaning(answer: Answer) -> TextComparison:
    whole = _compare(answer, answer.text)
    adds_pictures = answer.page_text and answer.text.startswith(f"{answer.page_text}\n")
    if whole.outcome != "pass" or not adds_pictures:
        return whole
    # A chart can hold the right value among many, while the words beside it pick a wrong one.
    words = _compare(answer, answer.page_text)
    if words.outcome == "fail" and words.conflicting:
        reason = f"a picture agrees with the golden text, but the words do not: {words.reason}"
        return words.model_copy(update={"outcome": "unsure", "reason": reason})
    return whole


def second_opinion(answer: Answer, comparison: TextComparison) -> Finding:
    """Put a doubtful comparison to the stepwise judge. If that cannot run, the doubt stays."""
    try:
        finding = answer.lazy_models.stepwise.agrees(
            comparison.golden, answer.text, answer.evidence
        )
    except HarnessError as error:
        finding = Finding(outcome="cannot_run", detail=str(error))
    if finding.outcome in ("pass", "fail"):
        return finding
    detail = f"{comparison.reason}; the stepwise judge did not settle it: {finding.detail}"
    return Finding(outcome="unsure", detail=detail, claim_steps=finding.claim_steps)


def _compare(answer: Answer, text: str) -> TextComparison:
    """Text from OCR has no structure but what was typed, and so is read as plain paragraphs."""
    question, goldens = answer.evidence.prompt, answer.golden_texts
    document = answer.document
    if text.startswith(answer.page_text) and answer.page_text:
        blocks, rest = document.blocks, text.removeprefix(answer.page_text).strip()
    else:
        blocks, rest = (), text
    if without_question(text, question, goldens) != text.strip():
        blocks, rest = (), without_question(text, question, goldens)
    read = build_document([Block(text=rest)]).blocks if rest else ()
    return answer.lazy_models.text.compare(question, goldens, Document(blocks=(*blocks, *read)))
