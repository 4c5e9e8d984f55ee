import pytest

from tests.targets.api.scripted_endpoint import calling, streamed, whole
from tests.workspace import NO_WAITING

CHAIN = """
name: api
target:
  url: %s
  api: {model: m, key: "${API_KEY}", cache: true, prices: {input: 1, output: 2}}
cases:
  - {id: right, question: right, attach: a.png, expect: {must: {json_values: {total: 4217}}}}
  - {id: busy, question: busy, expect: {must: {contains: Paris, max_tokens: 5}}}
  - {id: lucky, question: lucky, expect: {must: {contains: Paris}}}
  - {id: cut, question: cut, expect: {must: {contains: Paris}}}
  - {id: pixels, question: right, expect: {image: golden.png}}
  - id: agent
    question: agent
    scripted_tools: {name: weather, results: [{celsius: 21}]}
    expect: {must: {tools: [{name: weather, args: {days: 2}}], number: 21}}
  - {id: loop, question: loop, retry: false, expect: {must: {max_tool_calls: 2}}}
"""


@pytest.mark.slow
def test_statuses_through_the_command(workspace, endpoint):
    replies = {
        "right": [streamed('```json\n{"total": 4217}\n```')],
        "busy": [whole({"error": "slow down, sk-secret"}, 429), streamed("Paris")],
        "lucky": [streamed("Rome"), streamed("Paris")],
        "cut": [streamed("Paris is not", finish="length")],
        "agent": [calling("weather", '{"days": 2}'), streamed("21 degrees")],
        "loop": [calling("weather", "{}")],
    }

    def respond(body):
        content = body["messages"][0]["content"]
        left = replies[content.split()[0] if isinstance(content, str) else content[-1]["text"]]
        return left.pop(0) if len(left) > 1 else left[0]

    endpoint.respond = respond
    workspace.write("chain.yaml", CHAIN % endpoint.url)
    workspace.write("retry_policy.yaml", NO_WAITING)
    workspace.image("a.png")
    finished = workspace.run(env={"API_KEY": "sk-secret"})
    assert finished.statuses == {
        "right": "passed",
        "busy": "flaky",
        "lucky": "unstable",
        "cut": "failed",
        "pixels": "error",
        "agent": "passed",
        "loop": "failed",
    }
    written = [file.read_bytes() for file in workspace.folder.rglob("*") if file.is_file()]
    assert not any(b"sk-secret" in data for data in written)
