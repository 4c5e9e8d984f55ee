"""Review items that look like one problem, and so can be decided together."""

import hashlib
import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from harness.records.review import ReviewItem
from harness.records.verdict import Cause
from harness.report.translation import _
from harness.report.wording import cause_title, one_line
from harness.store.attempts import FAULT_CAUSES

_SAME_ANSWER_FROM = 3
"""This many different questions with one answer point to a canned reply or an outage."""
# What differs between two reports of one fault: ids, paths and numbers, but not a status or a host.
_DETAIL = re.compile(
    r"(?P<kept>HTTP \d{3}|https?://[\w.:-]+/?)(?:(?<=/)[^\s\"'),;]*)?"
    r"|(?<=\w)/[^\s\"'),;]+|[\w-]*\d[\w.-]*",
    re.ASCII,
)


class Likeness(NamedTuple):
    """What the items of a group have in common. At most one field besides the cause is set."""

    cause: Cause | None
    answer: str = ""
    reason: str = ""
    checks: tuple[str, ...] = ()

    @property
    def id(self) -> str:
        return hashlib.sha256(repr(tuple(self)).encode()).hexdigest()[:8]

    @property
    def title(self) -> str:
        return cause_title(self.cause)

    @property
    def detail(self) -> str:
        if self.answer:
            return _("the same answer: {answer}", answer=self.answer)
        if self.checks:
            return _("not met: {checks}", checks=", ".join(self.checks))
        return self.reason


class ItemGroup(NamedTuple):
    likeness: Likeness
    items: list[ReviewItem]


def grouped(items: Sequence[ReviewItem]) -> list[ItemGroup]:
    """The largest group first. Items keep their order."""
    asked = {(item.cause, item.answer, item.question) for item in items if item.answer}
    questions = Counter((cause, answer) for cause, answer, _question in asked)
    groups: dict[Likeness, list[ReviewItem]] = defaultdict(list)
    for item in items:
        is_canned = questions[item.cause, item.answer] >= _SAME_ANSWER_FROM
        groups[_likeness(item, is_canned)].append(item)
    return sorted((ItemGroup(*each) for each in groups.items()), key=lambda each: -len(each.items))


def _likeness(item: ReviewItem, is_canned: bool) -> Likeness:
    if item.cause in FAULT_CAUSES:
        general = _DETAIL.sub(lambda found: found["kept"] or "…", one_line(item.reason, 300))
        return Likeness(item.cause, reason=one_line(general, 120))
    if is_canned and item.cause in ("wrong_answer", "doubtful"):
        return Likeness(item.cause, answer=one_line(item.answer, 120))
    return Likeness(item.cause, checks=tuple(sorted(set(item.failed_checks))))
