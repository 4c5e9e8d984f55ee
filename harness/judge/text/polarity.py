"""Yes against no, up against down, and one side of a comparison against the other."""

import re

from harness.judge.language import stance
from harness.judge.language.words import clauses, content_words, sentences, vocabulary
from harness.judge.text.pairing import Pairing

_ASPECT = re.compile("已经?|[尚还暂并]")
_SAME_CLAUSE = 0.8
_MOST_EXTRA_WORDS = 3
_ASIDE = re.compile(r"\([^()]{0,80}\)")


def yes_or_no(text: str) -> int:
    """1 for a text that opens with a yes, -1 for a no, and otherwise 0."""
    return bool(stance.YES.match(text)) - bool(stance.NO.match(text))


def direction(text: str) -> int:
    """1 for a text that speaks only of more, -1 for only of less, and otherwise 0."""
    return bool(stance.UPWARD.search(text)) - bool(stance.DOWNWARD.search(text))


def is_opposite_direction(pair: Pairing, sentence: str) -> bool:
    return direction(pair.golden.text) * direction(sentence) < 0 and not comparison(pair)


def opens_negatively(text: str) -> bool:
    return any(stance.NEGATION.search(sentence.text) for sentence in sentences(text)[:1])


def assent(pair: Pairing) -> int:
    """1 if the answer opens with the yes or no that the golden text implies, -1 if the other."""
    said, golden = yes_or_no(pair.answer.text), pair.golden.text
    if stated := yes_or_no(golden):
        return said * stated
    if opens_negatively(golden):
        return -said
    # "It is off" may be a yes or a no, so only a golden in the question's words counts.
    return said if not pair.golden.says_more_than(pair.question) or said > 0 else 0


def _statements(text: str) -> list[tuple[str, set[str], bool]]:
    return [
        (
            part,
            vocabulary(_ASPECT.sub("", stance.NEGATION.sub("", part))),
            bool(stance.NEGATION.search(part)),
        )
        for part, _, _ in clauses(_ASIDE.sub("", text))
    ]


def flipped_negation(pair: Pairing) -> tuple[str, str] | None:
    """A clause of the golden text, and the answer's same clause with "not" added or taken out."""
    if not pair.golden.is_sentence and len(pair.golden.words) < 2:
        return None
    said = _statements(pair.answer.text)
    for clause, words, is_negative in _statements(pair.golden.text):
        alike = [one for one in said if len(words & one[1]) >= max(2, _SAME_CLAUSE * len(words))]
        if (
            alike
            and all(negative != is_negative for _, _, negative in alike)
            and len(alike[0][1] - words - set(pair.question.vocabulary)) <= _MOST_EXTRA_WORDS
        ):
            return clause.strip(), alike[0][0].strip()
    return None


def comparison(pair: Pairing) -> int:
    """1 for "A is more than B" against "B is less than A", and -1 against "B is more than A"."""
    texts = pair.golden.text, pair.answer.text
    golden, answer = (
        [vocabulary(side) for side in stance.COMPARISON.split(text)] for text in texts
    )
    if len(golden) != 2 or len(answer) != 2:
        return 0
    second = (golden[1] - golden[0]) & (answer[0] ^ answer[1])
    order = bool(second & answer[1]) - bool(second & answer[0])
    for more, less in stance.SCALES:
        ends = [bool(more.search(text)) - bool(less.search(text)) for text in texts]
        if all(ends):
            return order * ends[0] * ends[1]
    return 0


def chosen_side(pair: Pairing) -> int:
    """1 if the answer takes the golden's side of a choice, and -1 if it takes the other."""
    return _side_of_comparison(pair) or _side_of_choice(pair)


def _side_of_choice(pair: Pairing) -> int:
    """For a question "A or B?"."""
    options = stance.CHOICE.split(pair.question.text)
    texts = pair.golden.text, pair.answer.text
    if len(options) != 2 or any(map(stance.NEGATION.search, texts)):
        return 0
    before, after = ([word.text for word in content_words(option)] for option in options)
    for reach in (1, 2):
        first, second = set(before[-reach:]), set(after[:reach])
        golden, answer = (_which(vocabulary(text), first, second) for text in texts)
        if golden and answer:
            return golden * answer * (direction(texts[0]) * direction(texts[1]) >= 0)
    return 0


def _which(said: set[str], first: set[str], second: set[str]) -> int:
    return bool(said & (first - second)) - bool(said & (second - first))


def _side_of_comparison(pair: Pairing) -> int:
    """For a golden "A is more than B": 1 if a short answer names A alone, and -1 if B alone."""
    sides = stance.COMPARISON.split(pair.golden.text)
    if len(sides) != 2 or len(pair.answer.text) > len(pair.golden.text) * 0.7:
        return 0
    if direction(pair.question.text) * direction(pair.golden.text) < 0:
        return 0
    return _which(vocabulary(pair.answer.text), *map(vocabulary, sides))
