import asyncio
import random
from contextlib import AsyncExitStack

import pytest

from harness.targets.browser import loading
from harness.targets.browser.loading import LoadingQueue


@pytest.fixture
def machine(monkeypatch):
    """Two cores, both busy until a test says otherwise."""
    state = {"spare": 0}
    monkeypatch.setattr(loading, "cores", lambda: 2)
    monkeypatch.setattr(loading, "spare_cores", lambda _: lambda: state["spare"])
    monkeypatch.setattr(loading, "_POLL_SECONDS", 0.001)
    return state


async def is_let_in(queue, has_spare_tab=False):
    try:
        async with asyncio.timeout(0.05), queue.place(lambda: has_spare_tab):
            return True
    except TimeoutError:
        return False


def test_a_spare_page_waits_for_idle_cores_or_a_kept_tab(machine):
    async def run():
        queue = LoadingQueue(1)
        async with queue.place(lambda: False) as loaded:
            loaded()
            assert not await is_let_in(queue)
            assert await is_let_in(queue, has_spare_tab=True)
            machine["spare"] = 1
            async with asyncio.timeout(10), queue.place(lambda: False):
                pass

    asyncio.run(run())


def test_a_page_that_never_loads_holds_up_the_next_only_so_long(machine, monkeypatch):
    async def run():
        queue = LoadingQueue(2)
        async with queue.place(lambda: False):
            assert not await is_let_in(queue)
            monkeypatch.setattr(loading, "_LONGEST_LOAD", 0)
            assert await is_let_in(queue)

    asyncio.run(run())


def test_busy_cores_get_more_pages_only_if_no_used_one_comes(machine, monkeypatch):
    async def run():
        queue = LoadingQueue(5)
        async with AsyncExitStack() as pages:
            for _ in range(4):
                (await pages.enter_async_context(queue.place(lambda: False)))()
            assert not await is_let_in(queue)
            monkeypatch.setattr(loading, "_LONGEST_LOAD", 0.01)
            async with asyncio.timeout(10), queue.place(lambda: False) as loaded:
                loaded()
                assert not await is_let_in(queue)

    asyncio.run(run())


@pytest.mark.parametrize("seed", range(20))
def test_on_a_busy_machine_pages_load_singly_and_all_that_are_needed_open(machine, seed):
    chance = random.Random(seed)
    needed, under_way = chance.randint(1, 4), []

    async def converse(queue, all_open):
        async with queue.place(lambda: False) as loaded:
            under_way.append(loaded)
            await asyncio.sleep(chance.random() / 500)
            assert under_way == [loaded]
            under_way.clear()
            if all_open is None:
                raise ConnectionError
            loaded()
            await all_open.wait()

    async def run():
        queue, all_open = LoadingQueue(needed), asyncio.Barrier(needed)
        barriers = [all_open] * (3 * needed) + [None] * 4
        chance.shuffle(barriers)
        talks = (converse(queue, barrier) for barrier in barriers)
        ends = await asyncio.wait_for(asyncio.gather(*talks, return_exceptions=True), 20)
        assert [type(end) for end in ends if end] == [ConnectionError] * 4

    asyncio.run(run())
