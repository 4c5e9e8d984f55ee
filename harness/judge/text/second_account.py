"""A later sentence that speaks of the same thing again, and so may contradict the right one.

An entailment model finds the golden text in the whole answer, and overlooks the contradiction.
It also takes any remark on a neighbouring thing for one, so few sentences can be put to it.
"""

import re

from harness.judge.language import stance
from harness.judge.language.spelling import wording
from harness.judge.text.pairing import Pairing
from harness.judge.text.passage import Passage

_ADDITION = re.compile(r"\b(?:also|too|as well|other|another|otherwise)\b|也|还|另|否则", re.I)


def second_account(pair: Pairing) -> str | None:
    """The last such sentence, unless it only repeats the first."""
    sentences = pair.answer.sentences
    if not pair.golden.is_short or len(sentences) < 2 or len(pair.golden.sentences) > 1:
        return None
    first = [one.text for one in sentences].index(pair.key_sentence)
    last = next((one.text for one in sentences[:first:-1] if _is_parallel(pair, one)), None)
    return last if last and wording(last) != wording(pair.key_sentence) else None


def _is_parallel(pair: Pairing, sentence: Passage) -> bool:
    """It keeps the golden's subject, and adds no more words and values than it leaves out."""
    golden, question = pair.golden, pair.question
    lost_words = [word for word in golden.vocabulary if not sentence.spelling_of(word)]
    lost_values = [value for value in golden.values if not sentence.states(value)]
    if any(map(question.spelling_of, lost_words)) or any(map(question.states, lost_values)):
        return False
    new_words = [
        word
        for word in Passage(stance.NEGATION.sub(" ", sentence.text)).vocabulary
        if not golden.spelling_of(word) and not question.spelling_of(word)
    ]
    new_values = [value for value in sentence.values if not golden.states(value)]
    return (
        len(new_words) <= len(lost_words) <= len(golden.vocabulary) * 2 / 3
        and len(new_values) <= len(lost_values)
        and bool(golden.vocabulary)
        and not sentence.text.endswith("?")
        and not _ADDITION.search(sentence.text)
    )
