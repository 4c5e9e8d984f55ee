import email.policy
import hmac
import socketserver
import threading
from base64 import b64decode
from pathlib import Path

import pytest

from harness.daily import delivery
from harness.daily.alerts import announce_failure_to_start, announce_run
from harness.records.errors import HarnessError
from harness.records.settings.daily import AlertSettings, Destination
from harness.suite import load_settings
from tests.report.samples import a_result, store_run

HOSTILE = (
    '<!channel> <at user_id="all"></at> @all [pay](https://bad.example) *x* & \x1b' + "好" * 99
)
DOWN = [(500, {})] * 3


@pytest.fixture(autouse=True)
def no_waiting(monkeypatch):
    monkeypatch.setattr(delivery, "RETRY_DELAYS", (0, 0))


@pytest.fixture
def settings(hooks):
    return AlertSettings(urls=[f"{hooks.url}/hook"], heartbeat=f"{hooks.url}/beat")


@pytest.fixture
def announce(history, settings):
    def run(*results, to=settings, **fields):
        results = [a_result("total", each) if isinstance(each, str) else each for each in results]
        return announce_run(history, store_run(history, results, **fields), to)

    return run


def test_only_a_change_is_announced_and_every_whole_run_beats(announce, hooks):
    counts = []
    for status in ["passed", "failed", "failed", "unstable", "skipped", "flaky", "passed"]:
        assert announce(status, a_result("other")) == []
        counts.append(len(hooks.got["/hook"]))
    assert counts == [0, 1, 1, 1, 1, 2, 2]
    assert hooks.events() == [["new_failure"], ["recovery"]]
    assert hooks.got["/hook"][0]["new_failures"][0]["id"] == "total"
    assert len(hooks.got["/beat"]) == 7


def test_a_failure_first_seen_in_a_killed_run_is_still_announced(announce, hooks, history):
    store_run(history, [a_result("total", "failed")], state="running")
    announce("failed")
    assert hooks.events() == [["new_failure"]]


def test_a_wrong_answer_is_not_hidden_by_an_outage_before_it(announce, hooks):
    for status in ("error", "error", "failed"):
        announce(status)
    assert hooks.events() == [["new_failure"]] * 2


def test_a_red_case_that_fails_one_more_check_is_announced_again(announce, hooks):
    for cause in ("not_visible", "wrong_answer", "wrong_answer"):
        announce(a_result("total", "failed", causes=[cause]))
    assert hooks.events() == [["new_failure"]] * 2


def test_a_quarantined_failure_is_announced_when_its_quarantine_ends(announce, hooks):
    announce(a_result("total", "failed", quarantined=True))
    assert hooks.events() == []
    announce("failed")
    assert hooks.events() == [["new_failure"]]


def test_a_partial_run_is_announced_once_and_does_not_beat(announce, hooks):
    for _ in range(2):
        announce("passed", state="partial", case_count=2)
    assert (hooks.events(), hooks.got["/beat"]) == ([["partial_run"]], [])
    announce("passed")
    assert hooks.events()[1:] == [["recovery"]]


def test_a_failure_to_start_is_announced_once_until_it_recovers(announce, hooks, history, settings):
    def fail(path):
        assert announce_failure_to_start(history, [Path(path)], "line 3: bad", settings) == []

    for path in ("/project/task_chains", "/project/task_chains", "/project/other.yaml"):
        fail(path)
    assert hooks.got["/beat"] == []
    announce("passed")
    fail("/project/other.yaml")
    fail("/project/task_chains")
    start = ["could_not_start"]
    assert hooks.events() == [start, start, ["recovery"], start]
    assert "line 3: bad" in hooks.got["/hook"][0]["text"]


def test_an_undelivered_alert_waits_in_order_and_reveals_no_secret(announce, hooks, history):
    both = AlertSettings(urls=[f"{hooks.url}/s3cret?key=s3cret", f"{hooks.url}/hook"])
    hooks.replies["/s3cret"] = DOWN + DOWN[:2]
    (problem,) = announce("failed", to=both)
    assert "HTTP 500" in problem
    assert "s3cret" not in problem
    assert not [f for f in history.home.rglob("*") if f.is_file() and b"s3cret" in f.read_bytes()]
    assert announce("passed", to=both) == []
    assert hooks.events("/s3cret") == hooks.events() == [["new_failure"], ["recovery"]]


@pytest.mark.parametrize(
    "url", ["nonsense://s3cret", "http://[s3cret", "http://127.0.0.1:x/s3cret"]
)
def test_an_address_that_cannot_work_is_shown_without_its_secret(announce, url):
    (problem,) = announce("failed", to=AlertSettings(urls=[url]))
    assert "was not reached" in problem
    assert "s3cret" not in problem


def test_a_failed_heartbeat_is_shown(announce, hooks):
    hooks.replies["/beat"] = list(DOWN)
    assert announce("passed") == ["the heartbeat to 127.0.0.1 failed (HTTP 500)."]


@pytest.mark.parametrize(
    ("kind", "marker", "text_of"),
    [
        ("json", {"events": ["new_failure"]}, lambda body: body["text"]),
        ("slack", {"mrkdwn": False}, lambda body: body["text"]),
        ("feishu", {"msg_type": "text"}, lambda body: body["content"]["text"]),
        ("dingtalk", {"msgtype": "text"}, lambda body: body["text"]["content"]),
        ("wecom", {"msgtype": "text"}, lambda body: body["text"]["content"]),
    ],
)
def test_each_service_gets_its_own_form_with_inert_text(announce, hooks, kind, marker, text_of):
    to = AlertSettings(urls=[{"url": f"{hooks.url}/hook", "format": kind}], link="the-link")
    announce(*(a_result(f"c{n}", "failed", reason=HOSTILE) for n in range(30)), to=to)
    (body,) = hooks.got["/hook"]
    text = text_of(body)
    assert marker.items() <= body.items()
    assert text.startswith("chat-harness: 30 new failures in invoices")
    assert text.endswith("the-link")
    assert not [part for part in ("<", "@", "](", "://", "*", "\x1b") if part in text]
    assert len(text.encode()) <= (2048 if kind == "wecom" else 4100)


