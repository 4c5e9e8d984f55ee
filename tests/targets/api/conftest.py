import asyncio
from contextlib import nullcontext

import pytest

from harness.records.conversation import Question, TargetOptions
from harness.records.secrets import Secrets
from harness.records.target import TargetSpec
from harness.targets.api import ApiTarget
from tests.targets.api.scripted_endpoint import serving

SECRET = "sk-secret"


@pytest.fixture
def endpoint():
    with serving() as server:
        yield server


@pytest.fixture
def run(endpoint, tmp_path):
    """Run `use(target)` on a started target, as one run of the harness does."""

    def run(use, api=None, **spec):
        spec = TargetSpec(**{"url": endpoint.url, "api": {"model": "m", **(api or {})}, **spec})

        async def main():
            target = ApiTarget(spec, TargetOptions(tmp_path, secrets=Secrets({SECRET: "***"})))
            try:
                await target.start()
                return await use(target)
            finally:
                await target.close()

        return asyncio.run(main())

    return run


@pytest.fixture
def ask(run):
    """The evidence of the last turn of the last conversation."""

    def ask(*texts, uploads=(), tools=(), limit=None, timeout=30, conversations=1, **spec):
        async def use(target):
            for _ in range(conversations):
                async with target.conversation("case", tools) as talk:
                    await talk.open(None)
                    for text in texts or ["Hi"]:
                        last = await talk.ask(Question(text, uploads, timeout, limit, nullcontext))
            return last

        return run(use, **spec)

    return ask
