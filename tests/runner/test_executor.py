"""Clicks, roles, links and traces, through the command on a real page, and through `rescore`."""

from contextlib import chdir
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread

import pytest

from tests.workspace import Workspace

pytestmark = pytest.mark.slow


class Shop(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.paths.append(self.path)
        self.send_response(404 if self.path == "/gone" else 200)
        self.send_header("content-type", "text/html")
        self.end_headers()
        self.wfile.write(Path(__file__).with_name("shop.html").read_bytes())

    def log_message(self, *_):
        pass


def must(**checks):
    return {"must": checks}


def cancelling(question):
    return [
        {"question": question, "expect": must(buttons=["Yes, cancel it"])},
        {
            "click": "Yes, cancel it",
            "expect": must(contains="cancelled"),
            "save": {"ref": r"CX-\d+"},
        },
        {"question": "Find {{ref}}", "expect": must(contains="CX-77")},
    ]


def signing_in(name):
    return {"setup": [{"fill": {"selector": "#name", "text": name}}, {"click": "#enter"}]}


RESOLVES = must(links={"include": ["*"], "resolve": True})
CASES = {
    "cancel": {"turns": cancelling("Cancel my order")},
    "dead-button": {"turns": cancelling("Cancel my other order")},
    "link": {"question": "Where is the help?", "expect": RESOLVES},
    "dead-link": {"question": "Where are the terms?", "expect": RESOLVES},
    **{
        f"{role}-{number}": {"as": role, "question": "Who am I?", "expect": must(contains=role)}
        for role in ("admin", "guest")
        for number in (1, 2)
    },
}
AFTER_CLICK = ["ask", {"click": ".yes"}, {"assert": must(not_contains="cancelled")}]


@pytest.fixture(scope="module")
def night(tmp_path_factory):
    """The run, its rescore, and the paths that the server was asked for."""
    workspace = Workspace(tmp_path_factory.mktemp("shop"))
    with ThreadingHTTPServer(("127.0.0.1", 0), Shop) as server, chdir(workspace.folder):
        server.paths = []
        Thread(target=server.serve_forever, daemon=True).start()
        ui = {"input": "textarea", "look_again_seconds": 0, "quiet_seconds": 1}
        target = {"url": f"http://127.0.0.1:{server.server_port}", "ui": ui}
        roles = {role: signing_in(role) for role in ("admin", "guest")}
        cases = [{"id": name, **case} for name, case in CASES.items()]
        workspace.write(
            "turns.yaml", {"target": target, "timeout": 10, "roles": roles, "cases": cases}
        )
        asked = {"id": "step", "question": "Cancel my order", "expect": must(contains="Shall I")}
        workspace.write("steps.yaml", {"target": target, "steps": AFTER_CLICK, "cases": [asked]})
        workspace.write("retry_policy.yaml", "max_retries: 0")
        options = ("--out", "out", "--ocr", "off", "--trace-failures")
        run = workspace.harness("run", "turns.yaml", "steps.yaml", *options)
        server.shutdown()
    return run, workspace.harness("rescore", "latest", "--out", "again", out="again"), server.paths


def red(run):
    return {name: case["cause"] for name, case in run.cases.items() if case["status"] != "passed"}


def test_each_fault_is_found_and_a_rescore_agrees(night):
    run, again, _ = night
    found = {"dead-button": "broken_control", "dead-link": "wrong_answer", "step": "wrong_answer"}
    assert red(run) == found, run.output
    assert red(again) == found, again.output


def test_a_conversation_ends_at_a_control_that_does_not_work(night):
    [attempt] = night[0].cases["dead-button"]["attempts"]
    assert (len(attempt["turns"]), attempt["reason"][:7]) == (2, "turn 2:")


def test_each_role_logs_in_once(night):
    assert night[2].count("/login") == 2


def test_only_failures_keep_a_trace_and_the_console_says_where(night):
    run = night[0]
    traces = list(run.folder.parent.rglob("*.zip"))
    assert len(traces) == len(red(run))
    assert f"Traces: {traces[0].parent.relative_to(run.folder.parent)}" in run.output
