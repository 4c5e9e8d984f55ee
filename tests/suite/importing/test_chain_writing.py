import json
import random

import pytest

from harness import HarnessError

PIECES = [
    *(
        "a",
        "中",
        "😀",
        " ",
        "\n",
        "\n\n",
        "\t",
        ": ",
        " #1",
        "- ",
        "'",
        '"',
        "\\",
        "{{x}}",
        "${HOME}",
    ),
    *("null", "1e3", "4,217", "[", "*", "&", "!", "%", "|", "---", "...", "\x85", "\u2028", "\x07"),
]


def test_any_text_comes_back_as_it_was_and_never_becomes_syntax(imported):
    draw = random.Random(20)
    texts = ["".join(draw.choices(PIECES, k=draw.randint(1, 8))).strip() for _ in range(400)]
    rows = [{"input": text, "expected_output": text, f"x{text}": 1} for text in texts if text]
    result = imported("g.json", json.dumps(rows))
    assert [(turn.question, turn.expect.text) for turn in result.turns] == [
        (row["input"], row["input"]) for row in rows
    ]


def test_secrets_in_the_address_stay_out_of_the_chain(imported):
    url = "https://ada:hunter22@chat.test/?model=b&token=t0ps3cret"
    result = imported("t.csv", "question,expected\nq,t", url=url)
    assert "url: https://chat.test/?model=b&token=${CHAT_TOKEN}" in result.text
    assert "hunter22" not in result.text + result.output
    assert "CHAT_PASSWORD" in result.output


@pytest.mark.slow
def test_the_command_writes_a_chain_and_overwrites_nothing(workspace):
    workspace.write("t.csv", "question,__expected\nq,not-icontains: Acme")
    arguments = ("import", "t.csv", "--url", "localhost:8000", "--out", "suite")
    first, second = workspace.harness(*arguments), workspace.harness(*arguments)
    assert (first.code, "Wrote 1 case to suite/chain.yaml" in first.output) == (0, True)
    assert (second.code, "exists already" in second.output) == (2, True)


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.json", '{"name": "shop", "version": "1"}', 'The keys found are "name", "version"'),
        ("a.json", "[1, 2]", "no format that import knows"),
        ("a.yaml", "", "no format that import knows"),
        ("a.txt", "Why?", '"harness record"'),
        ("a.yaml", "target: a.test\ncases: []", "is a chain already"),
        ("gone.csv", None, "no such file"),
    ],
)
def test_another_kind_of_file_is_refused(workspace, imported, name, content, message):
    with pytest.raises(HarnessError, match=message):
        imported(name, content)
    assert not (workspace.folder / "out").exists()


def test_a_damaged_file_never_ends_in_a_traceback(imported):
    turn = [{"role": "user", "content": "q"}, {"role": "assistant", "content": "a"}]
    check = {"type": "contains-any", "value": ["x"], "weight": 1, "threshold": 1}
    test = {
        "vars": {"q": "a"},
        "assert": [check],
        "options": {"prefix": "p"},
        "metadata": {"a": "b"},
    }
    tools = [{"name": "t", "args": {"a": 1}}]
    steps = [{"me": ["q"]}, {"bot": ["a", {"asserter": "BUTTONS", "args": ["x"]}]}]
    samples = [
        {"prompts": [{"raw": "{{q}}"}], "tests": [test], "scenarios": [{"config": [test]}]},
        [{"input": "q", "expected_output": "a", "expected_tools": tools, "tags": ["a"], "id": 1}],
        [{"scenario": "s", "turns": turn, "expected_outcome": "o"}],
        {"convos": [{"name": "c", "steps": steps}], "scriptingMemory": [{"values": {"$a": "b"}}]},
        [{"messages": turn}],
    ]
    draw = random.Random(7)

    def damaged(part):
        if draw.random() < 0.08:
            return draw.choice([None, True, 1, "", " ", "x", [], [[]], [None], {}, {"a": {}}])
        if isinstance(part, dict):
            return {key: damaged(value) for key, value in part.items()}
        return list(map(damaged, part)) if isinstance(part, list) else part

    refused = []
    for _ in range(400):
        try:
            imported("a.json", json.dumps(damaged(draw.choice(samples))))
        except HarnessError as error:
            refused.append(str(error))
    assert 0 < len(refused) < 400
    assert [message for message in refused if not message.startswith("a.json")] == []
