import random
from datetime import UTC, datetime, timedelta

import pytest

from harness.daily.cron import trigger_for
from harness.records.errors import HarnessError

SUNDAY = datetime(2026, 3, 1, tzinfo=UTC)


def firings(expression, count, zone="UTC", start=SUNDAY):
    trigger, times = trigger_for(expression, zone), [None]
    for _ in range(count):
        times.append(trigger.get_next_fire_time(times[-1], times[-1] or start))
    return [time.astimezone(UTC) for time in times[1:]]


@pytest.mark.parametrize(
    ("expression", "days"),
    [
        ("0 6 * * 0", [1, 8, 15]),
        ("0 6 * * 7", [1, 8, 15]),
        ("0 6 * * 1-5", [2, 3, 4, 5, 6, 9]),
        ("0 6 * * FRI-SUN", [1, 6, 7, 8]),
        ("0 6 * * */3", [1, 4, 7, 8]),
        ("0 6 10 * 1", [2, 9, 10, 16]),
        ("0 6 */2 * 1", [9, 23]),
        (" 0 0  6 ? Mar mon ", [2, 9]),
        ("@weekly", [1, 8]),
    ],
)
def test_days_mean_what_they_do_in_cron(expression, days):
    assert [time.day for time in firings(expression, len(days))] == days


def test_any_day_or_weekday_agrees_with_the_calendar():
    chance = random.Random(5)
    calendar = [SUNDAY + timedelta(days=n) for n in range(90)]
    for _ in range(20):
        day, first = chance.randint(1, 31), chance.randint(0, 7)
        last = chance.randint(first, 7)
        weekdays = {n % 7 for n in range(first, last + 1)}
        due = [d for d in calendar if d.day == day or d.isoweekday() % 7 in weekdays]
        assert firings(f"0 0 {day} * {first}-{last}", len(due)) == due


def test_seconds_come_first_and_the_zone_counts():
    assert [time.second for time in firings("*/20 * * * * *", 3)] == [0, 20, 40]
    assert firings("30 9 * * *", 1, "asia/shanghai") == [SUNDAY.replace(hour=1, minute=30)]


@pytest.mark.parametrize(("month", "day"), [(3, 28), (10, 24)])
def test_a_daily_run_happens_once_on_the_night_that_the_clocks_change(month, day):
    times = firings("30 2 * * *", 3, "Europe/Berlin", datetime(2026, month, day, tzinfo=UTC))
    assert [time.day for time in times] == [day, day + 1, day + 2]


@pytest.mark.parametrize(
    ("expression", "zone", "complaint"),
    [
        ("daily", None, "five or six fields"),
        ("61 * * * *", None, '"61" is not a minute'),
        ("* * * * 8", None, "day of week"),
        ("*/0 * * * *", None, "not a minute"),
        ("0 0 31 2 *", None, "ever comes"),
        ("0 0 * * *", "Shanghai", 'Did you mean "Asia/Shanghai"'),
    ],
)
def test_mistakes_are_named(expression, zone, complaint):
    with pytest.raises(HarnessError, match=complaint):
        trigger_for(expression, zone)
