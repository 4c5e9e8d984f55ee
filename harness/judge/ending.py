"""Whether a turn ended in a whole answer."""

from harness.judge.decision import Conclusion, Point
from harness.judge.expected import expected_texts
from harness.judge.wording import counted, one_line
from harness.records.checks import CHECKS, Finding
from harness.records.evidence import Evidence
from harness.records.expectation import Expectation
from harness.text.error_messages import error_message_in
from harness.text.markdown import document_of

_ZERO_WIDTH = dict.fromkeys(map(ord, "\u200b\u200c\u200d\u2060\ufeff"))


def lack_of_answer(evidence: Evidence, expectation: Expectation) -> Conclusion | None:
    """The failure of a turn that left nothing to judge, whatever was expected of it."""
    if evidence.source == "script":
        return None
    if evidence.stopped_at_tool_limit:
        calls = counted(len(evidence.tool_calls or ()), "tool call")
        return Conclusion("fail", "wrong_answer", f"the agent was stopped after {calls}")
    if evidence.ended_by is None:
        return Conclusion("fail", "timeout", "the answer never finished")
    document = document_of(evidence)
    has_pictures = evidence.capture is not None and evidence.capture.pictures
    has_words = evidence.answer.translate(_ZERO_WIDTH).strip()
    # Buttons alone may be a "Retry" under nothing, so they count only if the case looks for them.
    has_buttons = document.buttons and "buttons" in expectation.must
    if not (has_words or has_pictures or document.files or has_buttons):
        return Conclusion("fail", "app_error", "the turn ended with no answer")
    if error := error_message_in(document, evidence.prompt, expected_texts(expectation)):
        reason = one_line(f"the chat shows an error in place of an answer: {error.text}")
        return Conclusion("fail", error.cause, reason)
    return None


def doubt_about_end(evidence: Evidence, expectation: Expectation) -> Point | None:
    """Silence may be a pause, and half an answer meets every negative check."""
    if evidence.source == "script" or evidence.end_confirmed or not expectation.must:
        return None
    if expectation.golden_texts or expectation.golden_images:
        return None
    if not all(CHECKS[name].only_forbids(written) for name, written in expectation.must.items()):
        return None
    detail = (
        "the chat gave no sign that the answer had ended, and half an answer would pass "
        f"{', '.join(expectation.must)}. Add a check for what it must say, or a `busy` selector."
    )
    return Point("finished", Finding(outcome="unsure", detail=detail))