@pytest.mark.parametrize(
    ("kind", "field"), [("feishu", "code"), ("dingtalk", "errcode"), ("wecom", "errcode")]
)
def test_a_refusal_inside_a_200_is_a_failure(announce, hooks, kind, field):
    hooks.replies["/hook"] = [(200, {field: 310000})] * 3
    to = AlertSettings(urls=[{"url": f"{hooks.url}/hook", "format": kind}])
    assert f"{field} 310000" in announce("failed", to=to)[0]


def test_signatures(announce, hooks):
    urls = [
        {"url": f"{hooks.url}/{kind}?access_token=t", "format": kind, "secret": "SEC1"}
        for kind in ("feishu", "dingtalk")
    ]
    announce("failed", to=AlertSettings(urls=urls))
    body, query = hooks.got["/feishu"][0], hooks.query
    signed = {
        name: f"{part['timestamp']}\nSEC1".encode() for name, part in enumerate((body, query))
    }
    assert b64decode(body["sign"]) == hmac.digest(signed[0], b"", "sha256")
    assert b64decode(query["sign"]) == hmac.digest(b"SEC1", signed[1], "sha256")
    assert (len(body["timestamp"]), len(query["timestamp"]), query["access_token"]) == (10, 13, "t")


@pytest.mark.parametrize(
    ("host", "kind"),
    [
        ("hooks.slack.com", "slack"),
        ("open.feishu.cn", "feishu"),
        ("oapi.dingtalk.com", "dingtalk"),
        ("QYAPI.weixin.qq.com", "wecom"),
        ("example.com", "json"),
    ],
)
def test_the_host_tells_the_format(host, kind):
    assert delivery.format_of(Destination(url=f"https://{host}/x")) == kind


class Mailbox(socketserver.StreamRequestHandler):
    def handle(self):
        self.wfile.write(b"220 ready\r\n")
        for line in self.rfile:
            if line.upper().startswith(b"DATA"):
                self.wfile.write(b"354 go on\r\n")
                self.server.mail = b"".join(iter(self.rfile.readline, b".\r\n"))
            self.wfile.write(b"250 ok\r\n")


def test_email(announce):
    with socketserver.TCPServer(("127.0.0.1", 0), Mailbox) as server:
        threading.Thread(target=server.handle_request, daemon=True).start()
        url = f"mailto://127.0.0.1:{server.server_address[1]}?from=a@example.com&to=b@example.com"
        assert (
            announce(a_result("发票", "failed", reason=HOSTILE), to=AlertSettings(urls=url)) == []
        )
    mail = email.message_from_bytes(server.mail, policy=email.policy.default)
    assert mail["Subject"] == "chat-harness: 1 new failure in invoices"
    assert "发票" in mail.get_body().get_content()
    assert "<at" not in mail.get_body().get_content()


@pytest.mark.parametrize("key", ["urls", "heartbeat"])
def test_half_an_address_is_refused_without_being_repeated(workspace, key):
    workspace.write("harness.yaml", {"alerts": {key: "example.com/s3cret"}})
    with pytest.raises(HarnessError, match="whole address") as refusal:
        load_settings(workspace.folder)
    assert "s3cret" not in str(refusal.value)


def test_an_alert_that_is_always_refused_does_not_block_later_ones(announce, hooks):
    refused = [(400, {})] * 3
    hooks.replies["/hook"] = list(refused)
    assert "1 alert kept" in announce("failed")[0]
    hooks.replies["/hook"] = [*refused, (200, {}), (400, {})]
    assert "refused an earlier alert" in announce("passed")[0]
    assert hooks.replies["/hook"] == []
    assert announce("failed") == []
    assert hooks.events() == [["new_failure"]]


def test_alerts_are_kept_while_the_destination_stays_down(announce, hooks):
    hooks.replies["/hook"] = DOWN * 9
    announce("failed")
    assert "2 alerts kept" in announce("passed")[0]
    hooks.replies["/hook"] = []
    assert announce("passed") == []
    assert hooks.events() == [["new_failure"], ["recovery"]]


@pytest.mark.parametrize("way", ["webhook", "apprise"])
def test_discord_gets_no_more_than_it_takes(announce, hooks, monkeypatch, way):
    monkeypatch.setattr("apprise.plugins.discord.NotifyDiscord.notify_url", f"{hooks.url}/d")
    token = f"{'1' * 18}/{'a' * 68}"
    webhook = {"url": f"{hooks.url}/d/{token}", "format": "discord"}
    to = AlertSettings(
        urls=[webhook if way == "webhook" else f"discord://{token}"], link="the-link"
    )
    announce(*(a_result(f"{n}" * 99, "failed", reason="x" * 500) for n in range(30)), to=to)
    (body,) = hooks.got[f"/d/{token}"]
    assert 1500 < len(body["content"]) <= 2000
    assert body["content"].endswith("the-link")


@pytest.mark.parametrize("urls", ['["${HOOK:-}"]', '"${HOOK:-}"'])
def test_a_webhook_with_a_blank_default_is_optional(urls, tmp_path, monkeypatch):
    (tmp_path / "harness.yaml").write_text(f"alerts: {{urls: {urls}}}")
    assert load_settings(tmp_path).alerts.urls == ()
    monkeypatch.setenv("HOOK", "https://example.com/hook")
    assert len(load_settings(tmp_path).alerts.urls) == 1
