import asyncio
import base64
import json
from contextlib import nullcontext

import pytest

from harness.records.api import ScriptedTool
from harness.records.blob import Blob, Upload
from harness.records.conversation import Question
from harness.records.errors import Fault
from tests.targets.api.scripted_endpoint import calling, completion, streamed

PNG = b"\x89PNG\r\n\x1a\n" + bytes(range(256))
WEATHER = ScriptedTool(name="weather", results=["Error: busy", {"celsius": 21}])


def upload(name, data):
    return Upload(name=name, content=Blob.of(data))


def test_a_streamed_answer_has_its_timing_tokens_and_cost(endpoint, ask):
    endpoint.script(streamed("总计 ", "4,217\u2028", "\ud83d", "\ude00", usage=(1000, 500)))
    evidence = ask(api={"prices": {"input": 2, "output": 10}})
    assert evidence.answer == "总计 4,217\u2028😀"
    assert (evidence.source, evidence.end_confirmed, evidence.tool_calls) == ("api", True, ())
    assert 0 < evidence.first_token_seconds <= evidence.seconds
    assert evidence.usage.model_dump() == {
        "input_tokens": 1000,
        "output_tokens": 500,
        "cost": 0.007,
    }


def test_an_endpoint_that_does_not_stream(endpoint, ask):
    endpoint.script(completion("Paris"))
    evidence = ask(api={"parameters": {"stream": False, "temperature": 0}})
    assert (evidence.answer, evidence.usage) == ("Paris", None)
    body = endpoint.requests[0].body
    assert body.keys() == {"model", "messages", "stream", "temperature"}


@pytest.mark.parametrize(
    "deltas",
    [
        [{"reasoning_content": "Maybe Rome."}, "Paris"],
        [{"reasoning": "Maybe Rome."}, "Paris"],
        ["<thi", "nk>Maybe Rome.</think>\n", "Paris"],
        ["◁think▷Maybe Rome.◁/think▷Paris"],
        ["Maybe Rome.</think>Paris"],
    ],
)
def test_reasoning_is_kept_from_the_answer_and_the_history(endpoint, ask, deltas):
    endpoint.script(streamed(*deltas))
    evidence = ask("One", "Two", api={"system": "Be brief."})
    assert [(m.kind, m.text) for m in evidence.messages] == [
        ("reasoning", "Maybe Rome."),
        ("answer", "Paris"),
    ]
    history = [message["content"] for message in endpoint.requests[1].body["messages"]]
    assert history == ["Be brief.", "One", "Paris", "Two"]


def test_conversations_share_no_history_or_cookie(endpoint, ask):
    response = streamed("Hello.")
    response.headers["set-cookie"] = "session=1"
    endpoint.script(response)
    ask("One", "Two", conversations=2)
    seen = [(len(r.body["messages"]), r.headers["cookie"]) for r in endpoint.requests]
    assert seen == [(1, None), (3, "session=1")] * 2


def test_each_of_many_conversations_gets_its_own_answer(endpoint, run):
    endpoint.respond = lambda body: streamed(*body["messages"][0]["content"])

    async def one(target, text):
        async with target.conversation(text, ()) as talk:
            return (await talk.ask(Question(text, (), 60, None, nullcontext))).answer

    texts = [f"case {number}" for number in range(30)]
    assert run(lambda target: asyncio.gather(*(one(target, text) for text in texts))) == texts


def test_an_image_arrives_unchanged_whatever_its_name(endpoint, ask):
    ask("What is it?", uploads=(upload("photo.jpg", PNG),))
    image, text = endpoint.requests[0].body["messages"][0]["content"]
    assert image["image_url"]["url"] == f"data:image/png;base64,{base64.b64encode(PNG).decode()}"
    assert text == {"type": "text", "text": "What is it?"}


def test_a_text_file_is_decoded_and_a_pdf_is_sent_whole(endpoint, ask):
    ask("多少？", uploads=(upload("a.csv", "商品,价格\r\n苹果,三元".encode("gbk")),))
    ask("Total?", uploads=(upload("a.pdf", b"%PDF-1.7"),))
    text, parts = (request.body["messages"][0]["content"] for request in endpoint.requests)
    assert text == "File a.csv:\n商品,价格\n苹果,三元\n\n多少？"
    assert parts[0]["file"]["file_data"] == "data:application/pdf;base64,JVBERi0xLjc="


