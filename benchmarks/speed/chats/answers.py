"""The benchmark's bot: a different answer to each question, streamed at an even pace.

Short answers are 60 words of prose, sent word by word. Long ones are Markdown, sent four characters
at a time. A file named `second-night` in the current folder has the long ones reworded.
"""

import json
import os
import random
import re
import time
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from pydoc_data.topics import topics
from typing import Any

WORDS = 60
SECOND_NIGHT = "second-night"
_PROSE = " ".join(" ".join(topics.values()).split())
_SENTENCES = sorted(set(re.findall(r"(?<=\. )[A-Z][a-z]*(?:,? [a-z]+){4,30}\.", _PROSE)))
"""Python's own help text. OCR is quicker on words that recur, so they must recur as in prose."""


def is_long() -> bool:
    return bool(os.environ.get("LONG_ANSWERS"))


@cache
def _long_rows() -> list[dict[str, Any]]:
    """Model-written questions, each with a golden text and two right answers in other words."""
    lines = Path(__file__).with_name("long_answers.jsonl").read_text("utf-8").splitlines()
    return list(map(json.loads, lines))


def _long_row(number: int) -> dict[str, Any]:
    return _long_rows()[(number - 1) % len(_long_rows())]


def question(number: int) -> str:
    if is_long():
        return f"#{number} {_long_row(number)['question']}"
    return f"What is the tracking code of order {number}?"


def code(number: int) -> str:
    return str(random.Random(number).randrange(100_000, 999_999))


def golden(number: int) -> str:
    if is_long():
        return _long_row(number)["expected"]
    return f"Order {number} can be tracked with the code {code(number)}."


def answer(number: int) -> str:
    if is_long():
        wording = (number - 1) // len(_long_rows()) + Path(SECOND_NIGHT).exists()
        return _long_row(number)["answers"][wording % 2]
    ending = f"The tracking code of your order {number} is simply {code(number)}.".split()
    prose = " ".join(random.Random(-number).sample(_SENTENCES, 10)).split()
    return " ".join(prose[: WORDS - len(ending)]).rstrip(",.") + ". " + " ".join(ending)


def paced(asked: str) -> Iterator[tuple[float, str]]:
    """Each piece of the answer, with the seconds to wait before it."""
    seconds = float(os.environ["BOT_SECONDS"])
    text = answer(int(re.findall(r"\d+", asked)[0]))
    pieces = re.findall(r"(?s).{1,4}", text) if is_long() else [f"{w} " for w in text.split()]
    began = time.monotonic()
    for count, piece in enumerate(pieces, start=1):
        yield max(0, began + seconds * count / len(pieces) - time.monotonic()), piece
