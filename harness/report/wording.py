"""The words and figures that all outputs share."""

from typing import Literal

from harness.records.results import Status
from harness.records.review import Decision, DecisionKind
from harness.records.verdict import Cause
from harness.report.translation import N_, _, ngettext, translated

Standing = Literal["new", "known", "fixed", "passing", "skipped"]
STANDING_TITLES: dict[Standing, str] = {
    "new": N_("New failures"),
    "known": N_("Known failures"),
    "fixed": N_("Fixed"),
    "passing": N_("Passing"),
    "skipped": N_("Skipped"),
}

CAUSE_TITLES: dict[Cause | None, str] = {
    "wrong_answer": N_("Wrong answer"),
    "not_visible": N_("Not visible"),
    "garbled": N_("Broken answer"),
    "broken_control": N_("A control does not work"),
    "looks_different": N_("Looks different"),
    "no_baseline": N_("No approved golden"),
    "doubtful": N_("The judge cannot tell"),
    "app_error": N_("Error in the app"),
    "timeout": N_("Timed out"),
    "overload": N_("Overloaded"),
    "network": N_("Could not be reached"),
    "setup": N_("Set-up problem"),
    None: N_("Other"),
}

STATUS_MEANINGS: dict[Status, str] = {
    N_("passed"): N_("Right the first time"),
    N_("flaky"): N_("Right on a retry, after only timeouts, crashes, overload or network faults"),
    N_("unstable"): N_("A bad answer, then a right one to the same question"),
    N_("degraded"): N_("Right only with the fallback prompt"),
    N_("unsure"): N_("The judge cannot tell, or a golden is missing"),
    N_("failed"): N_("No attempt was right"),
    N_("error"): N_("The harness could not test it"),
    N_("skipped"): N_("Not run"),
}

DECISION_TITLES: dict[DecisionKind, str] = {
    "accept": N_("The answer is right"),
    "text": N_("New golden text"),
    "fact": N_("Edited a fact"),
    "image": N_("New golden image"),
    "must": N_("Edited a must check"),
    "bug": N_("Real bug"),
    "dismiss": N_("Dismissed"),
    "quarantine": N_("Quarantined"),
    "confirm": N_("The goldens are still right"),
}


def cause_title(cause: Cause | None) -> str:
    return translated(CAUSE_TITLES[cause])


def status_name(status: Status) -> str:
    return translated(status)


def decision_title(decision: Decision) -> str:
    title = translated(DECISION_TITLES[decision.kind])
    return _("{title} until {day}", title=title, day=decision.until) if decision.until else title


def decision_subject(decision: Decision) -> str:
    first, *others = dict.fromkeys(map(str, decision.keys))
    return _("{first} and {count} more", first=first, count=len(others)) if others else first


def cached_note(count: int) -> str:
    return ngettext(
        "{count} case was answered from the cache, so the chat was not asked.",
        "{count} cases were answered from the cache, so the chat was not asked.",
        count,
    )


def counted(count: int, noun: str) -> str:
    """For the terminal, which is always in English."""
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def clipped(text: str, limit: int) -> str:
    """Only for text whose secrets are masked already, as all text in the history is."""
    if len(text) <= limit:
        return text
    rest = len(text) - limit
    return text[:limit] + ngettext(
        "… ({count} more character)", "… ({count} more characters)", rest
    )


def one_line(text: str, limit: int = 200) -> str:
    line = " ".join(text[: limit * 4].split())
    return line if len(line) <= limit and not text[limit * 4 :].strip() else f"{line[: limit - 1]}…"


def percent(share: float) -> str:
    """Never rounded to 100% or 0%, as one failure in a thousand is not none."""
    return f"{min(max(share, 0.01), 0.99) if 0 < share < 1 else share:.0%}"


def duration(seconds: float) -> str:
    if seconds < 60:
        return _("{seconds} s", seconds=format(seconds, ".2f" if seconds < 1 else ".1f"))
    minutes, rest = divmod(round(seconds), 60)
    if minutes < 60:
        return _("{minutes} min {seconds} s", minutes=minutes, seconds=rest)
    return _("{hours} h {minutes} min", hours=minutes // 60, minutes=minutes % 60)


def p_value(value: float) -> str:
    return "< 0.001" if value < 0.001 else f"= {value:.3f}"
