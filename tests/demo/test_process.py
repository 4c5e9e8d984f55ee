import json
import re
import socket
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import httpx
import psutil
import pytest

from harness.demo import DemoError, serve
from harness.packs.copying import shipped_folder
from tests.workspace import wait_until

PARENT = """
import time, harness.demo
with harness.demo.serve() as url:
    print(url, flush=True)
    time.sleep(600)
"""


def has_ended(process):
    with suppress(psutil.NoSuchProcess):
        return process.status() == psutil.STATUS_ZOMBIE
    return True


@pytest.mark.slow
def test_it_keeps_to_itself_and_ends_with_its_parent(tmp_path, monkeypatch):
    monkeypatch.setenv("CHAINLIT_APP_ROOT", str(tmp_path))
    command = [sys.executable, "-c", PARENT]
    with subprocess.Popen(command, cwd=tmp_path, stdout=subprocess.PIPE, text=True) as parent:
        try:
            page = httpx.get(parent.stdout.readline().strip(), timeout=120).text
            (chat,) = psutil.Process(parent.pid).children()
            folder = Path(chat.cwd())
            addresses = {connection.laddr.ip for connection in chat.net_connections()}
        finally:
            parent.kill()
    wait_until(lambda: has_ended(chat))
    assert "Demo chat" in page
    assert not re.findall(r'(?:href|src)="(?:https?:)?//', page)
    assert addresses == {"127.0.0.1"}
    assert not folder.exists()
    assert not list(tmp_path.iterdir())


def test_a_port_in_use_is_named():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        with pytest.raises(DemoError, match=f"cannot listen on port {port}"), serve(port=port):
            pass


def stock_agent(request):
    """It calls the tool, in pieces, until it gets a count."""
    question, last = request["messages"][0]["content"], request["messages"][-1]
    if last["role"] == "tool" and (units := json.loads(last["content"]).get("units")):
        return [{"content": f"We have {units} units."}]
    sku = re.search(r"[A-Z]{2}-\d+", question)[0]
    pieces = [{"name": "get_stock", "arguments": '{"sku": '}, {"arguments": f'"{sku}"}}'}]
    return [{"tool_calls": [{"index": 0, "id": "call", "function": piece}]} for piece in pieces]


@pytest.mark.slow
def test_a_shipped_agent_case_passes_through_the_page_and_the_api(endpoint, workspace):
    endpoint.deltas = stock_agent
    with serve(endpoint.url) as url:
        targets = [{"url": url}, {"url": endpoint.url, "api": {"model": "small-model"}}]
        chain = {"dataset": str(shipped_folder()), "matrix": {"targets": targets}}
        workspace.write("chain.yaml", chain)
        workspace.write("retry_policy.yaml", "max_retries: 0")
        finished = workspace.run("--case", "case_232", "--ocr", "off")
    assert [case["status"] for case in finished.results["cases"]] == ["passed"] * 2, finished.output
    assert [request["model"] for request in endpoint.requests] == ["small-model"] * 6
