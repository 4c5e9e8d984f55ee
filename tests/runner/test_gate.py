import asyncio
from itertools import pairwise
from time import monotonic

from harness.runner.gate import Gate


def pass_through(gate, count):
    """When each question started, and how many were then in flight."""
    seen, inside = [], set()

    async def ask(number):
        async with gate.in_flight():
            inside.add(number)
            seen.append((monotonic(), len(inside)))
            await asyncio.sleep(0.001)
            inside.remove(number)

    async def everyone():
        await asyncio.gather(*map(ask, range(count)))

    asyncio.run(everyone())
    return seen


def test_no_more_than_the_limit_are_in_flight():
    assert max(width for _, width in pass_through(Gate(3), 20)) == 3


def test_a_rate_spaces_the_questions():
    starts = [when for when, _ in pass_through(Gate(9, per_minute=1200), 5)]
    assert sum(later - earlier for earlier, later in pairwise(starts)) > 4 * 0.04


def test_one_burst_of_overloads_halves_it_once_and_good_answers_restore_it():
    gate = Gate(8)
    assert [gate.overloaded(seconds_ago=5, retry_after=None) for _ in range(3)] == [
        True,
        False,
        False,
    ]
    assert gate.width == 4
    for _ in range(100):
        gate.answered()
    assert gate.width == 8
