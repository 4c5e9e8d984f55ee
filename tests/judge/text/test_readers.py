"""What a model is given to read, and where its outputs land. No model is loaded."""

import random

import pytest

from harness.judge.text.pairing import Models, Pairing
from harness.judge.text.readers import ClauseScore
from harness.text.markdown import read_markdown


class RecordingReader:
    fact_bytes = 800

    def __init__(self):
        self.passes = []

    def read(self, answer, golden):
        self.passes.append((answer, golden))
        return dict.fromkeys([*answer.places, *golden.places], ClauseScore())


def read(golden, answer, question="What do the lockers hold?"):
    reader = RecordingReader()
    pair = Pairing(question, golden, read_markdown(answer), Models(reader, reader, lambda *_: 0))
    return pair, pair.scores, reader.passes


def lockers(numbers, verb):
    return " ".join(f"Locker {number} {verb} {number + 900} coats." for number in numbers)


def test_a_paragraph_takes_one_pass():
    _, _, passes = read(lockers(range(12), "holds"), lockers(range(12), "has room for"))
    assert len(passes) == 1


@pytest.mark.parametrize("size", [40, 90, 200])
def test_long_texts_are_read_whole_and_each_fact_with_its_evidence(size):
    shuffled = random.Random(size).sample(range(size), size)
    pair, scores, passes = read(lockers(range(size), "holds"), lockers(shuffled, "has room for"))
    assert {clause.segment for clause in scores} == {*pair.facts, *pair.segments}
    assert len(passes) <= size / 10
    for answer, golden in passes:
        assert len(answer.text) + len(golden.text) < 2600
        for clause in golden.places:
            assert clause.segment.text.replace("holds", "has room for") in answer.text


def test_a_long_answer_takes_a_bounded_number_of_passes():
    _, _, passes = read(lockers([700], "holds"), lockers(range(2000), "has room for"))
    assert len(passes) == Pairing.most_windows
    assert all("Locker 700 " in answer.text for answer, _ in passes)


@pytest.mark.parametrize(
    "text",
    [
        "Bring these:\n\n1. Your card, if you have one\n2. A lock (any size)",
        "| Size | Depth |\n|---|---|\n| Small | deep |\n| Large | flat |",
        "请先登录，再打开设置。然后保存",
    ],
)
def test_each_clause_has_its_own_place_in_a_passage(text):
    _, _, [passages] = read(text, text)
    for passage in passages:
        assert len(passage.places) > 1
        for clause, (start, end) in passage.places.items():
            assert passage.text[start:end] == clause.span.text


@pytest.mark.parametrize(("said", "shown"), [("2,500 grams", "2.5 kg"), ("2,400 grams", "2,400")])
def test_only_an_equal_value_gets_the_golden_spelling(said, shown):
    _, _, [(answer, _)] = read("It weighs 2.5 kg.", f"Its weight is {said}.", "How heavy is it?")
    assert shown in answer.text


@pytest.mark.parametrize(
    ("golden", "read_as"),
    [
        ("不可退货：\n- 内衣\n\n可退货：\n- 外套", " 可退货: 外套"),
        ("Not Included:\n- towels\n\nIncluded:\n- sheets", " Included: sheets"),
        (f"For the safety of {'all of ' * 20}us, never pack these:\n- knives", "these: knives"),
    ],
)
def test_an_item_is_read_with_its_own_introduction(golden, read_as):
    _, _, [passages] = read(golden, golden)
    assert all(read_as in passage.text for passage in passages)


@pytest.mark.parametrize("size", [1, 2000])
@pytest.mark.parametrize("term", ["Enjoy free returns for life!", "A restocking fee applies."])
def test_a_new_term_is_read_whatever_its_tone_and_place(size, term):
    _, scores, _ = read(lockers([0], "holds"), f"{lockers(range(size), 'has room for')} {term}")
    assert term in {clause.segment.text for clause in scores}