def test_a_file_that_cannot_be_sent_is_never_left_out(endpoint, ask):
    with pytest.raises(Fault, match=r"a\.zip cannot be sent") as fault:
        ask(uploads=(upload("a.zip", b"PK\x03\x04\x00\x00\xff\x00" + bytes(range(255))),))
    assert (fault.value.cause, endpoint.requests) == ("setup", [])


def test_tool_calls_get_their_scripted_results_in_order(endpoint, ask):
    call = calling("weather", '{"city": "北京"}')
    endpoint.script(call, call, call, calling("other", ""), streamed("21 degrees"))
    evidence = ask(tools=[WEATHER])
    assert [(c.name, c.args, c.result) for c in evidence.tool_calls] == [
        ("weather", {"city": "北京"}, "Error: busy"),
        ("weather", {"city": "北京"}, '{"celsius": 21}'),
        ("weather", {"city": "北京"}, '{"celsius": 21}'),
        ("other", {}, "Error: there is no tool named other."),
    ]
    assert (evidence.answer, evidence.usage.output_tokens) == ("21 degrees", 25)
    second = endpoint.requests[1].body
    assert second["tools"][0]["function"]["name"] == "weather"
    assert second["messages"][1]["tool_calls"][0]["id"] == "c1"
    assert second["messages"][2] == {"role": "tool", "tool_call_id": "c1", "content": "Error: busy"}


@pytest.mark.parametrize("indexes", [(0, 1), (0, 0), (None, None)])
def test_parallel_calls_are_told_apart(endpoint, ask, indexes):
    calls = [
        {
            "index": i,
            "id": city,
            "function": {"name": "weather", "arguments": json.dumps({"c": city})},
        }
        for i, city in zip(indexes, "ab", strict=True)
    ]
    endpoint.script(streamed({"tool_calls": calls}, finish="tool_calls"), streamed("Done"))
    assert [call.args for call in ask(tools=[WEATHER]).tool_calls] == [{"c": "a"}, {"c": "b"}]


@pytest.mark.parametrize("written", ['{"city": ', "null", '{"n": NaN}'])
def test_broken_arguments_stay_text(endpoint, ask, written):
    endpoint.script(calling("weather", written), streamed("Sorry"))
    [call] = ask(tools=[WEATHER]).tool_calls
    assert (call.args, call.result) == (written, "Error: the arguments are not a JSON object.")


@pytest.mark.parametrize(("limit", "calls"), [(0, 1), (3, 4), (None, 51)])
def test_the_breaker_stops_a_looping_agent(endpoint, ask, limit, calls):
    endpoint.script(calling("weather", "{}"))
    evidence = ask(tools=[WEATHER], limit=limit)
    assert evidence.stopped_at_tool_limit
    assert len(evidence.tool_calls) == len(endpoint.requests) == calls


def test_an_agent_may_use_its_whole_budget(endpoint, ask):
    endpoint.script(calling("weather", "{}"), streamed("Done"))
    assert not ask(tools=[WEATHER], limit=1).stopped_at_tool_limit


def test_usage_is_unknown_if_one_reply_has_none(endpoint, ask):
    endpoint.script(calling("weather", "{}"), streamed("Done", usage=None))
    assert ask(tools=[WEATHER]).usage is None


@pytest.mark.parametrize(
    ("step", "arguments"),
    [
        ("open", ["/login"]),
        ("look_at", ["#a"]),
        ("wait_for", ["#a", 1]),
        ("click", ["#a"]),
        ("fill", ["#a", "b"]),
        ("press", [None, "Enter"]),
        ("upload", [None, []]),
    ],
)
def test_steps_that_need_a_page_are_set_up_faults(run, step, arguments):
    async def use(target):
        async with target.conversation("case", ()) as talk:
            await getattr(talk, step)(*arguments)

    with pytest.raises(Fault, match="needs a page") as fault:
        run(use)
    assert fault.value.cause == "setup"
