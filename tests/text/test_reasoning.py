import random

import pytest

from harness.text.reasoning import split_reasoning


@pytest.mark.parametrize(
    "text, reasoning, answer",
    [
        ("Paris", "", "Paris"),
        ("<think>Rome?</think>\n\nParis", "Rome?", "Paris"),
        ("◁think▷罗马？◁/think▷巴黎", "罗马？", "巴黎"),
        ("Rome?</think>Paris", "Rome?", "Paris"),
        ("<think>Paris, I think", "Paris, I think", ""),
        ("<think>a</think>One <think>b</think>two", "a\nb", "One two"),
        ("Close it with `</think>`.", "", "Close it with `</think>`."),
        ("The tag <think> opens it.", "", "The tag <think> opens it."),
    ],
)
def test_reasoning_is_parted_from_the_answer(text, reasoning, answer):
    assert split_reasoning(text) == (reasoning, answer)


def test_each_word_lands_on_its_own_side():
    chance = random.Random(0)
    for _ in range(200):
        words = [(f"w{number}", chance.random() < 0.5) for number in range(chance.randint(0, 8))]
        text = " ".join(f"<think>{word}</think>" if hidden else word for word, hidden in words)
        reasoning, answer = split_reasoning(text)
        assert reasoning.split() == [word for word, hidden in words if hidden]
        assert answer.split() == [word for word, hidden in words if not hidden]
