import asyncio
import threading

import pytest

from tests.chats import serve
from tests.targets.browser.talking import talk, target_at

SCENES_AT_ONCE = 8


@pytest.fixture(scope="session")
def pages():
    with serve("pages") as url:
        yield url


@pytest.fixture(scope="module")
def performances(request, pages, tmp_path_factory):
    """Starts all of the module's selected scenes in one browser, as they mostly wait.

    A module may give the target's `ui` as `UI`.
    """
    loop = asyncio.new_event_loop()
    thread = threading.Thread(target=loop.run_forever)
    thread.start()
    target = target_at(pages, tmp_path_factory.mktemp("home"), ui=getattr(request.module, "UI", {}))
    seats = asyncio.Semaphore(SCENES_AT_ONCE)

    async def perform(scene):
        async with seats:
            return await talk(target, *scene.questions, page=scene.page, **scene.options)

    def begin(work):
        return asyncio.run_coroutine_threadsafe(work, loop)

    own = [item for item in request.session.items if item.module is request.module]
    scenes = [item.callspec.params["scene"] for item in own if "outcome" in item.fixturenames]
    try:
        begin(target.start()).result()
        yield {id(scene): begin(perform(scene)) for scene in scenes}
    finally:
        begin(target.close()).result()
        loop.call_soon_threadsafe(loop.stop)
        thread.join()


@pytest.fixture
def outcome(scene, performances):
    return performances[id(scene)].result()
