"""Holding conversations through the interface that the runner uses."""

import asyncio
import hashlib
from contextlib import asynccontextmanager, nullcontext

import pytest

from harness.records.blob import Blob, Upload
from harness.records.conversation import Question, TargetOptions
from harness.records.errors import Fault
from harness.records.target import TargetSpec
from harness.targets import make_target
from tests.chats.bot import PICTURE

FILE = Upload(name="picture.png", content=Blob.of(PICTURE.read_bytes()))
FILE_ARRIVED = f"Files: picture.png {hashlib.sha256(FILE.content.data).hexdigest()[:16]}"


class Scene:
    """Questions to ask in one conversation on one of the plain pages."""

    def __init__(self, page, *questions, **options):
        self.page, self.questions, self.options = page, questions, options


def scenes(names, table):
    return pytest.mark.parametrize(f"scene, {names}", table.values(), ids=table.keys())


def target_at(url, home, options=None, **spec):
    return make_target(TargetSpec(url=url, **spec), TargetOptions(home=home, **(options or {})))


@asynccontextmanager
async def started(url, home, options=None, **spec):
    target = target_at(url, home, options, **spec)
    try:
        await target.start()
        yield target
    finally:
        await target.close()


def question(text, uploads=(), timeout=60, max_tool_calls=None, in_flight=nullcontext):
    return Question(text, uploads, timeout, max_tool_calls, in_flight)


async def talk(target, *texts, page=None, **options):
    """The last turn's evidence with its capture, or the fault that ended the conversation."""
    try:
        async with target.conversation("test", ()) as conversation:
            await conversation.open(page)
            for text in texts:
                evidence = await conversation.ask(question(text, **options))
            return evidence.model_copy(update={"capture": await conversation.capture({}, [])})
    except Fault as fault:
        return fault


def talk_once(url, home, *texts, options=None, **spec):
    async def run():
        async with started(url, home, options, **spec) as target:
            return await talk(target, *texts)

    return asyncio.run(run())
