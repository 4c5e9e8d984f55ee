"""The parts of a long answer that bear on a golden text."""

from itertools import count

from harness.judge.language import stance
from harness.judge.text.pairing import Pairing
from harness.judge.text.passage import Passage

_ROOM = 420
"""In bytes, which count English and Chinese about alike: some 100 tokens."""


def focused(pair: Pairing) -> str:
    """Every sentence is weighed, wherever it stands, and the best are kept in their order."""
    text = pair.answer.text
    room = _ROOM + 2 * len(pair.golden.text.encode())
    if len(text.encode()) <= room:
        return text
    parts = pair.answer.sentences
    weights = [_weight(pair, part) for part in parts]
    # With no value to look for, a paraphrase or translation could be anywhere.
    if not pair.key_values and (pair.is_translated or not any(weights)):
        return text
    for index in range(1, len(parts)):
        is_correction = any(
            cue.search(parts[index].text) for cue in (stance.CORRECTION, stance.RETRACTION)
        )
        if is_correction and (weights[index - 1] or index == len(parts) - 1):
            weights[index] += max(weights[index - 1], 1) * 0.9
    kept: dict[str, int] = {}
    # Of equals, the last wins, as it is the answer's final word.
    for weight, index in sorted(zip(weights, count()), reverse=True):
        sentence = parts[index].text
        if sentence not in kept and (not kept or (weight and len(sentence.encode()) <= room)):
            kept[sentence] = index
            room -= len(sentence.encode())
    return " ".join(_closed(sentence) for sentence in sorted(kept, key=kept.__getitem__))


def _closed(sentence: str) -> str:
    return f"{sentence}." if sentence[-1].isalnum() else sentence


def _weight(pair: Pairing, sentence: Passage) -> float:
    values = {key.value.match(one) for key in pair.key_values for one in sentence.values}
    key = sentence.share_of({word.text for word in pair.key_words}) or 0
    topic = sentence.share_of(pair.question.vocabulary) or 0
    return 2 * ("same" in values) + 0.5 * ("different" in values) + 2 * key + topic
