import contextlib
import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from harness.records.base import Bare, replace_all
from harness.suite.parsing import Malformed, parse_json, parse_yaml

CHAIN = """\
target: {url: localhost:8000}
cases:
  - id: total
    question: 这张发票的总金额是多少？
    expect: {text: 总金额是四千二百一十七元。}
"""


@pytest.mark.parametrize(
    "typed", ["no", "on", "12.10", "007", "12:30", "2026-06-30", "1e3", "true"]
)
def test_unquoted_values_stay_as_typed_where_text_is_expected(load, typed):
    chain = load(f"""
        cases:
          - id: {typed}
            question: {typed}
            tags: [{typed}]
            expect:
              text: {typed}
              must: {{contains: {typed}}}
        """)
    [case] = chain.cases
    [turn] = case.turns
    assert {case.key.case, *case.tags, turn.question, turn.expect.text} == {typed}
    assert turn.expect.must == {"contains": [typed]}


def test_free_form_data_keeps_its_json_types(load):
    chain = load("""
        cases:
          - id: a
            question: q
            expect: {must: {json_values: {n: 12.5, ok: true, code: 007, s: "1"}}}
        """)
    values = chain.cases[0].turns[0].expect.must["json_values"]
    assert values == {"n": 12.5, "ok": True, "code": "007", "s": "1"}


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "gbk"])
def test_encodings_and_line_endings_make_no_difference(load, encoding):
    assert load(CHAIN.replace("\n", "\r\n").encode(encoding)).cases == load(CHAIN).cases


def test_anchors_and_merges_are_read():
    data = parse_yaml("a: &base {x: one, y: two}\nb: {<<: *base, y: three}")
    assert data["b"] == {"x": "one", "y": "three"}


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("name: a\ntimeout: 3\nname: b", 'chain.yaml:3: the key "name" is given twice'),
        ("name: a\n\ttimeout: 3", "chain.yaml:2: is not valid YAML"),
        ("name: a\n---\nname: b", "chain.yaml:3: a second YAML document"),
        ("name: !!python/object/apply:os.getcwd []", "YAML tags"),
        ("name: " + "[" * 100_000, "nested more than 50"),
        ("name: \x01", "control characters"),
        (b"\x89PNG\r\n\x1a\n\x00\x00\x81\x8d\xff" * 9, "chain.yaml"),
        ("- one\n- two", "must hold keys and values"),
    ],
    ids=range(8),
)
def test_malformed_files_are_refused_by_line(refusal, content, message):
    assert message in refusal(content)


def test_an_alias_bomb_is_refused(refusal):
    levels = (f"l{n}: &l{n} [{', '.join([f'*l{n - 1}'] * 9)}]" for n in range(1, 30))
    assert "aliases expanded" in refusal("\n".join(["l0: &l0 [x]", *levels]))


def test_a_number_split_by_its_own_comma_is_refused(refusal, load):
    chain = "cases: [{id: a, question: q, expect: {must: {contains: [%s]}}}]"
    assert '"4,217" in quotes' in refusal(chain % "4,217")
    assert load(chain % "4, 217").cases[0].turns[0].expect.must == {"contains": ["4", "217"]}


@pytest.mark.parametrize(
    "text", ['{"a": 1, "a": 2}', "[" * 100_000, "[" * 60 + "]" * 60, "{'a': 1}"], ids=range(4)
)
def test_bad_json_is_malformed(text):
    with pytest.raises(Malformed):
        parse_json(text)


SCALARS = st.none() | st.booleans() | st.integers() | st.text(st.characters(categories="LNP"))
DATA = st.recursive(SCALARS, lambda inner: st.lists(inner) | st.dictionaries(st.text("abc"), inner))


@settings(derandomize=True, deadline=None, max_examples=60)
@given(DATA)
def test_json_reads_the_same_as_yaml(data):
    text = json.dumps(data, ensure_ascii=False)
    for parse in (parse_json, parse_yaml):
        assert replace_all(parse(text), Bare, Bare.as_json) == data


@settings(derandomize=True, deadline=None, max_examples=400)
@given(st.text("ab1 :,-[]{}&*!<'\"#|\n\t?"))
def test_any_text_is_data_or_malformed(text):
    with contextlib.suppress(Malformed):
        json.dumps(parse_yaml(text))


@pytest.mark.parametrize(
    ("expectation", "message"),
    [
        ("text: 订单 #123 is ready", 'chain.yaml:5: YAML takes "#123" for the start of a comment'),
        ("text: #1 choice", 'YAML takes "#1"'),
        ("alternatives: [4,217]", "YAML splits [4,217]"),
        ("text:\xa0a\n    image: a.png", "no-break spaces"),
    ],
)
def test_text_that_yaml_would_cut_short_is_refused(refusal, expectation, message):
    assert message in refusal(f"cases:\n- id: a\n  question: 好？😀\n  expect:\n    {expectation}")


def test_comments_stay_comments():
    assert list(parse_yaml("a: b # 1\nc: d  #2\ne: 'f' #3\ng: h #i").values()) == list("bdfh")


def test_a_number_too_large_for_json_stays_text():
    assert Bare("1e999").as_json() == "1e999"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('```json\n{"a": 1}\n```', "Remove the ``` lines"),
        ("", "The file is empty"),
        ('{"attach": "\\ud83d"}', "half of a character"),
        pytest.param("[" + "1," * 1_000_001 + "1]", "limit of 1,000,000", id="numbers"),
        pytest.param("[" + '"",' * 1_000_001 + "1]", "limit of 1,000,000", id="texts"),
    ],
)
def test_bad_json_is_refused_with_its_cause(text, message):
    with pytest.raises(Malformed, match=message):
        parse_json(text)
