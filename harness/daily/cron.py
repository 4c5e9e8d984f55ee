"""Cron expressions as APScheduler triggers, with cron's own meaning."""

import re
from datetime import datetime, tzinfo
from zoneinfo import ZoneInfo, available_timezones

from apscheduler.triggers.base import BaseTrigger
from apscheduler.triggers.combining import OrTrigger
from apscheduler.triggers.cron import CronTrigger
from tzlocal import get_localzone

from harness.records.errors import HarnessError, did_you_mean

_WEEKDAYS = ("sun", "mon", "tue", "wed", "thu", "fri", "sat")
_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_FIELDS: dict[str, tuple[int, int, tuple[str, ...]]] = {
    "second": (0, 59, ()),
    "minute": (0, 59, ()),
    "hour": (0, 23, ()),
    "day": (1, 31, ()),
    "month": (1, 12, _MONTHS),
    "day_of_week": (0, 7, _WEEKDAYS),
}
_NICKNAMES = {
    "@hourly": "0 * * * *",
    "@daily": "0 0 * * *",
    "@midnight": "0 0 * * *",
    "@weekly": "0 0 * * 0",
    "@monthly": "0 0 1 * *",
    "@yearly": "0 0 1 1 *",
}
_ITEM = re.compile(r"(?:[*?]|(?P<first>\w+)(?:-(?P<last>\w+))?)(?:/(?P<step>0*[1-9]\d*))?")


class _AtSetHours(CronTrigger):  # type: ignore[misc]
    """As in cron, an hour that comes twice when the clocks go back counts only once."""

    def get_next_fire_time(self, previous: datetime | None, now: datetime) -> datetime | None:
        due: datetime | None = super().get_next_fire_time(previous, now)
        while due and due.fold:
            due = super().get_next_fire_time(due, due)
        return due


def trigger_for(expression: str, timezone: str | None) -> BaseTrigger:
    zone = _zone(timezone)
    try:
        trigger = _trigger(expression.strip().lower(), zone)
        if trigger.get_next_fire_time(None, datetime.now(zone)) is None:
            raise ValueError("no such day ever comes")
    except ValueError as error:
        raise HarnessError(
            f'cron "{expression}": {error}. Write minute, hour, day, month and weekday, as in '
            '"30 6 * * mon-fri". A sixth field, for seconds, goes first.'
        ) from None
    return trigger


def _trigger(expression: str, zone: tzinfo) -> BaseTrigger:
    parts = _NICKNAMES.get(expression, expression).split()
    if len(parts) not in (5, 6):
        raise ValueError("it must have five or six fields")
    written = dict(zip(_FIELDS, ["0", *parts][-6:], strict=True))
    values = {name: _values(name, text) for name, text in written.items()}
    fields = {name: ",".join(map(str, sorted(numbers))) for name, numbers in values.items()}
    # APScheduler counts weekdays from Monday, and cron from Sunday. Names mean the same to both.
    fields["day_of_week"] = ",".join({_WEEKDAYS[day % 7] for day in values["day_of_week"]})
    kind = CronTrigger if written["hour"].startswith("*") else _AtSetHours
    if written["day"][0] in "*?" or written["day_of_week"][0] in "*?":
        return kind(**fields, timezone=zone)
    # Given both, cron fires on either, and APScheduler only where they meet.
    return OrTrigger(
        [kind(**fields | {free: "*"}, timezone=zone) for free in ("day", "day_of_week")]
    )


def _values(field: str, text: str) -> set[int]:
    lowest, highest, names = _FIELDS[field]
    values: set[int] = set()
    for item in text.split(","):
        wrong = ValueError(f'"{item}" is not a {field.replace("_", " ")} ({lowest} to {highest})')
        if not (found := _ITEM.fullmatch(item)):
            raise wrong
        first = _number(found["first"], lowest, names) if found["first"] else lowest
        last = first if found["first"] and not found["step"] else highest
        if found["last"]:
            ends_the_week = names is _WEEKDAYS and found["last"] in ("sun", "0") and first
            last = highest if ends_the_week else _number(found["last"], lowest, names)
        if not lowest <= first <= last <= highest:
            raise wrong
        values.update(range(first, last + 1, int(found["step"] or 1)))
    return values


def _number(word: str, lowest: int, names: tuple[str, ...]) -> int:
    if word in names:
        return lowest + names.index(word)
    return int(word) if word.isdecimal() else -1


def _zone(name: str | None) -> tzinfo:
    if name is None:
        return get_localzone()
    known = {zone.lower(): zone for zone in available_timezones()}
    if (wanted := name.strip().lower()) in known:
        return ZoneInfo(known[wanted])
    in_city = [zone for lower, zone in known.items() if lower.endswith(f"/{wanted}")]
    advice = f'Did you mean "{min(in_city)}"?' if in_city else did_you_mean(name, known.values())
    raise HarnessError(f'unknown time zone "{name}". Give one such as "Asia/Shanghai". {advice}')
