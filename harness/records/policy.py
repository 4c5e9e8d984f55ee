"""The contents of `retry_policy.yaml`."""

from typing import Annotated, Literal

from pydantic import Field

from harness.records.base import Many, Record, Seconds, Text
from harness.records.verdict import Cause

FallbackPrompt = Text | Annotated[dict[Literal["en", "zh"], Text], Field(min_length=1)]
Retries = Annotated[int, Field(ge=0, le=20)]
Delays = Annotated[Many[Seconds], Field(min_length=1)]


class CauseRule(Record):
    max_retries: Retries | None = None
    retry_delay: Delays | None = None


class RetryPolicy(Record):
    max_retries: Retries = 3
    retry_delay: Delays = (2, 30, 60)
    """Seconds before each retry. The last value serves any further ones."""
    fallback_prompt: FallbackPrompt | None = None
    """Added to the question on the last retry: one text, or one for each of `en` and `zh`."""
    by_cause: dict[Cause, CauseRule] = {}


DEFAULT_POLICY = RetryPolicy(
    fallback_prompt={
        "en": "Answer this question as briefly as you can.",
        "zh": "请尽量简短地回答这个问题。",
    },
    by_cause={
        "wrong_answer": CauseRule(retry_delay=(0, 0, 0)),
        "overload": CauseRule(retry_delay=(30, 30, 60)),
    },
)
