import json
import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from harness.judge.structured.finder import find_json
from harness.records.limits import MAX_ANSWER_CHARACTERS

AWKWARD = st.text('{}[]"\\`,: \n中a1', max_size=8)
SCALARS = st.none() | st.booleans() | st.integers() | st.floats(-1e30, 1e30) | AWKWARD


def containers(inner):
    return st.lists(inner, max_size=4) | st.dictionaries(AWKWARD, inner, max_size=4)


DOCUMENTS = containers(st.recursive(SCALARS, containers, max_leaves=6))
PROSE = st.sampled_from(
    ["", 'It is 5" long: ', "结果：", "```json\n", "A {set} or [link] } ", "[0, 1) "]
)
seeded = settings(derandomize=True, deadline=None, database=None)


@seeded
@given(PROSE, DOCUMENTS, st.sampled_from([None, 2]), PROSE)
def test_a_document_is_found_in_any_prose(before, document, indent, after):
    text = before + json.dumps(document, indent=indent, ensure_ascii=False) + after
    assert [(found.value, found.error) for found in find_json(text)] == [(document, None)]


@seeded
@given(DOCUMENTS)
def test_no_piece_of_a_document_cut_short_is_valid(document):
    text = json.dumps(document)
    assert all(found.error for end in range(len(text)) for found in find_json(text[:end]))


def test_noise_gives_only_what_the_standard_parser_agrees_with():
    draw, valid = random.Random(0), 0
    pieces = [*'{}[]"\\,: \n-1e', '"a"', '"a":', "```", "null", "NaN"]
    for _ in range(10_000):
        text = "".join(draw.choices(pieces, k=draw.randrange(16)))
        everything = list(find_json(text))
        assert sum(len(found.source) for found in everything) <= len(text)
        for found in everything:
            if not found.error:
                valid += 1
                assert found.value == json.loads(found.source)
    assert valid > 100


@pytest.mark.parametrize("piece", ["[", "{", '{"a":', '["', "[1,", '\\"', "{a", "9", "[1 "])
def test_the_longest_answer_of_openings_holds_no_json(piece):
    text = "[" + piece * (MAX_ANSWER_CHARACTERS // len(piece))
    assert all(found.error for found in find_json(text))


def test_deep_nesting_is_refused():
    [found] = find_json("[" * 5000 + "]" * 5000)
    assert "nested" in found.error


@pytest.mark.parametrize(
    ("text", "values"), [("42", [42]), ('```json\n"a"\n```', ["a"]), ("a 42", [])]
)
def test_a_scalar_counts_only_as_the_whole_text(text, values):
    assert [found.value for found in find_json(text)] == values
