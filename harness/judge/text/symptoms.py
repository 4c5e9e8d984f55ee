"""Signs that a reply is no answer at all. None counts if the golden text shows it too."""

from harness.judge.language import stance
from harness.judge.text.pairing import Pairing
from harness.judge.text.polarity import yes_or_no


def is_refusal(pair: Pairing) -> bool:
    expected = stance.NO_SUCH_THING.search(pair.golden.text) or stance.REFUSAL.search(
        pair.golden.text
    )
    return not expected and bool(stance.REFUSAL.search(pair.answer.text))


def is_malfunction(pair: Pairing) -> bool:
    return pair.answer_adds(stance.MALFUNCTION) and not stance.MALFUNCTION.search(pair.golden.text)


def is_unfinished(pair: Pairing) -> bool:
    return _ends_on_a_link(pair) or _stops_short(pair)


def _ends_on_a_link(pair: Pairing) -> bool:
    answer, golden = (
        stance.UNFINISHED.search(one.text[-20:]) for one in (pair.answer, pair.golden)
    )
    # As in "Yes, it is" and 有.
    is_assent = yes_or_no(pair.answer.text) and len(pair.answer.text) < 20
    return bool(answer and not golden and not is_assent)


def _stops_short(pair: Pairing) -> bool:
    """Whether a sentence with no full stop ends part of the way through the golden's words."""
    answer = pair.answer
    if not (len(answer.words) > 3 and pair.key_words and answer.words[-1].end == len(answer.text)):
        return False
    ending = pair.key_words[-1]
    earlier = {word.text for word in pair.golden.words if word.start < ending.start}
    is_prose = "\n" not in answer.text
    return is_prose and answer.words[-1].text in earlier and not answer.spelling_of(ending.text)


def is_echo(pair: Pairing) -> bool:
    """Whether the answer has most of the question's words, and nothing else."""
    question, answer = pair.question, pair.answer
    return (
        pair.golden.says_more_than(question)
        and not answer.says_more_than(question)
        and not yes_or_no(answer.text)
        and not stance.NEGATION.search(answer.text)
        and (answer.share_of(question.vocabulary) or 0) > 0.6
    )
