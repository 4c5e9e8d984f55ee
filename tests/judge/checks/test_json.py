import json

import pytest

from harness.judge import patterns
from harness.records.base import Bare
from harness.records.checks import CHECKS
from tests.judge.verdicts import checked
from tests.targets.api.scripted_endpoint import serving

RIGHT, WRONG = '{"total": 4217}', '{"total": 4271}'
ORDER = {"id": "007", "paid": True, "a.b": 1, "items": [{"name": "茶", "price": 2.0}]}
SLOW, BAIT = "^(a|aa)+$", "a" * 200 + "!"


@pytest.mark.parametrize(
    ("answer", "outcome"),
    [
        (f"Here [1] it is {{as asked}}:\n```json\n{RIGHT}\n```\nSee [2].", "pass"),
        ('json\nCopy code\n{\n\xa0\xa0"total": 4217\n}', "pass"),
        (f'In the form {{"total": ...}}: {RIGHT}', "pass"),
        (f'For {{"file": "a.png"}}, in [1, 2): {RIGHT}', "pass"),
        (f"{RIGHT} Sorry, I meant {WRONG}", "unsure"),
        (f"{WRONG} and not {RIGHT}", "unsure"),
        (f'{RIGHT} Correction: {{"total": 42', "unsure"),
        (WRONG, "fail"),
        ("The total is 4217.", "fail"),
        (f'{{"drafts": [{RIGHT}, ', "fail"),
        (f"{{draft: {RIGHT}}}", "fail"),
        (f"[{RIGHT}]", "fail"),
        ('{"total": 4217,}', "fail"),
        ('{"total": 1, "total": 4217}', "fail"),
        ('{"total": "4217"}', "fail"),
    ],
)
def test_which_json_is_the_answer(answer, outcome):
    assert checked("json_values", {Bare("total"): Bare("4217")}, answer).outcome == outcome


@pytest.mark.parametrize(
    ("answer", "outcome"),
    [("I found none [1].", "fail"), ("- [ ] to do", "fail"), ("[]", "pass"), ("Ids: [7]", "pass")],
)
def test_a_citation_is_not_a_list(answer, outcome):
    assert checked("json_schema", {"type": "array"}, answer).outcome == outcome


@pytest.mark.parametrize(
    ("name", "written", "flaw"),
    [
        ("json_values", {"id": Bare("007"), "a.b": 1, "$.items[-1].price": 2}, None),
        ("json_values", {"items": [{"name": "茶"}], "items.0.name": "茶"}, None),
        ("json_values", {"paid": 1}, "paid should be 1, but is true"),
        ("json_values", {"items": []}, "items should have 0 items, but has 1"),
        ("json_values", {"items[1].name": "茶"}, "items[1].name is missing"),
        ("json_values", {"note": None}, "note is missing"),
        ("json_template", {"id": "x", "paid": None, "items": [{"price": Bare("1")}]}, None),
        ("json_template", {"paid": 0}, "paid should be a number, but is true"),
        ("json_template", {"items": [{"size": ""}]}, "items[0].size is missing"),
        ("json_template", [{"id": ""}], "the JSON should be a list"),
        ("json_schema", {"required": ["id"], "maxProperties": Bare("4")}, None),
        ("json_schema", {"required": ["date"]}, "'date' is a required property"),
        ("json_schema", {"properties": {"id": {"format": "date"}}}, "id: \"007\" is not a 'date'"),
        ("json_schema", {"properties": {"id": {"pattern": r"^\p{L}"}}}, "does not match"),
        ("json_schema", {"patternProperties": {"^i": {"type": "string"}}}, "items: "),
        (
            "json_schema",
            {"patternProperties": {"[ab]|^i": {}}, "additionalProperties": False},
            None,
        ),
        ("json_schema", {"patternProperties": {"i": {}}, "additionalProperties": False}, "'a.b'"),
        ("json_schema", {"$ref": "#/$defs/a", "$defs": {"a": {"type": "array"}}}, "'array'"),
    ],
)
def test_the_first_flaw_is_named(name, written, flaw):
    verdict = checked(name, written, json.dumps(ORDER))
    assert verdict.outcome == ("fail" if flaw else "pass")
    assert (flaw or "") in verdict.reason


def test_unique_items_compares_as_json_does():
    schema = {"uniqueItems": True}
    assert checked("json_schema", schema, '[1, true, "1"]').outcome == "pass"
    assert checked("json_schema", schema, '[{"a":1,"b":2}, {"b":2,"a":1.0}]').outcome == "fail"


@pytest.mark.parametrize(
    ("schema", "value"),
    [
        ({"items": {"pattern": SLOW}}, [BAIT]),
        ({"additionalProperties": False, "patternProperties": {SLOW: {}}}, {BAIT: 1}),
        (
            {
                "$schema": "http://json-schema.org/draft-07/schema#",
                "items": {"$ref": "#"},
                "pattern": SLOW,
            },
            [BAIT],
        ),
        ({"allOf": [{"items": {"$ref": "#"}}] * 2}, json.loads("[" * 45 + "]" * 45)),
        ({"$ref": "#"}, {"a": 1}),
    ],
)
def test_a_schema_cannot_hang(monkeypatch, schema, value):
    monkeypatch.setattr(patterns, "CPU_SECONDS", 0.05)
    assert checked("json_schema", schema, json.dumps(value)).outcome == "error"


def test_a_remote_reference_is_refused_and_not_fetched():
    with serving() as server:
        asked = []
        server.verify_request = lambda *request: asked.append(request)
        with pytest.raises(ValueError, match="nothing is fetched"):
            CHECKS["json_schema"].parse({"items": {"$ref": f"{server.url}/schema.json"}})
    assert not asked


@pytest.mark.parametrize(
    ("name", "written", "words"),
    [
        ("json_schema", {}, "allows anything"),
        ("json_schema", True, "a mapping"),
        ("json_schema", {"type": "text"}, "not a JSON Schema"),
        ("json_schema", {"type": "object", "requried": ["a"]}, 'Did you mean "required"'),
        ("json_schema", {"type": "object", "total": {"type": "number"}}, "under `properties`"),
        ("json_schema", {"total": "number"}, "under `properties`"),
        ("json_schema", {"items": {"pattern": "("}}, "not a regular expression"),
        ("json_schema", {"patternProperties": {}, "unevaluatedProperties": False}, "cannot be"),
        ("json_template", {}, "give an example"),
        ("json_values", {}, "at least 1"),
    ],
)
def test_refused_when_it_loads(name, written, words):
    with pytest.raises(ValueError, match=words):
        CHECKS[name].parse(written)
