import socket
import ssl
from datetime import UTC, datetime, timedelta
from email.utils import format_datetime

import pytest
import trustme

from harness.records.errors import Fault, HarnessError
from harness.records.limits import MAX_ANSWER_CHARACTERS
from tests.targets.api.scripted_endpoint import Response, calling, event, serving, streamed, whole

HALF = event({"content": "The total is"})


def fault_of(ask, **options):
    with pytest.raises(Fault) as raised:
        ask(**options)
    return raised.value


@pytest.mark.parametrize(
    ("status", "cause"),
    [
        *((status, "setup") for status in (400, 401, 403, 404)),
        *((status, "overload") for status in (429, 503)),
        (500, "app_error"),
        (502, "network"),
        (504, "timeout"),
    ],
)
def test_a_status_gives_its_cause_and_the_endpoints_words(endpoint, ask, status, cause):
    endpoint.script(whole({"error": {"message": "Not today."}}, status))
    fault = fault_of(ask)
    assert fault.cause == cause
    assert fault.detail.startswith(f"HTTP {status}: Not today.")


@pytest.mark.parametrize(("header", "seconds"), [("7", 7), ("-1", 0), ("nan", None), ("x", None)])
def test_retry_after_in_seconds(endpoint, ask, header, seconds):
    endpoint.script(whole({}, 429, **{"retry-after": header}))
    assert fault_of(ask).retry_after == seconds


def test_retry_after_as_a_date(endpoint, ask):
    when = format_datetime(datetime.now(UTC) + timedelta(hours=1), usegmt=True)
    endpoint.script(whole({}, 503, **{"retry-after": when}))
    assert 3000 < fault_of(ask).retry_after <= 3600


@pytest.mark.parametrize(
    ("response", "cause"),
    [
        (Response([HALF]), "app_error"),
        (Response([HALF], then="drop"), "network"),
        (Response([HALF, b'data: {"choi']), "app_error"),
        (streamed("The total is", finish="length"), "app_error"),
        (streamed("The total is", finish="content_filter"), "app_error"),
        (Response([HALF, event(error={"message": "x"}), b"data: [DONE]\n\n"]), "app_error"),
        (Response([HALF, event(error={"type": "overloaded_error"})]), "overload"),
    ],
)
def test_half_an_answer_is_kept_as_evidence_but_never_finished(endpoint, ask, response, cause):
    endpoint.script(response)
    fault = fault_of(ask)
    assert (fault.cause, fault.evidence.answer, fault.evidence.ended_by) == (
        cause,
        "The total is",
        None,
    )


def test_a_stream_that_never_ends_times_out(endpoint, ask):
    endpoint.script(Response([HALF], then="hang"))
    fault = fault_of(ask, timeout=0.2)
    assert (fault.cause, fault.evidence.ended_by) == ("timeout", None)


def test_a_stream_held_open_after_its_end_is_finished(endpoint, ask):
    endpoint.script(Response(streamed("Paris").pieces, then="hang"))
    assert ask().answer == "Paris"


@pytest.mark.parametrize(
    ("response", "cause", "words"),
    [
        (whole({"error": {"code": "insufficient_quota"}}, 429), "setup", "quota"),
        (whole({}, 307, location="/elsewhere"), "setup", "redirects to /elsewhere"),
        (Response([b"<html>"], headers={"content-type": "text/html"}), "setup", "web page"),
        (whole({"hello": 1}), "app_error", "not a chat completion"),
        (whole([1]), "app_error", "not a chat completion"),
        (streamed("<think>Paris, I think"), "app_error", "no answer"),
        (streamed("x" * (MAX_ANSWER_CHARACTERS + 1)), "app_error", "limit"),
        (Response(iter(lambda: event({"content": "x" * 50_000}), None)), "app_error", "limit"),
        (Response(iter(lambda: b"x" * 500_000, None)), "app_error", "limit"),
    ],
)
def test_replies_that_are_no_answer(endpoint, ask, response, cause, words):
    endpoint.script(response)
    fault = fault_of(ask)
    assert fault.cause == cause
    assert words in fault.detail


def test_silence_after_a_tool_call_is_no_answer(endpoint, ask):
    first = calling("search", "{}")
    first.pieces.insert(0, event({"content": "Let me look."}))
    endpoint.script(first, streamed())
    assert fault_of(ask).cause == "app_error"


def test_probe(endpoint, run, ask):
    def probe(**spec):
        return run(lambda target: target.probe(), **spec)

    endpoint.models_status = 404
    assert probe() is None
    endpoint.models_status = 503
    assert "503" in probe()
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        url = f"http://127.0.0.1:{deaf.getsockname()[1]}/v1"
        assert "no connection" in probe(url=url)
        assert fault_of(ask, url=url).cause == "network"


@pytest.mark.parametrize("ending", ["", "/", "/v1", "/v1/", "/v1/chat/completions"])
def test_urls_as_people_write_them(endpoint, ask, ending):
    ask(url=f"{endpoint.url.removesuffix('/v1')}{ending}?api-version=1")
    assert endpoint.requests[0].path == "/v1/chat/completions?api-version=1"


def test_key_headers_and_basic_auth(endpoint, ask):
    ask(api={"key": "sk-test\n"}, headers={"X-Team": "qa"})
    ask(basic_auth={"username": "a", "password": "b"})
    first, second = (request.headers for request in endpoint.requests)
    assert (first["authorization"], first["x-team"]) == ("Bearer sk-test", "qa")
    assert second["authorization"] == "Basic YTpi"


def test_a_proxy_carries_the_request(endpoint, ask):
    with serving() as proxy:
        ask(proxy=proxy.url.removesuffix("/v1"))
    assert [request.path for request in proxy.requests] == [f"{endpoint.url}/chat/completions"]
    assert not endpoint.requests


def test_a_private_authority_is_trusted_only_if_named(ask, tmp_path):
    authority, tls = trustme.CA(), ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    authority.issue_cert("127.0.0.1").configure_cert(tls)
    authority.cert_pem.write_to_path(tmp_path / "ca.pem")
    with serving(tls) as secure:
        assert ask(url=secure.url, ca_file=tmp_path / "ca.pem").answer == "Hello."
        assert fault_of(ask, url=secure.url).cause == "setup"


def test_bad_settings_are_refused_before_any_question(run):
    with pytest.raises(HarnessError, match="PEM"):
        run(None, ca_file="absent.pem")
    with pytest.raises(ValueError, match="one line of ASCII"):
        run(None, api={"key": "sk-1\nx: y"})
