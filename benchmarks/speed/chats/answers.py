"""The benchmark's bot: a different 60-word answer to each question, streamed at an even pace."""

import os
import random
import re
import time
from collections.abc import Iterator

WORDS = 60
_CITIES = ["Lisbon", "Oslo", "Nairobi", "Osaka", "Denver", "Lyon", "Perth", "Quito", "Riga"]
_SENTENCES = [
    "The parcel left our {} warehouse early in the morning.",
    "A driver from {} will call before reaching your street.",
    "Customs in {} cleared every item without any extra charge.",
    "Our team in {} checked the packing list twice today.",
    "Light rain near {} should not delay the delivery van.",
    "You may also collect it from our {} service desk.",
    "The invoice was sent from {} to your usual address.",
    "Returns go to {} and are free for thirty days.",
]


def question(number: int) -> str:
    return f"What is the tracking code of order {number}?"


def code(number: int) -> str:
    return str(random.Random(number).randrange(100_000, 999_999))


def golden(number: int) -> str:
    return f"Order {number} can be tracked with the code {code(number)}."


def answer(number: int) -> str:
    chance = random.Random(-number)
    middle = [sentence.format(chance.choice(_CITIES)) for sentence in chance.sample(_SENTENCES, 5)]
    return " ".join(
        [*middle, f"The tracking code of your order {number} is simply {code(number)}."]
    )


def paced(asked: str) -> Iterator[tuple[float, str]]:
    """Each word, with the seconds to wait before it."""
    seconds = float(os.environ["BOT_SECONDS"])
    words = answer(int(re.findall(r"\d+", asked)[0])).split()
    assert len(words) == WORDS
    began = time.monotonic()
    for count, word in enumerate(words, start=1):
        yield max(0, began + seconds * count / WORDS - time.monotonic()), f"{word} "
