"""The words and figures that all outputs share."""

from harness.records.results import Status
from harness.records.verdict import Cause

CAUSE_TITLES: dict[Cause | None, str] = {
    "wrong_answer": "Wrong answer",
    "not_visible": "Not visible",
    "garbled": "Broken answer",
    "broken_control": "A control does not work",
    "looks_different": "Looks different",
    "no_baseline": "No golden image",
    "doubtful": "The judge cannot tell",
    "app_error": "Error in the app",
    "timeout": "Timed out",
    "overload": "Overloaded",
    "network": "Could not be reached",
    "setup": "Set-up problem",
    None: "Other",
}

STATUS_MEANINGS: dict[Status, str] = {
    "passed": "Right the first time",
    "flaky": "Right on a retry, after only timeouts, crashes, overload or network faults",
    "unstable": "A bad answer, then a right one to the same question",
    "degraded": "Right only with the fallback prompt",
    "unsure": "The judge cannot tell, or a golden image is missing",
    "failed": "The chat did wrong on every attempt",
    "error": "The harness could not test it",
    "skipped": "Not run",
}


def clipped(text: str, limit: int) -> str:
    return (
        text if len(text) <= limit else f"{text[:limit]}… ({len(text) - limit:,} more characters)"
    )


def one_line(text: str, limit: int = 200) -> str:
    line = " ".join(text[: limit * 4].split())
    return line if len(line) <= limit else f"{line[: limit - 1]}…"


def percent(share: float) -> str:
    """Never rounded to 100% or 0%, as one failure in a thousand is not none."""
    return f"{min(max(share, 0.01), 0.99) if 0 < share < 1 else share:.0%}"


def duration(seconds: float) -> str:
    if seconds < 60:
        return f"{seconds:.{2 if seconds < 1 else 1}f} s"
    minutes, rest = divmod(round(seconds), 60)
    return f"{minutes} min {rest} s" if minutes < 60 else f"{minutes // 60} h {minutes % 60} min"


def p_value(value: float) -> str:
    return "<0.001" if value < 0.001 else f"{value:.3f}"
