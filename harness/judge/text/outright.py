"""An answer put as a plain statement.

An entailment model is trained to doubt that "the note says it is Friday" or "it has moved to
Friday" means "it is Friday". In a reply to a question, they do.
"""

import re

from harness.judge.language import stance

_SOURCE = re.compile(
    r"^(?:i (?:think|believe)(?: that)? |(?:according to|based on) [^,.\d]{1,30}, "
    r"|the [a-z]+ (?:says|states) (?:that )?|我(?:认为|觉得),?|根据[^,。\d]{1,10},"
    r"|[^,。\d]{1,6}[上里中](?:说|写着|显示|提到)[,:])(?=.)",
    re.IGNORECASE,
)
_CHANGE = re.compile(
    r"\b(?:has been|has|was) (?:moved|changed|rescheduled|updated)(?: from \w+)? to\b"
    r"|(改[到为成]了?)"
)


def outright(answer: str, golden: str) -> str:
    """A source or a change stays if the golden text speaks of one too."""
    if not _SOURCE.match(golden):
        answer = _SOURCE.sub("", answer)
    if not stance.CORRECTION.search(golden):
        answer = _CHANGE.sub(lambda found: "是" if found[1] else "is", answer)
    return answer
