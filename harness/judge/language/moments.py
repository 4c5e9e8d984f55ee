"""Dates and times of day."""

import re
from collections.abc import Iterator

from harness.judge.language.numerals import han_number
from harness.judge.language.value import Moment

_MONTHS = ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"]
_FULL = "january|february|march|april|june|july|august|september|october|november|december"
_NAME = rf"(?:(?<![a-z])|(?-i:(?=[A-Z][a-z])))(?P<name>{_FULL}|sept|{'|'.join(_MONTHS)})(?![a-z])"
_DAY = r"(?<![\d.])(?P<day>[0-3]?\d)(?:st|nd|rd|th)?(?![\d%]|[:.]\d|,\d{3}(?!\d))"
_YEAR = r"(?P<year>[12]\d{3})(?!\d)"
_HAN = "[零〇一二两三四五六七八九十]"
_HAN_YEAR = rf"(?:(?P<year>\d{{4}}|{_HAN}{{4}}) ?年 ?)?"
_DATES = [
    re.compile(pattern, re.IGNORECASE)
    for pattern in (
        rf"(?<![\w.-][-.])(?<!\d){_YEAR}([-/.])(?P<month>[01]?\d)\2(?P<day>[0-3]?\d)(?!\d)",
        rf"(?<![\d.])(?P<day>[0-3]?\d)(?P<either>[-/.])(?P<month>[0-3]?\d)(?P=either){_YEAR}",
        rf"{_DAY}(?: of |[ -]){_NAME}(?:\.?,?[ -]{_YEAR})?",
        rf"{_NAME}\.? (?:the )?{_DAY}(?: ?,? ?{_YEAR})?",
        rf"{_NAME}\.?,? (?:of )?{_YEAR}",
        rf"{_HAN_YEAR}(?<!\d)(?P<month>[01]?\d|十[一二]?|{_HAN}) ?月份?"
        rf"(?: ?(?P<day>[0-3]?\d|{_HAN}{{1,3}}) ?[日号])?",
        rf"(?<![a-z])(?P<name>{_FULL}|(?<=in )may)(?![a-z])",
    )
]
_PERIOD = (
    r"(?P<period>凌晨|早上|早晨|上午|中午|下午|傍晚|晚上|夜里|半夜|(?<![最提])早|(?<!最)晚)? ?"
)
_MERIDIEM = r" ?(?P<meridiem>[ap])\.?m(?![a-z])"
_RANGE_END = r" ?(?:-|to|and) ?(?P<until>[01]?\d)(?::[0-5]\d)? ?(?P<shared>[ap])\.?m(?![a-z])"
"""The rest of "4-6 pm", whose half day counts for its start too."""
_TIMES = [
    re.compile(pattern, re.IGNORECASE)
    for pattern in (
        rf"{_PERIOD}(?<!\d)(?<!\d:)(?P<hour>[0-2]?\d):(?P<minute>[0-5]\d)(?::(?P<second>[0-5]\d))?"
        rf"(?!\d)(?:{_MERIDIEM}|(?={_RANGE_END}))?",
        rf"(?<![\d.])(?P<hour>[01]?\d)(?:\.(?P<minute>[0-5]\d))?"
        rf"(?:{_MERIDIEM}| o'clock|(?={_RANGE_END}))",
        rf"{_PERIOD}(?<![\d.第百千])(?<!百分之)(?<!{_HAN})(?P<hour>[0-2]?\d|{_HAN}{{1,3}}) ?点"
        rf"(?:(?P<minute>半|[0-5]\d|{_HAN}{{1,3}}(?=分))分?(?:(?P<second>[0-5]?\d)秒)?"
        rf"|(?!{_HAN}))",
        r"(?<![a-z])(?P<hour>noon|midnight)(?![a-z])",
    )
]
_QUARTER = re.compile(
    r"(?<![a-z\d-])(?:q([1-4])(?![\da-z])|(first|second|third|fourth|[1-4](?=\w\w ))"
    r"\w{0,2} quarter)"
    r"|第?([一二三四1-4])季度",
    re.IGNORECASE,
)
_WORKING_WEEK = re.compile(
    r"\bmon(?:day)?s? ?(?:-|to|through|until) ?fri(?:day)?s?\b|(?<!\d )\bweekdays\b"
    r"|(?:周|星期)一[至到-](?:周|星期)五",
    re.IGNORECASE,
)
_NAMED = {"noon": 12, "midnight": 0, "半": 30, "first": 1, "second": 2, "third": 3, "fourth": 4}


