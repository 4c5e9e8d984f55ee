import json

import pytest

QUESTION = "I am jo.lee@shop.example, phone 138 0013 8000. Where is order A1001?"
ANSWER = "Card 4111 1111 1111 1111 was charged. We wrote to Jo.Lee@shop.example."
MESSAGES = [
    {"role": "system", "content": "The customer is jo.lee@shop.example"},
    {"role": "user", "content": [{"type": "text", "text": QUESTION}]},
    {"role": "assistant", "content": None, "tool_calls": [{"id": "1"}]},
    {"role": "tool", "content": "4111 1111 1111 1111"},
    {"role": "assistant", "content": ANSWER},
]
TREE = {
    "q": {"message": {"author": {"role": "user"}, "content": {"parts": [QUESTION]}}},
    "old": {
        "parent": "q",
        "message": {"author": {"role": "assistant"}, "content": {"parts": ["x"]}},
    },
    "a": {
        "parent": "q",
        "message": {"author": {"role": "assistant"}, "content": {"parts": [ANSWER]}},
    },
}
SHARED = [{"from": "human", "value": QUESTION}, {"from": "gpt", "value": ANSWER}]
EXPORTS = {
    "one.json": {"title": "jo.lee@shop.example", "messages": MESSAGES},
    "bare.json": json.dumps(MESSAGES),
    "lines.jsonl": json.dumps({"messages": MESSAGES}),
    "shared.json": json.dumps([{"conversations": SHARED}]),
    "wrapped.json": {"conversations": [{"id": 1, "messages": MESSAGES}]},
    "tree.json": json.dumps([{"mapping": TREE, "current_node": "a"}]),
    "own_key.jsonl": json.dumps({"email": "jo.lee@shop.example", "transcript": MESSAGES}),
    "with_prompt.jsonl": json.dumps({"prompt": QUESTION, "messages": MESSAGES}),
    "rows.csv": f'Session ID,Role,Content\n1,User,"{QUESTION}"\n1,Bot,"{ANSWER}"',
}


@pytest.mark.parametrize("name", EXPORTS)
def test_a_conversation_becomes_a_draft_with_personal_data_masked(imported, name):
    result = imported(name, EXPORTS[name])
    [case] = result.chain.cases
    [turn] = case.turns
    assert case.draft
    assert turn.question == "I am [e-mail address 1], phone [phone number 1]. Where is order A1001?"
    assert turn.expect.text == "Card [card number 1] was charged. We wrote to [e-mail address 1]."
    for private in ("lee", "0013", "4111"):
        assert private not in (result.text + result.output).lower()


def test_messages_in_a_row_from_one_side_are_joined(imported):
    said = [("assistant", "Hi!"), ("user", "a"), ("user", "b"), ("assistant", "c"), ("user", "d")]
    result = imported("c.json", {"messages": [{"role": r, "content": c} for r, c in said]})
    assert [(turn.question, turn.expect.text) for turn in result.turns] == [
        ("a\n\nb", "c"),
        ("d", None),
    ]
    assert "opening message" in result.output


def test_the_fields_beside_the_messages_are_listed(imported):
    result = imported("c.json", {"id": 7, "tools": ["search"], "messages": SHARED})
    assert 'the fields "id", "tools": only' in result.output
