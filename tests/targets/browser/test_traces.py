import asyncio
import json
from zipfile import ZipFile

import pytest

from harness.records.secrets import Secrets
from tests.chats.support import serve_support
from tests.targets.browser.talking import started, talk

pytestmark = pytest.mark.slow

KEY, TYPED, COOKIE = "team-7", "sk-typed-0123456789abcdef", "c00kie0123456789value"


def test_traces_of_one_id_are_all_kept_and_hold_no_secret(tmp_path):
    async def sign_in(conversation):
        await conversation.open(f"/sign-in/{COOKIE}")

    async def run(url):
        options = {
            "trace_folder": tmp_path,
            "secrets": Secrets({TYPED: "${KEY}"}),
            "setup": sign_in,
        }
        spec = {"headers": {"X-Team": KEY}, "ui": {"look_again_seconds": 0}}
        async with started(url, tmp_path / "home", options, **spec) as target:
            await talk(target, f"My key is {TYPED}")

    async def two_targets(url):
        await asyncio.gather(run(url), run(url))

    with serve_support("plain") as url:
        asyncio.run(two_targets(url))
    files = sorted(tmp_path.glob("*.zip"))
    assert [file.name for file in files] == ["test-2.zip", "test.zip"]
    for file in files:
        with ZipFile(file) as trace:
            everything = b"".join(map(trace.read, trace.namelist())).decode(errors="replace")
            events = [json.loads(line) for line in trace.read("trace.trace").splitlines()]
        assert [secret for secret in (KEY, TYPED, COOKIE) if secret in everything] == []
        assert "My key is ${KEY}" in everything
        assert "frame-snapshot" in {event["type"] for event in events}
        assert file.stat().st_mode & 0o077 == 0
