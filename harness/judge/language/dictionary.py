"""How common an English word is."""

from functools import cache
from math import log10


@cache
def _counts() -> tuple[dict[str, int], int]:
    from spellchecker import SpellChecker

    words = SpellChecker(language="en").word_frequency
    return words.dictionary, words.total_words


def zipf(word: str) -> float:
    """The word's frequency on the Zipf scale: 7 for "the", 3 for "refund", 0 for no word."""
    counts, total = _counts()
    count = counts.get(word.lower(), 0)
    return log10(count * 1e9 / total) if count else 0