def _integer(written: str | None) -> int | None:
    if written is None:
        return None
    if written.isdecimal():
        return int(written)
    number = _NAMED[written.casefold()] if written.casefold() in _NAMED else han_number(written)
    return None if number is None else int(number)


def _date_readings(parts: dict[str, str]) -> list[tuple[int | None, ...]]:
    year, month, day = (_integer(parts.get(part)) for part in ("year", "month", "day"))
    if name := parts.get("name"):
        if name in ("may", "march", "mar") and year is None:
            return []
        month = _MONTHS.index(name.casefold()[:3]) + 1 if name.isascii() else None
    orders = [(month, day), (day, month)] if parts.get("either") else [(month, day)]
    return [(year, m, d) for m, d in orders if m and m <= 12 and (d is None or 1 <= d <= 31)]


def _time_readings(parts: dict[str, str]) -> list[tuple[int | None, ...]]:
    hour, minute = _integer(parts["hour"]), _integer(parts.get("minute")) or 0
    half_day = (parts.get("meridiem") or parts.get("period") or "").lower()
    # On its own, 一点 means "a little".
    if hour is None or hour > 24 or (parts["hour"] == "一" and not (half_day or minute)):
        return []
    if shared := (parts.get("shared") or "").lower():
        crosses_noon = hour % 12 > int(parts["until"]) % 12
        half_day = {"a": "p", "p": "a"}[shared] if crosses_noon else shared
    second = _integer(parts.get("second")) or None
    return [(one, minute, second) for one in _hours(hour, parts["hour"].lower(), half_day)]


def _hours(hour: int, written: str, half_day: str) -> list[int]:
    """On the 24-hour clock. There are two if the half day is not given."""
    if hour > 12 or written in ("noon", "midnight") or (written[0] == "0" and not half_day):
        return [hour % 24]
    if not half_day:
        return [hour, (hour + 12) % 24]
    if half_day == "中午":
        return [hour if hour > 10 else hour + 12]
    if half_day in ("晚上", "晚", "夜里", "半夜"):
        return [hour + 12 if 4 < hour < 12 else hour % 12]
    return [hour % 12 + 12 * (half_day in ("p", "下午", "傍晚"))]


def moments_in(text: str) -> Iterator[Moment]:
    """Every possible date and time, the surest forms first. They may overlap."""
    for pattern in (*_DATES, *_TIMES):
        is_date = pattern in _DATES
        for found in pattern.finditer(text):
            if readings := (_date_readings if is_date else _time_readings)(found.groupdict()):
                yield Moment(
                    start=found.end() - len(found[0].lstrip()),
                    end=found.end(),
                    spelled=found[0].lstrip(),
                    kind="date" if is_date else "time",
                    readings=tuple(readings),
                    is_24_hour=not is_date and (_integer(found["hour"]) or 0) > 12,
                )
    for found in _WORKING_WEEK.finditer(text):
        start, end = found.span()
        yield Moment(start=start, end=end, spelled=found[0], kind="days", readings=((1, 5),))
    for found in _QUARTER.finditer(text):
        quarter = _integer(found[1] or found[2] or found[3])
        start, end = found.span()
        yield Moment(start=start, end=end, spelled=found[0], kind="quarter", readings=((quarter,),))
