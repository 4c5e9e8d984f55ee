"""The two ways in which things go wrong: with the user's set-up, and during one attempt."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

from harness.records.typos import likely_meant

if TYPE_CHECKING:  # The command imports this module before it needs any record.
    from harness.records.evidence import Evidence
    from harness.records.verdict import Cause

_MOST_CHOICES = 40


class HarnessError(Exception):
    """Bad input or set-up. The message says where, what, and what to do next."""


class Fault(Exception):
    """An attempt ended without an answer that can be judged.

    `bad_answer` says that the chat did answer, but the answer was endless, or was cut off by a
    length limit or a content filter. A right answer on a retry is then `unstable`, not `flaky`.
    """

    def __init__(
        self,
        cause: Cause,
        detail: str,
        evidence: Evidence | None = None,
        retry_after: float | None = None,
        bad_answer: bool = False,
    ) -> None:
        super().__init__(cause, detail, evidence, retry_after, bad_answer)
        self.cause: Cause = cause
        self.detail = detail
        self.evidence = evidence
        self.retry_after = retry_after
        self.bad_answer = bad_answer

    def with_evidence(self, evidence: Evidence) -> Fault:
        return Fault(self.cause, self.detail, evidence, self.retry_after, self.bad_answer)

    def __str__(self) -> str:
        return self.detail


class Interrupted(Exception):
    """Our own browser or worker died. The attempt says nothing of the chat and is repeated."""


def did_you_mean(word: str, known: Iterable[str]) -> str:
    choices = sorted(known)
    if close := likely_meant(word, choices):
        return f'Did you mean "{close}"?'
    more = ", ..." if len(choices) > _MOST_CHOICES else ""
    return f"Use one of: {', '.join(choices[:_MOST_CHOICES])}{more}."
