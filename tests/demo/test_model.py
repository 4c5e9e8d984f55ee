import base64
import json

import pytest

from harness.demo import CHAIN
from harness.demo.model import OUT_OF_ROUNDS, TOOL_ROUNDS, ModelBot
from harness.demo.tools import DemoTools


def test_it_sends_the_key_the_picture_and_the_history(endpoint, talk_to, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "sk-test")
    talk, picture = talk_to(ModelBot(endpoint.url, "m")), CHAIN.with_name("chart.png")
    assert talk.ask("First?", picture) == "Hello there."
    talk.ask("Second?")
    request = endpoint.requests[-1]
    first, answer, second = (message["content"] for message in request["messages"])
    assert base64.b64decode(first[0]["image_url"]["url"].split(",")[1]) == picture.read_bytes()
    assert (first[1]["text"], answer, second) == ("First?", "Hello there.", "Second?")
    assert request["authorization"] == "Bearer sk-test"


def test_a_model_that_never_stops_calling_is_stopped(endpoint, talk_to):
    function = {"name": "get_export_status", "arguments": '{"job_id": "EXP-317"}'}
    endpoint.deltas = lambda _: [{"tool_calls": [{"index": 0, "id": "a", "function": function}]}]
    talk = talk_to(ModelBot(endpoint.url, "m"))
    assert talk.ask("Wait for it.") == OUT_OF_ROUNDS
    assert len(talk.tool_uses) == len(endpoint.requests) == TOOL_ROUNDS


@pytest.mark.parametrize(
    ("fault", "message"),
    [
        ({"status": 429}, "HTTP 429"),
        ({"ending": ""}, "cut short"),
        ({"ending": 'data: {"error": {"message": "x"}}\n\ndata: [DONE]\n\n'}, "reported an error"),
    ],
)
def test_a_fault_of_the_endpoint_is_not_an_answer(endpoint, talk_to, fault, message):
    vars(endpoint).update(fault)
    with pytest.raises(RuntimeError, match=message):
        talk_to(ModelBot(endpoint.url, "m")).ask("Hello?")


@pytest.mark.parametrize(
    ("name", "arguments", "error"),
    [
        ("book_room", '{"room": "Cedar", "people": "4", "projector": true}', "integer"),
        ("get_order", "{", "not JSON"),
        ("get_order", "[]", "object"),
        ("delete_order", "{}", "no tool"),
    ],
)
def test_a_bad_call_gets_an_error_as_its_result(name, arguments, error):
    assert error in json.loads(DemoTools().call(name, arguments).result)["error"]
