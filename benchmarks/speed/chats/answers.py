"""The benchmark's bot: a different 60-word answer to each question, streamed at an even pace."""

import os
import random
import re
import time
from collections.abc import Iterator
from pydoc_data.topics import topics

WORDS = 60
_PROSE = " ".join(" ".join(topics.values()).split())
_SENTENCES = sorted(set(re.findall(r"(?<=\. )[A-Z][a-z]*(?:,? [a-z]+){4,30}\.", _PROSE)))
"""Python's own help text. OCR is quicker on words that recur, so they must recur as in prose."""


def question(number: int) -> str:
    return f"What is the tracking code of order {number}?"


def code(number: int) -> str:
    return str(random.Random(number).randrange(100_000, 999_999))


def golden(number: int) -> str:
    return f"Order {number} can be tracked with the code {code(number)}."


def answer(number: int) -> str:
    ending = f"The tracking code of your order {number} is simply {code(number)}.".split()
    prose = " ".join(random.Random(-number).sample(_SENTENCES, 10)).split()
    return " ".join(prose[: WORDS - len(ending)]).rstrip(",.") + ". " + " ".join(ending)


def paced(asked: str) -> Iterator[tuple[float, str]]:
    """Each word, with the seconds to wait before it."""
    seconds = float(os.environ["BOT_SECONDS"])
    words = answer(int(re.findall(r"\d+", asked)[0])).split()
    assert len(words) == WORDS
    began = time.monotonic()
    for count, word in enumerate(words, start=1):
        yield max(0, began + seconds * count / WORDS - time.monotonic()), f"{word} "
