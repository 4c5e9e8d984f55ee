import asyncio
from itertools import pairwise
from time import monotonic

from harness.runner.limits import Limits, RateLimiter


def pass_through(limiter, count):
    """When each question started, and how many were then in flight."""
    seen, inside = [], set()

    async def ask(number):
        async with limiter.in_flight():
            inside.add(number)
            seen.append((monotonic(), len(inside)))
            await asyncio.sleep(0.001)
            inside.remove(number)

    async def everyone():
        await asyncio.gather(*map(ask, range(count)))

    asyncio.run(everyone())
    return seen


def test_no_more_than_the_limit_are_in_flight():
    assert max(width for _, width in pass_through(RateLimiter(3), 20)) == 3


def test_a_rate_spaces_the_questions():
    starts = [when for when, _ in pass_through(RateLimiter(9, per_minute=1200), 5)]
    assert sum(later - earlier for earlier, later in pairwise(starts)) > 4 * 0.04


def test_one_burst_of_overloads_halves_it_once_and_good_answers_restore_it():
    limiter = RateLimiter(8)
    assert [limiter.overloaded(seconds_ago=5, retry_after=None) for _ in range(3)] == [
        True,
        False,
        False,
    ]
    assert limiter.concurrency == 4
    for _ in range(100):
        limiter.answered()
    assert limiter.concurrency == 8


def test_a_page_that_waits_for_its_second_look_holds_no_question_back():
    limits = Limits(2, None, uses_browser=True)
    opened, answered = [], []

    async def converse(bot_answers, second_look):
        async with limits.conversation_slot() as in_flight:
            opened.append(True)
            async with in_flight():
                await bot_answers.wait()
            answered.append(True)
            await second_look.wait()

    async def counts():
        events = asyncio.Event(), asyncio.Event()
        everyone = asyncio.gather(*(converse(*events) for _ in range(30)))
        for event in events:
            for _ in range(200):
                await asyncio.sleep(0)
            yield len(opened), len(answered)
            event.set()
        await everyone

    async def collect():
        return [each async for each in counts()]

    assert asyncio.run(collect()) == [(3, 0), (9, 9)]
