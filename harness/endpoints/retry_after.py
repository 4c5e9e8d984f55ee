"""Reading the Retry-After header."""

from contextlib import suppress
from datetime import UTC, datetime
from email.utils import parsedate_to_datetime
from math import isfinite


def seconds_to_wait(header: str) -> float | None:
    """The header holds seconds or a date."""
    with suppress(ValueError):
        return max(float(header), 0) if isfinite(float(header)) else None
    with suppress(ValueError, TypeError):
        return max((parsedate_to_datetime(header) - datetime.now(UTC)).total_seconds(), 0)
    return None
