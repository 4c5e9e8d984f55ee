"""Logins, headers, proxies and certificates."""

import asyncio
import socket
import stat
import zipfile
from contextlib import suppress

import httpx
import pytest
import trustme

from harness.records.errors import Fault, Interrupted
from harness.targets.browser.login import Login, save_login
from tests.chats import serve
from tests.chats.serving import free_port
from tests.targets.browser.talking import question, started, talk, talk_once

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def locked():
    with serve("pages", CHAT_PASSWORD="secret") as url:
        yield url


def logging_in(password, count):
    async def setup(conversation):
        count.append(1)
        await conversation.fill("[name=user]", "ada")
        await conversation.fill("[name=password]", password)
        await conversation.click("role=button[name='Sign in']")

    return {"setup": setup}


def test_an_expired_login_is_renewed_once_for_all(locked, tmp_path):
    logins = []

    async def run():
        async with started(f"{locked}/bubbles", tmp_path, logging_in("secret", logins)) as target:
            async with httpx.AsyncClient() as client:
                await client.post(f"{locked}/open/expire")
                outcomes = await asyncio.gather(*(talk(target, "say Yes") for _ in range(3)))
                assert len(logins) == 2
                async with target.conversation("test", ()) as conversation:
                    await conversation.open(None)
                    await client.post(f"{locked}/open/expire")
                    with pytest.raises(Interrupted):
                        await conversation.ask(question("say Yes"))
            return [*outcomes, await talk(target, "say Yes")]

    assert [outcome.answer for outcome in asyncio.run(run())] == ["Yes"] * 4
    assert len(logins) == 3


def test_a_wrong_password_is_tried_once(locked, tmp_path):
    logins = []
    with pytest.raises(Fault, match="credentials") as raised:
        talk_once(f"{locked}/bubbles", tmp_path, "say Yes", options=logging_in("wrong", logins))
    assert (raised.value.cause, len(logins)) == ("setup", 1)


def test_a_saved_login_is_private_and_used(locked, tmp_path):
    reply = httpx.post(f"{locked}/open/login", data={"password": "secret"})
    cookie = {"name": "session", "value": reply.cookies["session"], "url": locked}
    file = save_login(Login(storage={"cookies": [cookie], "origins": []}), tmp_path, locked)
    assert stat.S_IMODE(file.stat().st_mode) == 0o600
    assert talk_once(f"{locked}/bubbles", tmp_path, "say Yes").answer == "Yes"


def test_cases_start_from_the_storage_that_setup_leaves(pages, tmp_path):
    async def setup(conversation):
        await conversation.open(None)
        await conversation.chat.tab.page.evaluate("localStorage.a = sessionStorage.b = 'kept'")

    async def run():
        async with (
            started(f"{pages}/bubbles", tmp_path, {"setup": setup}) as target,
            target.conversation("test", ()) as chat,
        ):
            await chat.open(None)
            return await chat.chat.tab.page.evaluate("[localStorage.a, sessionStorage.b]")

    assert asyncio.run(run()) == ["kept", "kept"]


def test_headers_and_basic_auth_reach_the_chat_and_no_other_origin(pages, tmp_path):
    async def run(url):
        access = {"headers": {"X-Key": "hush"}, "basic_auth": "ada:pw"}
        async with started(url, tmp_path, **access) as target:
            return await asyncio.gather(
                talk(target, "say Yes", page=f"bubbles?image={pages}/open/direct"),
                talk(target, "say Yes", page=f"bubbles?image=/redirect?to={pages}/open/redirected"),
                talk(target, "say Yes", page="terminal?done"),
            )

    with serve("pages", CHAT_HEADER="hush", CHAT_BASIC="ada:pw") as url:
        assert [outcome.answer for outcome in asyncio.run(run(url))] == ["Yes"] * 3
    visits = httpx.get(f"{pages}/open/visits").json()
    assert {"/open/direct", "/open/redirected"} <= {visit["path"] for visit in visits}
    assert not any("x-key" in visit or "authorization" in visit for visit in visits)


def test_a_private_authority_is_trusted_only_when_named(tmp_path):
    authority = trustme.CA()
    authority.cert_pem.write_to_path(tmp_path / "ca.pem")
    trustme.CA().cert_pem.write_to_path(tmp_path / "other.pem")
    authority.issue_cert("127.0.0.1").private_key_and_cert_chain_pem.write_to_path(tmp_path / "key")
    with serve("pages", flags=["--ssl-certfile", tmp_path / "key"]) as plain:
        url = f"{plain.replace('http', 'https')}/bubbles"
        assert talk_once(url, tmp_path, "say Yes", ca_file=tmp_path / "ca.pem").answer == "Yes"
        assert "Set ca_file" in talk_once(url, tmp_path, "say Yes").detail
        with pytest.raises(Fault, match="did not sign"):
            talk_once(url, tmp_path, "say Yes", ca_file=tmp_path / "other.pem")


def test_a_proxy_carries_the_traffic(pages, tmp_path):
    """Nothing listens at the chat's address, so only the proxy can have reached the pages."""
    address = f"http://127.0.0.1:{free_port()}"

    async def pipe(reader, writer):
        with suppress(OSError):
            while data := await reader.read(65536):
                writer.write(data.replace(f" {address}/".encode(), b" /"))
        writer.close()

    async def relay(reader, writer):
        far_reader, far_writer = await asyncio.open_connection("127.0.0.1", httpx.URL(pages).port)
        await asyncio.gather(pipe(reader, far_writer), pipe(far_reader, writer))

    async def run():
        server = await asyncio.start_server(relay, "127.0.0.1", port := free_port())
        async with started(f"{address}/bubbles", tmp_path, proxy=f"127.0.0.1:{port}") as target:
            outcome = await target.probe(), await talk(target, "say Yes")
        server.close()
        return outcome

    down, evidence = asyncio.run(run())
    assert (down, evidence.answer) == (None, "Yes")


def test_a_style_sheet_that_never_loads_does_not_stall_the_chat(pages, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as silent:
        sheet = f"http://127.0.0.1:{silent.getsockname()[1]}/font.css"
        assert talk_once(f"{pages}/styled?href={sheet}", tmp_path, "say Yes").answer == "Yes"


def test_a_trace_is_written_on_request_for_its_owner_alone(pages, tmp_path):
    talk_once(
        f"{pages}/bubbles", tmp_path, "say Yes", options={"trace_folder": tmp_path / "traces"}
    )
    [trace] = (tmp_path / "traces").iterdir()
    assert stat.S_IMODE(trace.stat().st_mode) == 0o600
    assert "trace.trace" in zipfile.ZipFile(trace).namelist()
