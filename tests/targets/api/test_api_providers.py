"""Each provider's reported behaviour, on a scripted endpoint."""

import asyncio

import pytest

from harness.endpoints.client import ModelClient
from harness.records.api import ScriptedTool
from harness.records.errors import Fault
from tests.targets.api.scripted_endpoint import Response, completion, event, streamed, whole

WEATHER = [ScriptedTool(name="weather")]
CALL = {"id": "c1", "type": "function", "function": {"name": "weather", "arguments": "{}"}}
HELLO = [{"role": "user", "content": "Hi"}]


def fault_of(ask, **options):
    with pytest.raises(Fault) as raised:
        ask(**options)
    return raised.value


def said_before(endpoint):
    return [m for m in endpoint.requests[-1].body["messages"] if m["role"] == "assistant"]


@pytest.mark.parametrize("thought", ["Look it up.", ""])
def test_reasoning_goes_back_where_tools_are_offered(endpoint, ask, thought):
    thinking = {"reasoning_content": thought}
    endpoint.script(
        streamed(thinking, {"tool_calls": [CALL]}, finish="tool_calls"), streamed(thinking, "Warm.")
    )
    ask("Weather?", "Sure?", tools=WEATHER)
    assert [message["reasoning_content"] for message in said_before(endpoint)] == [thought] * 2


def test_reasoning_stays_out_of_a_plain_conversation(endpoint, ask):
    endpoint.script(streamed({"reasoning_content": "Hm."}, "Warm."))
    ask("Weather?", "Sure?")
    assert said_before(endpoint) == [{"role": "assistant", "content": "Warm."}]


def test_a_calls_unknown_fields_go_back(endpoint, ask):
    signed = CALL | {"extra_content": {"google": {"thought_signature": "c2ln"}}}
    endpoint.script(streamed({"tool_calls": [{"index": 0, **signed}]}), streamed("Warm."))
    ask(tools=WEATHER)
    assert said_before(endpoint) == [{"role": "assistant", "content": None, "tool_calls": [signed]}]


def test_a_throttle_with_the_code_of_a_spent_quota_is_overload(endpoint, ask):
    message = "You exceeded your current quota. See https://help.example/error-code#token-limit"
    endpoint.script(whole({"error": {"code": "insufficient_quota", "message": message}}, 429))
    assert fault_of(ask).cause == "overload"


@pytest.mark.parametrize("code", ["content_filter", "data_inspection_failed"])
def test_a_filtered_question_belongs_to_its_case(endpoint, ask, code):
    endpoint.script(whole({"error": {"code": code, "message": "Filtered."}}, 400))
    fault = fault_of(ask)
    assert (fault.cause, fault.bad_answer) == ("app_error", True)


@pytest.mark.parametrize("finish", ["length", "content_filter"])
def test_a_cut_answer_is_a_bad_one(endpoint, ask, finish):
    endpoint.script(streamed("The capital is", finish=finish))
    assert fault_of(ask).bad_answer


def test_an_endless_answer_is_a_bad_one_and_a_stalled_one_is_not(endpoint, ask):
    endpoint.script(Response(iter(lambda: event({"content": "a"}), None)))
    assert fault_of(ask, timeout=0.3).bad_answer
    endpoint.script(Response([event({"content": "a"})], then="hang"))
    assert not fault_of(ask, timeout=0.3).bad_answer


@pytest.mark.parametrize(
    "error",
    [
        b'error: {"code": 500, "message": "Context is full."}\n\n',
        b'event: error\ndata: {"message": "Context is full."}\n\n',
        b"event: error\ndata: Context is full.\n\n",
        b'error: {"message": "Context is full."}\n',
    ],
)
def test_an_error_before_the_end_marker_is_no_answer(endpoint, ask, error):
    endpoint.script(Response([event({"content": "It is 21"}), error, b"data: [DONE]\n\n"]))
    fault = fault_of(ask)
    assert (fault.cause, "Context is full" in fault.detail) == ("app_error", True)


@pytest.mark.parametrize(
    ("completion_tokens", "total"), [(6, 5016), (6, None), (5006, 5016), (5006, None)]
)
def test_reasoning_tokens_count_once(endpoint, ask, completion_tokens, total):
    usage = {
        "prompt_tokens": 10,
        "completion_tokens": completion_tokens,
        "total_tokens": total,
        "completion_tokens_details": {"reasoning_tokens": 5000},
    }
    endpoint.script(Response([event({"content": "Hi"}, "stop", usage=usage)]))
    assert ask().usage.output_tokens == 5006


def test_a_helping_model_gets_no_sampling_parameters_and_may_answer_in_parts(endpoint):
    parts = [{"type": "thinking", "thinking": []}, {"type": "text", "text": "Yes."}]
    endpoint.script(completion(parts))
    assert asyncio.run(ModelClient(endpoint.url, "m").complete(HELLO, 30)) == "Yes."
    assert set(endpoint.requests[0].body) == {"model", "messages"}


def test_a_helping_model_is_given_the_time_that_it_asks_for(endpoint, monkeypatch):
    waits = []

    async def sleep(seconds):
        waits.append(seconds)

    monkeypatch.setattr("harness.endpoints.client.sleep", sleep)
    endpoint.script(whole({}, 429, **{"retry-after": "17"}), completion("Yes."))
    assert asyncio.run(ModelClient(endpoint.url, "m").complete(HELLO, 30)) == "Yes."
    assert waits == [17]
    endpoint.script(whole({}, 429, **{"retry-after": "99"}), completion("Yes."))
    with pytest.raises(Fault, match="429"):
        asyncio.run(ModelClient(endpoint.url, "m").complete(HELLO, 30))


def test_an_answer_is_read_as_a_document_and_its_markdown_is_kept(endpoint, ask):
    text = "It costs ~~$50~~ **$45** [1].\n\nSources:\n\n1. [Prices](https://shop.example/prices)"
    endpoint.script(streamed(text))
    evidence = ask()
    assert "45" in evidence.answer
    assert not [part for part in ("50", "*", "[1]", "Prices") if part in evidence.answer]
    assert [source.title for source in evidence.document.sources] == ["Prices"]
    assert evidence.messages[0].text == text


def test_a_chosen_response_header_is_kept_also_for_a_refusal(endpoint, ask):
    endpoint.script(whole({}, 500, **{"x-trace-id": "abc", "x-other": "no"}))
    kept = fault_of(ask, keep_headers=["X-Trace-Id"]).evidence.response_headers
    assert kept == {"x-trace-id": "abc"}
