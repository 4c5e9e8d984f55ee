"""Later sentences that speak of the same thing again, and so may contradict the right one.

An entailment model finds the golden text in the whole answer, and overlooks the contradiction.
It also takes any remark on a neighbouring thing for one, so few sentences can be put to it.
"""

import re

from harness.judge.language import stance
from harness.judge.language.spelling import wording
from harness.judge.text.pairing import Pairing
from harness.judge.text.passage import Passage

_ADDITION = re.compile(r"\b(?:also|too|as well|other|another|otherwise)\b|也|还有|另|否则", re.I)
_ARTICLE = re.compile(r"(?:(?:the|an?|your|our) )?", re.I)
_MOST = 3


def second_accounts(pair: Pairing) -> list[str]:
    """Those that do not only repeat the first."""
    golden, sentences = pair.golden, pair.answer.sentences
    if not (golden.is_short and golden.words and len(golden.sentences) == 1 < len(sentences)):
        return []
    first = [one.text for one in sentences].index(pair.key_sentence)
    later = {wording(one.text): one for one in sentences[first:]}
    del later[wording(pair.key_sentence)]
    return [one.text for one in later.values() if _is_parallel(pair, one)][-_MOST:]


def _is_parallel(pair: Pairing, sentence: Passage) -> bool:
    """It keeps the golden's subject, adds nothing, and changes its words, values or polarity.

    One that changes two of these, as "opens at 9" and "closes at 5" do, is on something else.
    """
    golden, question = pair.golden, pair.question
    wanted, said = _affirmed(golden), _affirmed(sentence)
    lost_words = [word for word in wanted.vocabulary if not said.spelling_of(word)]
    lost_values = [value for value in golden.values if not sentence.states(value)]
    first = golden.words[0]
    if (
        (first.text in lost_words and _ARTICLE.fullmatch(golden.text[: first.start]))
        or any(map(question.spelling_of, lost_words))
        or any(map(question.states, lost_values))
    ):
        return False
    new_words = [
        word
        for word in said.vocabulary
        if not golden.spelling_of(word) and not question.spelling_of(word)
    ]
    new_values = [value for value in sentence.values if not golden.states(value)]
    is_flipped = (wanted.text == golden.text) != (said.text == sentence.text)
    return (
        len(new_words) <= len(lost_words) <= len(wanted.vocabulary) * 2 / 3
        and len(new_values) <= len(lost_values)
        and bool(lost_words) + bool(lost_values) + is_flipped <= 1
        and not sentence.text.endswith("?")
        and not _ADDITION.search(sentence.text)
    )


def _affirmed(passage: Passage) -> Passage:
    return Passage(stance.NEGATION.sub("", passage.text))
